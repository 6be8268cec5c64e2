/* The village's rules. They see only frames and compute in integers, and all that they change is `village_state`.
 *
 * Menus, saving and loading are part of the rules too, so they replay like everything else.
 */
#ifndef VILLAGE_VILLAGE_H
#define VILLAGE_VILLAGE_H

#include <tickpoint/menu.h>
#include <tickpoint/playtest.h>

#include "map.h"

/* A villager's place here is its number as a thing: the baker is "villager.1". */
enum { HERO, BAKER, WARDEN, MILLER, CHILD, GARDENER, BOAR, BODY_COUNT };

enum { BUSH_COUNT = 6, GATE_WIDTH = 2, TART_BERRIES = 3, MOST_BERRIES = 9, FULL_HEARTS = 3, SWING_TICKS = 24 };

/* What has been done, as bits. */
enum {
    MET_BAKER = 1,
    MET_WARDEN = 2, /* who opens the gate */
    PICKED_ENOUGH = 4,
    MADE_TART = 8,
    REACHED_CLEARING = 16,
    BEAT_BOAR = 32,
    BOAR_GONE = 64
};

typedef struct body {
    tp_point at;
    tp_ivec2 facing;
    tp_order order;
    int32_t rest; /* ticks until it next does something: wanders, bites or may swing */
    int32_t hearts;
} body;

/* All that a save holds. */
typedef struct story {
    tp_random random;
    body bodies[BODY_COUNT];
    int32_t regrowth[BUSH_COUNT]; /* ticks until each bush is ripe */
    uint32_t deeds;
    int32_t berries;
    uint32_t ticks;
} story;

typedef enum screen { SCREEN_TITLE, SCREEN_PLAY, SCREEN_TALK, SCREEN_BASKET, SCREEN_PAUSE, SCREEN_END } screen;

enum { BASKET_BAKE, BASKET_EAT, BASKET_ROWS };
enum { PAUSE_RESUME, PAUSE_SAVE, PAUSE_LOAD, PAUSE_RESTART, PAUSE_QUIT, PAUSE_ROWS };

/* What can happen in a tick. Tours wait on these by name, and the view shows them. */
typedef enum news {
    NEWS_BEGAN,
    NEWS_TALKED,
    NEWS_GIVEN_PASTRY,
    NEWS_GATE_OPENED,
    NEWS_PICKED,
    NEWS_BAKED,
    NEWS_ATE,
    NEWS_HIT,
    NEWS_BITTEN,
    NEWS_FAINTED,
    NEWS_WON,
    NEWS_FINISHED,
    NEWS_SAVED,
    NEWS_LOADED,
    NEWS_QUIT,
    NEWS_COUNT
} news;

typedef struct village_state {
    story now, saved;
    uint32_t has_save;
    uint32_t screen;
    tp_menu menu;
    int32_t speaker; /* while talking: a body, and what it is saying */
    int32_t line;
    uint32_t news; /* a bit for each that happened in the last tick */
} village_state;

typedef struct village_actions {
    tp_vec2_action move;
    tp_button_action use, swing, basket, pause, resume;
    tp_button_action up, down, accept, back;
    tp_kind villager, berry, boar, choose, highlight;
} village_actions;

typedef struct village {
    village_state state;
    village_actions actions;
    tp_point bushes[BUSH_COUNT], gate[GATE_WIDTH];
    tp_grid *grid;     /* follows from the state */
    tp_events *events; /* of the step under way */
} village;

extern const tp_point clearing;
extern const char *const news_names[NEWS_COUNT + 1];

/* village.c: setting up, and the screens. */
bool village_create(village *game, const village_actions *actions, tp_error *error);
void village_destroy(village *game);
void village_start(village *game, uint64_t seed);
void village_step(village *game, const tp_frame *frame, tp_events *events);
void village_restore(village *game, const village_state *state);
void village_show(village *game, screen next);
void village_report(village *game, news what, tp_target thing);

/* Describes the open screen's menu, which may have no rows. The result points to `disabled`. */
tp_menu_desc village_menu(const village *game, bool disabled[PAUSE_ROWS]);

/* world.c: what there is, and what may be used. */
tp_world village_world(const village *game);
tp_target body_target(const village *game, int who);
void body_move(const village *game, body *mover, tp_ivec2 step, tp_ivec2 face);

/* Steps the order of a body that clicks don't move. */
void body_follow_order(const village *game, body *mover, int32_t speed);

/* hero.c and folk.c: one tick of play. */
void hero_step(village *game, const tp_frame *frame);
void folk_place(story *fresh);
void folk_step(village *game);
void boar_take_hit(village *game);

/* save_pieces.c: a save from an earlier run reaches the rules as everything does, in frames, a piece in each. */
enum { SAVE_PIECE_BYTES = TP_MAX_ATTACHED - sizeof(uint32_t) };
void attach_save_piece(tp_frame *frame, const story *kept, size_t offset);
void take_save_piece(village_state *state, const tp_frame *frame);

/* playtest.c: the callbacks for the runner. */
tp_game village_rules(village *game);

/* invariants.c: each returns NULL, or what is wrong. */
const char *story_fault(const story *told);
const char *village_fault(const village *game);

static inline bool story_has(const story *told, uint32_t deeds) {
    return (told->deeds & deeds) == deeds;
}

static inline bool village_heard(const village *game, news what) {
    return (game->state.news >> what & 1) != 0;
}

#endif
