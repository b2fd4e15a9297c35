#include "game.h"

enum { USUAL_BAT = 36, WIDEST_BAT = 60, FASTEST = 4 * UNIT, CLEARED_TICKS = 90 };

static int clamp(int number, int least, int most) {
    return number < least ? least : number > most ? most : number;
}

static void enter(Game *game, Phase phase) {
    game->phase = phase;
    game->phase_ticks = 0;
}

static int first_pace(const Game *game) {
    return clamp(UNIT + game->speed * UNIT * 3 / 8 + game->wall * UNIT / 10, 0, FASTEST);
}

static void new_ball(Game *game) {
    for (int index = 0; index < BALLS; index++) game->balls[index].is_there = index == 0;
    game->capsule.is_there = false;
    game->bat_width = USUAL_BAT;
    game->pace = first_pace(game);
    enter(game, SERVING);
}

/* After the last wall of the file, the first comes again. */
static void build_wall(Game *game) {
    char text[2048];
    int length = clamp(m4_file("walls.txt", text, sizeof text), 0, sizeof text), count = 0;
    for (int index = 0; index < length; index++) {
        if (text[index] > ' ') text[count++] = text[index];
    }
    int first = game->wall % (count / (ROWS * COLUMNS)) * ROWS * COLUMNS;
    __builtin_memcpy(game->bricks, text + first, sizeof game->bricks);
    new_ball(game);
}

void game_begin(Game *game, int speed) {
    *game = (Game){.speed = speed, .lives = 3, .bat_x = M4_WIDTH / 2};
    build_wall(game);
}

void game_move_bat(Game *game, int middle) {
    game->bat_x = clamp(middle, LEFT + game->bat_width / 2, RIGHT - game->bat_width / 2);
}

/* Sends a ball upwards. `lean` is from -100 for far left to 100 for far right. */
static void send(Body *ball, int lean, int pace) {
    ball->dx = pace * lean * 85 / 10000;
    ball->dy = -pace + pace * lean * lean * 47 / 1000000;
}

void game_serve(Game *game) {
    if (game->phase != SERVING) return;
    send(&game->balls[0], m4_random(2) ? 40 : -40, game->pace);
    m4_play("bat");
    enter(game, PLAYING);
}

static void shatter(Game *game, char brick, int x, int y) {
    int wanted = 8;
    for (Chip *chip = game->chips; chip < game->chips + CHIPS && wanted > 0; chip++) {
        if (chip->body.is_there) continue;
        int dx = m4_random(2 * UNIT) - UNIT, dy = -m4_random(UNIT);
        *chip = (Chip){{x + 8 * dx, y, dx, dy, true}, brick};
        wanted--;
    }
    if (!game->capsule.is_there && m4_random(6) == 0) {
        game->capsule = (Body){x, y, 0, UNIT * 3 / 4, true};
        game->gift = 1 + m4_random(GIFT_KINDS - 1);
    }
}

/* Hits whatever is at that place, and says whether anything was. */
static bool strike(Game *game, int x, int y) {
    if (x < LEFT * UNIT || x >= RIGHT * UNIT || y < TOP * UNIT) {
        m4_play("wall");
        return true;
    }
    int column = (x / UNIT - LEFT) / BRICK_WIDTH, row = (y / UNIT - WALL_TOP) / BRICK_HEIGHT;
    if (y < WALL_TOP * UNIT || row >= ROWS || game->bricks[row][column] == NO_BRICK) return false;
    char *brick = &game->bricks[row][column];
    if (*brick == STEEL) {
        *brick = CRACKED;
        m4_play("steel");
        return true;
    }
    game->score += (*brick == CRACKED ? 25 : 10) * game->speed;
    shatter(game, *brick, (LEFT + column * BRICK_WIDTH + BRICK_WIDTH / 2) * UNIT, y);
    *brick = NO_BRICK;
    m4_play("brick");
    return true;
}

static bool is_on_bat(const Game *game, const Body *body, int reach) {
    int across = body->x / UNIT - game->bat_x, down = body->y / UNIT - BAT_TOP;
    int half = game->bat_width / 2 + reach;
    return body->dy > 0 && across >= -half && across <= half && down >= -2 && down < 6;
}

/* Each axis moves by itself, so the side that was hit is the one to bounce from. */
static void move_ball(Game *game, Body *ball) {
    int radius = BALL_SIZE / 2 * UNIT;
    if (strike(game, ball->x + ball->dx + (ball->dx < 0 ? -radius : radius), ball->y)) {
        ball->dx = -ball->dx;
    } else {
        ball->x += ball->dx;
    }
    if (strike(game, ball->x, ball->y + ball->dy + (ball->dy < 0 ? -radius : radius))) {
        ball->dy = -ball->dy;
    } else {
        ball->y += ball->dy;
    }
    if (is_on_bat(game, ball, BALL_SIZE / 2)) {
        int lean = (ball->x / UNIT - game->bat_x) * 200 / game->bat_width + m4_random(11) - 5;
        game->pace = clamp(game->pace + UNIT / 32, 0, FASTEST);
        send(ball, clamp(lean, -100, 100), game->pace);
        m4_play("bat");
    }
    ball->is_there = ball->y < (M4_HEIGHT + BALL_SIZE) * UNIT;
}

static void take_gift(Game *game) {
    game->score += 50 * game->speed;
    m4_play("gift");
    if (game->gift == WIDE_BAT) game->bat_width = clamp(game->bat_width + 12, 0, WIDEST_BAT);
    if (game->gift == SLOW_BALL) game->pace = first_pace(game) * 3 / 4;
    for (int index = 0; index < BALLS && game->gift == MORE_BALLS; index++) {
        Body *ball = &game->balls[index];
        if (ball->is_there) continue;
        *ball = (Body){game->bat_x * UNIT, (BAT_TOP - 3) * UNIT, .is_there = true};
        send(ball, 60 * index - 50, game->pace);
    }
}

static bool has_bricks(const Game *game) {
    for (int index = 0; index < ROWS * COLUMNS; index++) {
        if (game->bricks[index / COLUMNS][index % COLUMNS] != NO_BRICK) return true;
    }
    return false;
}

static void lose_life(Game *game) {
    m4_play("lost");
    if (--game->lives > 0) {
        new_ball(game);
    } else {
        enter(game, OVER);
        m4_finish_game("points", game->score);
    }
}

static void play(Game *game) {
    Body *capsule = &game->capsule;
    if (capsule->is_there) {
        capsule->y += capsule->dy;
        bool is_caught = is_on_bat(game, capsule, 7);
        capsule->is_there = !is_caught && capsule->y < M4_HEIGHT * UNIT;
        if (is_caught) take_gift(game);
    }
    bool has_ball = false;
    for (Body *ball = game->balls; ball < game->balls + BALLS; ball++) {
        if (ball->is_there) move_ball(game, ball);
        has_ball |= ball->is_there;
    }
    if (!has_bricks(game)) {
        game->score += 500 * game->speed;
        m4_play("cleared");
        enter(game, CLEARED);
    } else if (!has_ball) {
        lose_life(game);
    }
}

void game_tick(Game *game) {
    game->phase_ticks++;
    for (Chip *chip = game->chips; chip < game->chips + CHIPS; chip++) {
        Body *body = &chip->body;
        if (!body->is_there) continue;
        body->x += body->dx;
        body->y += body->dy += UNIT / 8;
        body->is_there = body->y < M4_HEIGHT * UNIT;
    }
    if (game->phase == PLAYING) play(game);
    if (game->phase == CLEARED && game->phase_ticks > CLEARED_TICKS) {
        game->wall++;
        build_wall(game);
        m4_scroll(M4_DOWN);
    }
    if (game->phase == SERVING) {
        game->balls[0] = (Body){game->bat_x * UNIT, (BAT_TOP - 3) * UNIT, .is_there = true};
    }
}
