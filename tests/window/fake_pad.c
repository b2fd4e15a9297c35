/* Preloaded, it makes the folder `input` stand for /dev/input, and each pipe in it a gamepad. */

#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <linux/input.h>
#include <stdint.h>
#include <string.h>
#include <sys/stat.h>

#define REAL(function) ((__typeof__(&function))dlsym(RTLD_NEXT, #function))

static const int BUTTONS[] = {BTN_SOUTH, BTN_EAST, BTN_NORTH, BTN_WEST, BTN_SELECT, BTN_START};
static const int AXES[] = {ABS_X, ABS_Y, ABS_RX, ABS_RY, ABS_HAT0X, ABS_HAT0Y};

static const char *moved(const char *path) {
    return strncmp(path, "/dev/input", 10) == 0 ? path + strlen("/dev/") : path;
}

int open(const char *path, int flags, int mode) { return REAL(open)(moved(path), flags, mode); }

DIR *opendir(const char *path) { return REAL(opendir)(moved(path)); }

int inotify_add_watch(int watcher, const char *path, uint32_t mask) {
    return REAL(inotify_add_watch)(watcher, moved(path), mask);
}

static void set_bits(uint8_t *bits, const int *codes, size_t count) {
    for (size_t i = 0; i < count; i++) bits[codes[i] / 8] |= 1 << codes[i] % 8;
}

int ioctl(int file, unsigned long request, ...) {
    __builtin_va_list arguments;
    __builtin_va_start(arguments, request);
    void *answer = __builtin_va_arg(arguments, void *);
    __builtin_va_end(arguments);

    struct stat status;
    if (_IOC_TYPE(request) != 'E' || fstat(file, &status) != 0 || !S_ISFIFO(status.st_mode))
        return REAL(ioctl)(file, request, answer);

    memset(answer, 0, _IOC_SIZE(request));
    unsigned number = _IOC_NR(request);
    if (number == _IOC_NR(EVIOCGBIT(EV_KEY, 0))) {
        set_bits(answer, BUTTONS, sizeof BUTTONS / sizeof *BUTTONS);
    } else if (number == _IOC_NR(EVIOCGBIT(EV_ABS, 0))) {
        set_bits(answer, AXES, sizeof AXES / sizeof *AXES);
    } else if (number >= _IOC_NR(EVIOCGABS(0))) {
        int reach = number >= _IOC_NR(EVIOCGABS(ABS_HAT0X)) ? 1 : 100;
        *(struct input_absinfo *)answer = (struct input_absinfo){.minimum = -reach, .maximum = reach};
    }
    return 0;
}
