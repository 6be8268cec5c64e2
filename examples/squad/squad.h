/* The rules of squad. They see only frames and compute in integers. */
#ifndef SQUAD_SQUAD_H
#define SQUAD_SQUAD_H

#include <tickpoint/playtest.h>

#include "valley.h"

/* The player's units have the slots below FIRST_CAMP, so a set of them fits in a `unit_set`. */
enum { KEEP = 0, FIRST_CAMP = 32, FIRST_RAIDER = FIRST_CAMP + CAMP_COUNT, MAX_UNITS = 64 };
enum { MAX_GOLD = 12, GOLD_TICKS = 120, BLOW_TICKS = 12, SUPPLY_RANGE = UNITS(7), CARD_COUNT = 3 };

/* The card tray is a 2D world of its own, placed well clear of the valley. */
enum { TRAY_Y = -1000, CARD_PITCH = 96 };

typedef uint32_t unit_set;

/* The first CARD_COUNT have cards. */
typedef enum role { PIKE, ARCHER, RIDER, RAIDER, BRUTE, CASTLE, CAMP, ROLE_COUNT } role;

typedef struct role_rules {
    const char *name, *card;
    int32_t health, damage, range, radius, speed;
    uint8_t period; /* ticks from one blow to the next */
    uint8_t cost, count;
} role_rules;

extern const role_rules roles[ROLE_COUNT];

typedef struct unit {
    tp_order order;
    tp_point at;
    tp_ivec2 facing;
    int32_t health; /* 0 in a free slot */
    uint8_t role;
    uint8_t foe;   /* the slot of the one that it is after, or its own */
    uint8_t swing; /* ticks since its blow began, or 0 */
    bool marching; /* it goes on to the other side's buildings when nobody is near */
} unit;

typedef enum outcome { PLAYING, WON, LOST } outcome;

/* Plain data with no padding: it is what is saved and hashed. */
typedef struct battle {
    tp_random random;
    unit units[MAX_UNITS];
    unit_set selected;
    int32_t ticks, gold, cards_played, raids;
    uint32_t outcome;
} battle;

typedef struct squad_actions {
    tp_button_action charge, halt, again;
    tp_button_action select_all;
    tp_vec2_action pan, edge;
    tp_axis_action zoom;
} squad_actions;

typedef struct squad {
    battle now;
    tp_grid *grid;
    bool shares_routes;
    tp_run_setting settings[2];
    squad_actions actions;
    tp_kind kinds[ROLE_COUNT], cards[CARD_COUNT];
} squad;

/* squad.c: what the player and the camps do. */
void squad_start(squad *game, uint64_t seed);
void squad_step(squad *game, const tp_frame *frame, tp_events *events);
int camps_standing(const squad *game);
int card_of(const squad *game, tp_target thing); /* its role, or -1 */
tp_point card_place(int card);

/* Returns why a card can't be played at a point, or NULL if it can. */
const char *card_refusal(const squad *game, int card, tp_point at);

/* units.c: how each one walks and fights. */
tp_world squad_world(const squad *game);
tp_target unit_target(const squad *game, int slot);
int slot_of(const squad *game, tp_target thing); /* -1 unless it is a living unit */
bool is_open_ground(const squad *game, tp_point at);
void send_unit(squad *game, int slot, tp_point to);
void set_foe(squad *game, int slot, int foe);
void step_units(squad *game, tp_events *events);

static inline bool is_ours(int slot) {
    return slot < FIRST_CAMP;
}

static inline bool in_set(unit_set set, int slot) {
    return is_ours(slot) && (set >> slot & 1);
}

#endif
