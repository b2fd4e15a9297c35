/* The rules of Bricks. Places and speeds are in 256ths of a pixel. */

#include "mode4.h"

enum { UNIT = 256 };
enum { COLUMNS = 13, ROWS = 8, BRICK_WIDTH = 22, BRICK_HEIGHT = 9 };
enum { LEFT = 17, RIGHT = LEFT + COLUMNS * BRICK_WIDTH, TOP = 22, WALL_TOP = 40, BAT_TOP = 186 };
enum { BALLS = 3, BALL_SIZE = 5, CHIPS = 48 };

/* As walls.txt writes them. The digits from 1 to 6 are colours. */
enum { NO_BRICK = '.', STEEL = '#', CRACKED = '%' };

typedef enum { SERVING, PLAYING, CLEARED, OVER } Phase;
typedef enum { NO_GIFT, WIDE_BAT, MORE_BALLS, SLOW_BALL, GIFT_KINDS } Gift;

typedef struct {
    int x, y, dx, dy;
    bool is_there;
} Body;

typedef struct {
    Body body;
    char brick;
} Chip;

typedef struct {
    Phase phase;
    int phase_ticks;
    int speed, wall, lives, score;
    /* How fast a ball goes. It rises with each hit of the bat. */
    int pace;
    int bat_x, bat_width;
    char bricks[ROWS][COLUMNS];
    Body balls[BALLS];
    Body capsule;
    Gift gift;
    Chip chips[CHIPS];
} Game;

void game_begin(Game *game, int speed);
void game_move_bat(Game *game, int middle);
void game_serve(Game *game);
void game_tick(Game *game);

void draw_title(void);
void draw_game(const Game *game, bool is_paused);
