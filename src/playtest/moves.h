/* Random input, for the monkey and the explorer alike: values for actions, places to point at, clicks, drags and
 * commands. No expression draws twice, as C leaves the order open and a run must be the same on every target. */
#ifndef TICKPOINT_PLAYTEST_MOVES_H
#define TICKPOINT_PLAYTEST_MOVES_H

#include "playtest/script.h"

/* What the player would see. It is read before any window opens, so that watching a run doesn't change it. */
typedef struct tpi_picture {
    tp_point low, high; /* the corners in the world; both zero if that isn't known */
    bool is_given;      /* the game set `area`, so every spot lies there */
    tp_ivec2 size;      /* in design pixels, as steps of a value */
} tpi_picture;

tpi_picture tpi_picture_of(const tp_game *game);

/* How large things are in a game, which may count in metres, cells or pixels. Set the first two fields, and zero the
 * rest. */
typedef struct tpi_scale {
    tpi_picture picture;
    bool reaches_far; /* now and then to any thing at all, such as a card in a tray */
    int32_t last_stride, typical_stride;
} tpi_scale;

/* Learns from how far the body went in a tick. */
void tpi_scale_watch(tpi_scale *scale, tp_point from, tp_point to);

/* Returns about the size of the body. */
int32_t tpi_scale_unit(const tpi_scale *scale, const tp_game *game);

bool tpi_one_time_in(tp_random *random, int32_t count);

/* From 1 to 2^most ticks. Short ones are as likely as long ones, since bugs hide in both. */
int32_t tpi_draw_ticks(tp_random *random, int32_t least, int32_t most);

/* Returns how often an action is to be played, in hundredths of the usual. */
int32_t tpi_weight_of(const tp_game *game, tp_action action);

/* An action held at a value that follows from a seed. */
typedef struct tpi_hold {
    uint32_t seed;
    uint16_t action; /* its id, or 0 for none */
} tpi_hold;

void tpi_play_hold(const tp_game *game, const tpi_picture *picture, tpi_hold hold, tp_frame *frame);

bool tpi_may_point_at(const tpi_picture *picture, tp_point at);
tpi_spot tpi_draw_between(tp_random *random, tp_point low, tp_point high);

/* Returns a thing or a place to click, or with `to_aim` one to point at. */
tpi_spot tpi_draw_spot(tp_random *random, const tpi_pilot *pilot, const tpi_scale *scale, bool to_aim);

/* A click, a double click or a drag. */
typedef struct tpi_gesture {
    tpi_spot from, to;
    tpi_click_style press;
    uint8_t ticks; /* 0 for none */
    bool drags, cancels;
} tpi_gesture;

bool tpi_has_gestures(const tp_game *game);
tpi_gesture tpi_draw_gesture(tp_random *random, const tpi_pilot *pilot, const tpi_scale *scale);

/* Makes tick `tick` of it, from 0. */
void tpi_play_gesture(const tpi_gesture *gesture, const tpi_pilot *pilot, int32_t tick);

/* Returns one of the commands that the UI offers now, or none. */
tp_target tpi_draw_command(tp_random *random, const tp_game *game);

/* All that one player does for some ticks. It is plain data, and plays the same from the same state. */
typedef struct tpi_move {
    tpi_hold holds[2], tap; /* the tap lets go in the last tick */
    tpi_gesture gesture;    /* its `from` is also where the pointer rests */
    tp_target command;
    uint32_t seed;  /* for the game's `attach` */
    uint32_t style; /* the seed of the way in which the explorer drew it */
    uint16_t ticks;
    uint8_t player, others_present; /* a bit for each player */
    bool points, lets_go;           /* of the holds too, as a game of cells or a menu moves once for each press */
} tpi_move;

/* Fills in the stage's frames for tick `tick` of a move, from 0. */
void tpi_play_move(const tpi_move *move, int32_t tick, const tpi_picture *picture, tpi_stage *stage);

#endif
