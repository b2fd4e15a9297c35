/* Bricks: the title screen and the controls. */

#include "game.h"

static Game game;
static bool is_on_title, is_paused;
static int last_pointer_x;

void start(void) { is_on_title = true; }

static bool wants_to_go(void) {
    return m4_pressed("serve") || m4_buttons_pressed() & M4_LEFT_BUTTON;
}

static void wait_on_title(void) {
    if (m4_pressed("speed")) {
        m4_set_setting("speed", m4_setting("speed") % 3 + 1);
        m4_play("wall");
    } else if (m4_pressed("scores")) {
        m4_show_scores("points");
    } else if (m4_pressed("quit")) {
        m4_exit();
    } else if (wants_to_go()) {
        game_begin(&game, m4_setting("speed"));
        is_on_title = is_paused = false;
        m4_begin_game();
        m4_fade();
    }
}

static void steer(void) {
    int way = m4_held("right") - m4_held("left");
    bool has_pointer_moved = m4_pointer_x() != last_pointer_x;
    game_move_bat(&game, has_pointer_moved ? m4_pointer_x() : game.bat_x + 4 * way);
}

static void play(void) {
    if (m4_pressed("quit")) m4_ask("Leave Bricks? Your game is kept.");
    if (m4_answer() == M4_YES) m4_exit();
    if (m4_was_paused() && game.phase == PLAYING) is_paused = true;
    if (is_paused) {
        is_paused = !wants_to_go();
        return;
    }
    steer();
    if (wants_to_go()) game_serve(&game);
    game_tick(&game);
}

void update(void) {
    if (is_on_title) {
        wait_on_title();
    } else if (game.phase != OVER) {
        play();
    } else if (wants_to_go() || m4_pressed("quit")) {
        is_on_title = true;
        m4_fade();
    }
    last_pointer_x = m4_pointer_x();
    if (is_on_title) {
        draw_title();
    } else {
        draw_game(&game, is_paused);
    }
}
