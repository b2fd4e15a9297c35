/* What Bricks looks like. */

#include "game.h"

static const m4_rect BRICK = {0, 0, BRICK_WIDTH, BRICK_HEIGHT};
static const m4_rect STEEL_BRICK = {22, 0, BRICK_WIDTH, BRICK_HEIGHT};
static const m4_rect CRACKED_BRICK = {44, 0, BRICK_WIDTH, BRICK_HEIGHT};
static const m4_rect BAT_END = {0, 10, 7, 7};
static const m4_rect BALL = {70, 0, BALL_SIZE, BALL_SIZE};
static const m4_rect FIRST_CAPSULE = {0, 18, 15, 9};

/* The sheet's brick is in the first two of these. Each colour of brick has a pair. */
static const int SHADES[6][2] = {
    {M4_LIGHT_RED, M4_RED},   {M4_YELLOW, M4_BROWN},    {M4_LIGHT_GREEN, M4_GREEN},
    {M4_LIGHT_CYAN, M4_CYAN}, {M4_LIGHT_BLUE, M4_BLUE}, {M4_LIGHT_MAGENTA, M4_MAGENTA},
};

static bool is_coloured(char brick) { return brick >= '1' && brick <= '6'; }

static void paint_as(char brick) {
    m4_recolour(SHADES[0][0], SHADES[brick - '1'][0]);
    m4_recolour(SHADES[0][1], SHADES[brick - '1'][1]);
}

static void draw_brick(char brick, int x, int y) {
    if (is_coloured(brick)) {
        paint_as(brick);
        m4_sprite("sprites", BRICK, x, y, 0);
        paint_as('1');
    } else if (brick != NO_BRICK) {
        m4_sprite("sprites", brick == STEEL ? STEEL_BRICK : CRACKED_BRICK, x, y, 0);
    }
}

static void draw_bat(int middle, int width) {
    int left = middle - width / 2;
    m4_sprite("sprites", BAT_END, left, BAT_TOP, 0);
    m4_sprite("sprites", (m4_rect){7, 10, width - 14, 7}, left + 7, BAT_TOP, 0);
    m4_sprite("sprites", BAT_END, left + width - 7, BAT_TOP, M4_MIRRORED);
}

static void draw_centred(m4_rect part, const Body *body) {
    int x = body->x / UNIT - part.width / 2, y = body->y / UNIT - part.height / 2;
    if (body->is_there) m4_sprite("sprites", part, x, y, 0);
}

static void write_centred(const char *text, int y, int colour) {
    m4_text(text, (M4_WIDTH - m4_text_width(text, M4_BIG)) / 2, y, M4_BIG, colour);
}

/* An action's key, and what it does. */
static void write_key(const char *action, const char *meaning, int y) {
    char key[32];
    m4_key_label(action, key, sizeof key);
    m4_text(key, M4_WIDTH / 2 - 3 - m4_text_width(key, M4_BOLD), y, M4_BOLD, M4_YELLOW);
    m4_text(meaning, M4_WIDTH / 2 + 3, y, M4_SMALL, M4_WHITE);
}

/* The figure leaves room for a longer name in another language. */
static void write_figure(const char *name, int figure, int x) {
    m4_text(name, x, 4, M4_SMALL, M4_LIGHT_CYAN);
    m4_text(m4_digits(figure), x + 34, 4, M4_BIG, M4_WHITE);
}

static void draw_court(void) {
    m4_sprite("court", (m4_rect){0, 0, M4_WIDTH, M4_HEIGHT}, 0, 0, 0);
    write_figure("Best", m4_best_score("points"), 122);
}

void draw_title(void) {
    static const char *const SPEEDS[] = {"Speed: gentle", "Speed: brisk", "Speed: wild"};
    draw_court();
    m4_sprite("logo", (m4_rect){0, 0, 232, 44}, 44, 42, 0);
    for (int column = 0; column < COLUMNS; column++) {
        draw_brick('1' + (column + m4_ticks() / 30) % 6, LEFT + column * BRICK_WIDTH, 100);
    }
    write_key("serve", "Play", 126);
    write_key("speed", SPEEDS[m4_setting("speed") - 1], 138);
    write_key("scores", "Top ten", 150);
    write_key("quit", "Quit", 162);
    draw_bat(M4_WIDTH / 2, 36);
}

static void write_news(const Game *game, bool is_paused) {
    if (is_paused || game->phase == OVER) {
        write_centred(is_paused ? "Paused" : "Game over", 128, M4_WHITE);
        write_key("serve", "Go on", 144);
    } else if (game->phase == CLEARED) {
        write_centred("Wall cleared!", 100, M4_YELLOW);
    } else if (game->phase == SERVING) {
        write_key("serve", "Serve", 144);
    }
}

void draw_game(const Game *game, bool is_paused) {
    draw_court();
    write_figure("Score", game->score, 10);
    write_figure("Wall", game->wall + 1, 222);
    for (int life = 0; life < game->lives; life++) m4_sprite("sprites", BALL, 304 - 8 * life, 5, 0);
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            int x = LEFT + column * BRICK_WIDTH, y = WALL_TOP + row * BRICK_HEIGHT;
            draw_brick(game->bricks[row][column], x, y);
        }
    }
    for (const Chip *chip = game->chips; chip < game->chips + CHIPS; chip++) {
        int colour = is_coloured(chip->brick) ? SHADES[chip->brick - '1'][0] : M4_WHITE;
        if (chip->body.is_there) m4_fill(chip->body.x / UNIT, chip->body.y / UNIT, 2, 2, colour);
    }
    m4_rect capsule = FIRST_CAPSULE;
    capsule.x += 16 * ((int)game->gift - WIDE_BAT);
    draw_centred(capsule, &game->capsule);
    draw_bat(game->bat_x, game->bat_width);
    for (int index = 0; index < BALLS; index++) draw_centred(BALL, &game->balls[index]);
    write_news(game, is_paused);
}
