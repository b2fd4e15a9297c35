/* mode4's cartridge interface, version 1, for C. docs/interface.md says what each call does.
 * It needs no C library. MIT licence. */

#ifndef MODE4_H
#define MODE4_H

#include <stdbool.h>
#include <stdint.h>

/* The game defines these. `start` runs once, and `update` 60 times a second. */
__attribute__((export_name("start"))) void start(void);
__attribute__((export_name("update"))) void update(void);

enum { M4_WIDTH = 320, M4_HEIGHT = 200 };

enum {
    M4_BLACK, M4_BLUE, M4_GREEN, M4_CYAN, M4_RED, M4_MAGENTA, M4_BROWN, M4_LIGHT_GREY,
    M4_DARK_GREY, M4_LIGHT_BLUE, M4_LIGHT_GREEN, M4_LIGHT_CYAN, M4_LIGHT_RED, M4_LIGHT_MAGENTA,
    M4_YELLOW, M4_WHITE,
};

typedef enum { M4_BIG, M4_SMALL, M4_BOLD, M4_TINY } m4_font;
typedef enum { M4_UP, M4_DOWN } m4_roll;
typedef enum { M4_NO_ANSWER = -1, M4_NO, M4_YES } m4_reply;
enum { M4_MIRRORED = 1, M4_FLIPPED = 2 };
enum { M4_LEFT_BUTTON = 1, M4_RIGHT_BUTTON = 2, M4_MIDDLE_BUTTON = 4 };

typedef struct {
    int x, y, width, height;
} m4_rect;

#define M4_IMPORT(name) __attribute__((import_module("mode4_v1"), import_name(#name)))

/* Drawing. Every update starts on a black frame. */
M4_IMPORT(fill) void m4_fill(int x, int y, int width, int height, int colour);
M4_IMPORT(outline) void m4_outline(int x, int y, int width, int height, int colour);
M4_IMPORT(line) void m4_line(int x1, int y1, int x2, int y2, int colour);
M4_IMPORT(pixels) void m4_pixels(const uint8_t *colours, int width, int height, int x, int y);
M4_IMPORT(recolour) void m4_recolour(int from, int to);
M4_IMPORT(load_colours) int m4_load_colours(const uint8_t *rgb, int count);

/* Input. */
M4_IMPORT(pointer_x) int m4_pointer_x(void);
M4_IMPORT(pointer_y) int m4_pointer_y(void);
M4_IMPORT(buttons_held) int m4_buttons_held(void);
M4_IMPORT(buttons_pressed) int m4_buttons_pressed(void);
M4_IMPORT(wheel) int m4_wheel(void);
M4_IMPORT(typed) uint32_t m4_typed(void);
M4_IMPORT(was_paused) bool m4_was_paused(void);
M4_IMPORT(answer) m4_reply m4_answer(void);

/* The console. */
M4_IMPORT(ticks) uint32_t m4_ticks(void);
M4_IMPORT(random) int m4_random(int limit);
M4_IMPORT(fade) void m4_fade(void);
M4_IMPORT(scroll) void m4_scroll(m4_roll way);
M4_IMPORT(begin_game) void m4_begin_game(void);
M4_IMPORT(exit) void m4_exit(void);

/* These take a text and its length. The functions below them take a C string. */
M4_IMPORT(text) void m4_raw_text(const char *, int, int x, int y, m4_font, int colour);
M4_IMPORT(text_width) int m4_raw_text_width(const char *, int, m4_font);
M4_IMPORT(sprite)
void m4_raw_sprite(const char *, int, int left, int top, int width, int height, int x, int y,
                   int flags);
M4_IMPORT(held) bool m4_raw_held(const char *, int);
M4_IMPORT(pressed) bool m4_raw_pressed(const char *, int);
M4_IMPORT(key_label) int m4_raw_key_label(const char *, int, char *buffer, int size);
M4_IMPORT(file) int m4_raw_file(const char *, int, void *buffer, int size);
M4_IMPORT(play) void m4_raw_play(const char *, int);
M4_IMPORT(notify) void m4_raw_notify(const char *, int);
M4_IMPORT(ask) void m4_raw_ask(const char *, int);
M4_IMPORT(log) void m4_raw_log(const char *, int);
M4_IMPORT(setting) int m4_raw_setting(const char *, int);
M4_IMPORT(set_setting) void m4_raw_set_setting(const char *, int, int value);
M4_IMPORT(finish_game) void m4_raw_finish_game(const char *, int, uint32_t score);
M4_IMPORT(best_score) uint32_t m4_raw_best_score(const char *, int);
M4_IMPORT(show_scores) void m4_raw_show_scores(const char *, int);

static inline int m4_length(const char *text) {
    int length = 0;
    while (text[length]) length++;
    return length;
}

#define M4_TEXT(text) text, m4_length(text)

static inline void m4_clear(int colour) { m4_fill(0, 0, M4_WIDTH, M4_HEIGHT, colour); }

static inline void m4_text(const char *text, int x, int y, m4_font font, int colour) {
    m4_raw_text(M4_TEXT(text), x, y, font, colour);
}

static inline int m4_text_width(const char *text, m4_font font) {
    return m4_raw_text_width(M4_TEXT(text), font);
}

/* Draws `part` of the ROM's <sheet>.png. */
static inline void m4_sprite(const char *sheet, m4_rect part, int x, int y, int flags) {
    m4_raw_sprite(M4_TEXT(sheet), part.x, part.y, part.width, part.height, x, y, flags);
}

static inline bool m4_held(const char *action) { return m4_raw_held(M4_TEXT(action)); }
static inline bool m4_pressed(const char *action) { return m4_raw_pressed(M4_TEXT(action)); }

/* Writes the name of the action's key as a C string, and gives `buffer`. */
static inline char *m4_key_label(const char *action, char *buffer, int size) {
    int length = m4_raw_key_label(M4_TEXT(action), buffer, size - 1);
    buffer[length < size ? length : size - 1] = 0;
    return buffer;
}

/* Copies as much of a file of the ROM as fits. Gives its whole length, or -1 if there is none. */
static inline int m4_file(const char *path, void *buffer, int size) {
    return m4_raw_file(M4_TEXT(path), buffer, size);
}

static inline void m4_play(const char *sound) { m4_raw_play(M4_TEXT(sound)); }
static inline void m4_notify(const char *sentence) { m4_raw_notify(M4_TEXT(sentence)); }
static inline void m4_ask(const char *question) { m4_raw_ask(M4_TEXT(question)); }
static inline void m4_log(const char *line) { m4_raw_log(M4_TEXT(line)); }
static inline int m4_setting(const char *name) { return m4_raw_setting(M4_TEXT(name)); }

static inline void m4_set_setting(const char *name, int value) {
    m4_raw_set_setting(M4_TEXT(name), value);
}

static inline void m4_finish_game(const char *list, uint32_t score) {
    m4_raw_finish_game(M4_TEXT(list), score);
}

static inline uint32_t m4_best_score(const char *list) { return m4_raw_best_score(M4_TEXT(list)); }
static inline void m4_show_scores(const char *list) { m4_raw_show_scores(M4_TEXT(list)); }

/* The number in decimal, as a C string that lasts until the next call. */
static inline const char *m4_digits(uint32_t number) {
    static char digits[11];
    char *first = digits + sizeof digits - 1;
    do *--first = (char)('0' + number % 10);
    while (number /= 10);
    return first;
}

#endif
