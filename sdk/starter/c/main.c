/* Catch the falling stars. mode4.h lists all that a game can ask of the console. */

#include "mode4.h"

static const m4_rect STAR = {0, 0, 11, 11};
static const m4_rect BASKET = {16, 0, 32, 12};
enum { GROUND = 188 };

/* The console saves and restores all of the memory, so a game needs no code for that. */
static int basket_x, star_x, star_y, caught;
static bool is_over;

void start(void) {
    basket_x = 144;
    star_x = 155;
    star_y = -STAR.height;
    caught = 0;
    is_over = false;
}

static void play(void) {
    if (m4_held("left") && basket_x > 0) basket_x -= 4;
    if (m4_held("right") && basket_x < M4_WIDTH - BASKET.width) basket_x += 4;
    star_y += 1 + caught / 5;
    if (star_y < GROUND - 18) return;
    if (star_x >= basket_x - 8 && star_x < basket_x + 30) {
        caught++;
        star_x = m4_random(M4_WIDTH - STAR.width);
        star_y = -STAR.height;
        m4_play("catch");
    } else {
        is_over = true;
        m4_finish_game("stars", caught);
    }
}

static void draw(void) {
    m4_fill(0, GROUND, M4_WIDTH, 12, M4_GREEN);
    m4_sprite("sprites", STAR, star_x, star_y, 0);
    m4_sprite("sprites", BASKET, basket_x, GROUND - BASKET.height, 0);
    m4_text("Stars", 8, 8, M4_BIG, M4_WHITE);
    m4_text(m4_digits(caught), 56, 8, M4_BIG, M4_WHITE);
    if (is_over) m4_text("Missed! Move to play again.", 52, 92, M4_BIG, M4_YELLOW);
}

void update(void) {
    if (m4_pressed("quit")) {
        m4_exit();
    } else if (!is_over) {
        play();
    } else if (m4_pressed("left") || m4_pressed("right")) {
        start();
        m4_begin_game();
        m4_fade();
    }
    draw();
}
