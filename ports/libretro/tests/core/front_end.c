/* A front end that is driven by its standard input: front_end CORE
 *
 * It is compiled against libretro.h, and checks each request by that header. It takes those of the
 * console's script commands that need no look inside, and turns them into what a keyboard, a mouse
 * and a pad would give. The rest of its commands are in obey(). It prints what the core tells it. */
#include <dirent.h>
#include <dlfcn.h>
#include <libretro.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#define IS(a, b) (strcmp(a, b) == 0)
#define REQUIRE(truth) ((truth) ? (void)0 : fail(#truth))
/* A function of the core, with the header's type for it. */
#define CORE(name) ((__typeof__(name) *)symbol(#name))

enum { WIDTH = 320, HEIGHT = 200, SAMPLES = 800, PORTS = 2 };

static const struct name { const char *text; unsigned id; } KEYS[] = {
    {"enter", RETROK_RETURN}, {"escape", RETROK_ESCAPE}, {"space", RETROK_SPACE},
    {"tab", RETROK_TAB}, {"backspace", RETROK_BACKSPACE}, {"delete", RETROK_DELETE},
    {"insert", RETROK_INSERT}, {"home", RETROK_HOME}, {"end", RETROK_END},
    {"pageup", RETROK_PAGEUP}, {"pagedown", RETROK_PAGEDOWN}, {"left", RETROK_LEFT},
    {"right", RETROK_RIGHT}, {"up", RETROK_UP}, {"down", RETROK_DOWN}, {0},
}, PAD[] = {
    {"up", RETRO_DEVICE_ID_JOYPAD_UP}, {"down", RETRO_DEVICE_ID_JOYPAD_DOWN},
    {"left", RETRO_DEVICE_ID_JOYPAD_LEFT}, {"right", RETRO_DEVICE_ID_JOYPAD_RIGHT},
    {"south", RETRO_DEVICE_ID_JOYPAD_B}, {"west", RETRO_DEVICE_ID_JOYPAD_Y},
    {"north", RETRO_DEVICE_ID_JOYPAD_X}, {"east", RETRO_DEVICE_ID_JOYPAD_A},
    {"l", RETRO_DEVICE_ID_JOYPAD_L}, {"r", RETRO_DEVICE_ID_JOYPAD_R},
    {"start", RETRO_DEVICE_ID_JOYPAD_START}, {"select", RETRO_DEVICE_ID_JOYPAD_SELECT}, {0},
}, MOUSE[] = {
    {"left", RETRO_DEVICE_ID_MOUSE_LEFT}, {"right", RETRO_DEVICE_ID_MOUSE_RIGHT},
    {"middle", RETRO_DEVICE_ID_MOUSE_MIDDLE}, {0},
}, LANGUAGES[] = {
    {"de", RETRO_LANGUAGE_GERMAN}, {"fr", RETRO_LANGUAGE_FRENCH}, {"es", RETRO_LANGUAGE_SPANISH},
    {"pl", RETRO_LANGUAGE_POLISH}, {"unknown", RETRO_LANGUAGE_DUMMY}, {0},
};

static const char *path;
static void *library;
static struct { char *key, *value; } options[16];
static bool options_changed, runs_without_content, has_polled;
static enum retro_pixel_format format;
static retro_keyboard_event_t keyboard;
static unsigned port, ticks, pictures, samples;
static int16_t pads[PORTS][16], sticks[PORTS][2][2], mouse[16], pointer[4];
static uint32_t picture[HEIGHT][WIDTH], sound_sum;

/* The core takes these two for the C library's. Its deals are then the same on every run, and its
 * calendar moves a microsecond at each look, so that a busy machine is not taken for a sleeping one. */
ssize_t getrandom(void *bytes, size_t count, unsigned flags) {
    (void)flags;
    if (count > 0) memset(bytes, 4, count);
    return count;
}

int clock_gettime(clockid_t clock, struct timespec *time) {
    static _Atomic long long microseconds;
    int failure = syscall(SYS_clock_gettime, clock, time);
    if (clock != CLOCK_REALTIME) return failure;
    if (!microseconds) microseconds = time->tv_sec * 1000000LL + time->tv_nsec / 1000;
    long long now = ++microseconds;
    *time = (struct timespec){now / 1000000, now % 1000000 * 1000};
    return failure;
}

static void fail(const char *what) {
    fprintf(stderr, "front end: %s\n", what);
    exit(1);
}

static void *symbol(const char *name) {
    void *found = dlsym(library, name);
    if (!found) fail(name);
    return found;
}

static unsigned id_of(const struct name *names, const char *text) {
    for (; names->text; names++)
        if (IS(names->text, text)) return names->id;
    fail(text);
    return 0;
}

static uint32_t crc32(uint32_t sum, uint8_t byte) {
    sum = ~sum ^ byte;
    for (int bit = 0; bit < 8; bit++) sum = sum >> 1 ^ (sum & 1 ? 0xEDB88320 : 0);
    return ~sum;
}

static char **option(const char *key) {
    size_t at = 0;
    while (options[at].key && !IS(options[at].key, key)) at++;
    if (!options[at].key) options[at].key = strdup(key);
    return &options[at].value;
}

static void log_line(enum retro_log_level level, const char *form, ...) {
    va_list values;
    REQUIRE(level == RETRO_LOG_WARN);
    va_start(values, form);
    printf("log ");
    vprintf(form, values);
    va_end(values);
}

static bool environment(unsigned request, void *data) {
    struct retro_variable *variable = data;
    const struct retro_input_descriptor *control = data;
    switch (request) {
    case RETRO_ENVIRONMENT_SET_SUPPORT_NO_GAME: runs_without_content = *(bool *)data; break;
    case RETRO_ENVIRONMENT_SET_PIXEL_FORMAT: format = *(enum retro_pixel_format *)data; break;
    case RETRO_ENVIRONMENT_SHUTDOWN: puts("shutdown"); break;
    case RETRO_ENVIRONMENT_SET_MESSAGE: printf("message %s\n", ((struct retro_message *)data)->msg); break;
    case RETRO_ENVIRONMENT_GET_LOG_INTERFACE: ((struct retro_log_callback *)data)->log = log_line; break;
    case RETRO_ENVIRONMENT_GET_SAVE_DIRECTORY: *(char **)data = *option("saves"); break;
    case RETRO_ENVIRONMENT_GET_SYSTEM_DIRECTORY: *(char **)data = *option("system"); break;
    case RETRO_ENVIRONMENT_GET_LANGUAGE:
        if (!*option("language")) return false;
        *(unsigned *)data = id_of(LANGUAGES, *option("language"));
        break;
    case RETRO_ENVIRONMENT_SET_KEYBOARD_CALLBACK: keyboard = ((struct retro_keyboard_callback *)data)->callback; break;
    case RETRO_ENVIRONMENT_SET_SERIALIZATION_QUIRKS: REQUIRE(*(uint64_t *)data == RETRO_SERIALIZATION_QUIRK_INCOMPLETE); break;
    case RETRO_ENVIRONMENT_GET_VARIABLE: variable->value = *option(variable->key); break;
    case RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE:
        *(bool *)data = options_changed;
        options_changed = false;
        break;
    case RETRO_ENVIRONMENT_SET_VARIABLES:
        for (; variable->key; variable++) {
            const char *values = strstr(variable->value, "; ");
            REQUIRE(values);
            printf("option %s %s\n", variable->key, values + 2);
            printf("title %.*s\n", (int)(values - variable->value), variable->value);
            if (!*option(variable->key)) *option(variable->key) = strndup(values + 2, strcspn(values + 2, "|"));
        }
        break;
    case RETRO_ENVIRONMENT_SET_INPUT_DESCRIPTORS:
        for (; control->description; control++)
            for (const struct name *button = PAD; button->text; button++)
                if (control->device == RETRO_DEVICE_JOYPAD && control->id == button->id)
                    printf("button %u %s %s\n", control->port, button->text, control->description);
        break;
    default: fail("a request that the core is not known to make");
    }
    return true;
}

static void video(const void *data, unsigned width, unsigned height, size_t pitch) {
    REQUIRE(format == RETRO_PIXEL_FORMAT_XRGB8888);
    REQUIRE(width == WIDTH && height == HEIGHT && pitch == sizeof *picture);
    memcpy(picture, data, sizeof picture);
    pictures++;
}

/* Like some front ends, it takes only so much at a time. */
static size_t audio(const int16_t *data, size_t frames) {
    if (frames > 512) frames = 512;
    for (size_t at = 0; at < frames; at++) {
        REQUIRE(data[2 * at] == data[2 * at + 1]);
        sound_sum = crc32(crc32(sound_sum, data[2 * at] & 255), data[2 * at] >> 8 & 255);
    }
    samples += frames;
    return frames;
}

static void poll(void) { has_polled = true; }

static int16_t input(unsigned from, unsigned device, unsigned index, unsigned id) {
    REQUIRE(has_polled && from < PORTS);
    switch (device) {
    case RETRO_DEVICE_JOYPAD: return pads[from][id];
    case RETRO_DEVICE_ANALOG: return sticks[from][index][id];
    case RETRO_DEVICE_MOUSE: return mouse[id];
    case RETRO_DEVICE_POINTER: return pointer[id];
    default: fail("a device that the core is not known to read"); return 0;
    }
}

static void run(unsigned frames) {
    for (; frames > 0; frames--, ticks++) {
        has_polled = false;
        pictures = samples = 0;
        CORE(retro_run)();
        REQUIRE(has_polled && pictures == 1 && samples == SAMPLES);
        mouse[RETRO_DEVICE_ID_MOUSE_X] = mouse[RETRO_DEVICE_ID_MOUSE_Y] = 0;
        mouse[RETRO_DEVICE_ID_MOUSE_WHEELUP] = mouse[RETRO_DEVICE_ID_MOUSE_WHEELDOWN] = 0;
    }
}

static void open_core(void) {
    struct retro_system_info info;
    if (!(library = dlopen(path, RTLD_NOW))) fail(dlerror());
    REQUIRE(CORE(retro_api_version)() == RETRO_API_VERSION);
    CORE(retro_get_system_info)(&info);
    REQUIRE(IS(info.library_name, "mode4") && info.need_fullpath && !info.block_extract);
    printf("core %s %s\n", info.library_version, info.valid_extensions);
    CORE(retro_set_environment)(environment);
    CORE(retro_init)();
    CORE(retro_set_video_refresh)(video);
    CORE(retro_set_audio_sample)(NULL);
    CORE(retro_set_audio_sample_batch)(audio);
    CORE(retro_set_input_poll)(poll);
    CORE(retro_set_input_state)(input);
    REQUIRE(runs_without_content && !CORE(retro_load_game_special)(0, NULL, 0));
}

static void close_core(void) {
    CORE(retro_unload_game)();
    CORE(retro_deinit)();
    REQUIRE(dlclose(library) == 0);
}

static void load(const char *file) {
    struct retro_game_info game = {.path = file};
    struct retro_system_av_info av;
    ticks = sound_sum = 0;
    if (!CORE(retro_load_game)(*file ? &game : NULL)) return (void)puts("refused");
    CORE(retro_get_system_av_info)(&av);
    REQUIRE(av.geometry.base_width == WIDTH && av.geometry.base_height == HEIGHT);
    REQUIRE(av.geometry.max_width == WIDTH && av.geometry.max_height == HEIGHT);
    REQUIRE(av.geometry.aspect_ratio == 1.6f && av.timing.fps == 60 && av.timing.sample_rate == 60 * SAMPLES);
    REQUIRE(CORE(retro_get_region)() == RETRO_REGION_NTSC);
    REQUIRE(!CORE(retro_get_memory_data)(RETRO_MEMORY_SAVE_RAM) && !CORE(retro_get_memory_size)(RETRO_MEMORY_SAVE_RAM));
    CORE(retro_set_controller_port_device)(0, RETRO_DEVICE_JOYPAD);
    CORE(retro_cheat_reset)();
    CORE(retro_cheat_set)(0, true, "");
}

static void save(const char *name) {
    size_t size = CORE(retro_serialize_size)();
    void *state = memset(malloc(size), 0xAA, size);
    REQUIRE(!CORE(retro_serialize)(state, size - 1));
    if (CORE(retro_serialize)(state, size)) {
        FILE *file = fopen(name, "wb");
        REQUIRE(file && fwrite(state, size, 1, file) && fclose(file) == 0);
    } else {
        puts("refused");
    }
    free(state);
}

static void restore(const char *name) {
    void *state = malloc(CORE(retro_serialize_size)());
    FILE *file = fopen(name, "rb");
    REQUIRE(file);
    if (!CORE(retro_unserialize)(state, fread(state, 1, CORE(retro_serialize_size)(), file))) puts("refused");
    fclose(file);
    free(state);
}

static void key(const char *name, bool is_down) {
    uint16_t held = 0;
    unsigned code, number;
    if (strncmp(name, "ctrl+", 5) == 0) held |= RETROKMOD_CTRL, name += 5;
    if (strncmp(name, "shift+", 6) == 0) held |= RETROKMOD_SHIFT, name += 6;
    if (!name[1]) code = RETROK_a + *name - 'a';
    else if (sscanf(name, "f%u", &number) == 1) code = RETROK_F1 + number - 1;
    else if (sscanf(name, "kp%u", &number) == 1) code = RETROK_KP0 + number;
    else code = id_of(KEYS, name);
    keyboard(is_down, code, is_down && !held && code < RETROK_DELETE ? code : 0, held);
    run(1);
}

static void point_at(int x, int y) {
    pointer[RETRO_DEVICE_ID_POINTER_X] = (2 * x + 1) * 0x7FFF / WIDTH - 0x7FFF;
    pointer[RETRO_DEVICE_ID_POINTER_Y] = (2 * y + 1) * 0x7FFF / HEIGHT - 0x7FFF;
}

static void button(const char *line, bool is_down) {
    char name[16];
    int x, y;
    REQUIRE(sscanf(line, "%15s %d %d", name, &x, &y) == 3);
    point_at(x, y);
    mouse[id_of(MOUSE, name)] = is_down;
    pointer[RETRO_DEVICE_ID_POINTER_PRESSED] = mouse[RETRO_DEVICE_ID_MOUSE_LEFT];
    run(1);
}

static void pad(const char *name, bool is_down) {
    pads[port][id_of(PAD, name)] = is_down;
    run(1);
}

static void hash(void) {
    uint32_t picture_sum = 0;
    for (int at = 0; at < WIDTH * HEIGHT; at++)
        for (int shift = 16; shift >= 0; shift -= 8)
            picture_sum = crc32(picture_sum, picture[at / WIDTH][at % WIDTH] >> shift & 255);
    printf("{\"tick\":%u,\"frame\":\"%08x\",\"samples\":\"%08x\"}\n", ticks, picture_sum, sound_sum);
}

static int threads(void) {
    int count = 0;
    DIR *folder = opendir("/proc/self/task");
    for (struct dirent *entry; (entry = readdir(folder));) count += entry->d_name[0] != '.';
    closedir(folder);
    return count;
}

static void obey(const char *command, char *rest) {
    int a = 0, b = 0, c = 0;
    sscanf(rest, "%d %d %d", &a, &b, &c);
    if (IS(command, "wait")) run(a);
    else if (IS(command, "hash")) hash();
    else if (IS(command, "key")) key(rest, true), key(rest, false);
    else if (IS(command, "down") || IS(command, "up")) key(rest, IS(command, "down"));
    else if (IS(command, "click")) button(rest, true), button(rest, false);
    else if (IS(command, "press") || IS(command, "release")) button(rest, IS(command, "press"));
    else if (IS(command, "move")) point_at(a, b), run(1);
    else if (IS(command, "pad")) pad(rest, true), pad(rest, false);
    else if (IS(command, "pad-down") || IS(command, "pad-up")) pad(rest, IS(command, "pad-down"));
    /* The front end's own commands. Of these only the last four run a frame. */
    else if (IS(command, "load")) load(rest);
    else if (IS(command, "unload")) CORE(retro_unload_game)();
    else if (IS(command, "reopen")) close_core(), open_core();
    else if (IS(command, "reset")) CORE(retro_reset)();
    else if (IS(command, "save")) save(rest);
    else if (IS(command, "restore")) restore(rest);
    else if (IS(command, "threads")) printf("threads %d\n", threads());
    else if (IS(command, "port")) port = a;
    else if (IS(command, "stick")) sticks[port][a][RETRO_DEVICE_ID_ANALOG_X] = b, sticks[port][a][RETRO_DEVICE_ID_ANALOG_Y] = c;
    else if (IS(command, "event")) keyboard(a, b, c, 0);
    else if (IS(command, "option")) {
        char **value = option(strsep(&rest, " "));
        *value = rest ? strdup(rest) : NULL;
        options_changed = true;
    }
    else if (IS(command, "touch")) point_at(a, b), pointer[RETRO_DEVICE_ID_POINTER_PRESSED] = 1, run(1);
    else if (IS(command, "lift")) memset(pointer, 0, sizeof pointer), run(1);
    else if (IS(command, "roll")) mouse[RETRO_DEVICE_ID_MOUSE_X] = a, mouse[RETRO_DEVICE_ID_MOUSE_Y] = b, run(1);
    else if (IS(command, "wheel")) mouse[a > 0 ? RETRO_DEVICE_ID_MOUSE_WHEELDOWN : RETRO_DEVICE_ID_MOUSE_WHEELUP] = 1, run(1);
    else if (*command && *command != '#') fail(command);
}

static void *play(void *unused) {
    char line[4096];
    *option("saves") = "saves";
    /* As on a desktop, the mouse lies somewhere on the picture before it is touched. */
    point_at(150, 60);
    open_core();
    while (fgets(line, sizeof line, stdin)) {
        char *rest = strtok(line, "\n");
        char *command = strsep(&rest, " ");
        if (command) obey(command, rest ? rest : "");
    }
    close_core();
    return unused;
}

/* The core runs on a thread that ends after it has been unloaded, as in some front ends. */
int main(int count, char **arguments) {
    pthread_t thread;
    REQUIRE(count == 2);
    path = arguments[1];
    REQUIRE(pthread_create(&thread, NULL, play, NULL) == 0 && pthread_join(thread, NULL) == 0);
    return 0;
}
