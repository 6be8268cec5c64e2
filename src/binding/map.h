/* The map: what the game declared, and each player's bindings, contexts and devices. */
#ifndef TICKPOINT_BINDING_MAP_H
#define TICKPOINT_BINDING_MAP_H

#include <tickpoint/input.h>

#include "base/bits.h"
#include "binding/slots.h"
#include "frame/schema.h"

enum {
    TPI_MAP_ACTIONS = 2 * TP_MAX_ACTIONS, /* those of the frame, and the local ones */
    TPI_ACTION_WORDS = TPI_MAP_ACTIONS / 64
};

struct tpi_action {
    const tp_action_info *info;
    tp_action handle;
    tp_type type;
    unsigned index; /* in the map */
    unsigned context;
    bool during_text, resumes;
    bool has_fixed_slot;
    tp_action_about about; /* its strings follow `players`, in the same allocation */
    tpi_binding *declared;
    int declared_count;
    tpi_player_action players[];
};

typedef struct tpi_player {
    tp_frame frames[2]; /* by `local` */
    tp_devices devices;
    uint64_t active_contexts;
    bool capturing;
    float timing; /* the player's factor on timing windows */

    /* The contexts that are active, with no modal one or capture above them. */
    uint64_t reached_contexts;
    bool world_blocked;

    bool owners_changed; /* since the last routing: its bindings, contexts or devices have */

    /* Only these are resolved in a tick: actions that something holds or has touched, and continuous ones. */
    uint64_t awake[TPI_ACTION_WORDS];

    tpi_listener *listeners[TPI_CONTROL_COUNT]; /* the first on each leaf */
} tpi_player;

typedef struct tpi_context {
    tp_context_desc desc;
    char name[TP_NAME_SIZE];
    uint64_t clashing; /* a bit for itself, and for each that it names or is named by */
} tpi_context;

typedef struct tpi_own_type {
    tp_type_desc desc;
    char name[TP_NAME_SIZE];
} tpi_own_type;

typedef struct tpi_own_source {
    tp_source_desc desc;
    char name[TP_NAME_SIZE + 8]; /* with "game." */
} tpi_own_source;

typedef struct tpi_map {
    tpi_devices devices;
    tp_input_desc settings;
    tp_schema *schemas[2]; /* by `local` */
    tpi_player *players;
    float widest_dead_zone; /* no binding has had a wider one */
    bool text_entry;
    bool locked; /* a tick is going through the bindings, so a callback of the game's mustn't change them */

    uint64_t last_used[TPI_DEVICE_COUNT]; /* the higher, the later; 0 for never */

    int action_count, context_count, type_count, source_count;
    tpi_action **actions;
    uint16_t index_of[2][TP_MAX_ACTIONS];    /* by `local`, and the id less 1 */
    uint64_t with_default[TPI_ACTION_WORDS]; /* the actions whose value a switch of context changes by itself */
    uint64_t modal_contexts, passive_contexts;
    tpi_context *contexts[TP_MAX_CONTEXTS];
    tpi_own_type *types;
    tpi_own_source *sources;
    int action_capacity, type_capacity, source_capacity;
} tpi_map;

_Static_assert(offsetof(tpi_map, devices) == 0, "tpi_devices_in finds the devices at the start");

/* An input begins with its map, so that the map's public functions can live here. */
static inline tpi_map *tpi_map_in(const tp_input *input) {
    assert(input);
    return (tpi_map *)input;
}

static inline tpi_player *tpi_player_of(const tpi_map *map, int player) {
    assert(player >= 0 && player < map->settings.players);
    return &map->players[player];
}

/* Without assertions, a null handle gives NULL, and each caller answers as for an action with no bindings. */
static inline tpi_action *tpi_action_of(const tpi_map *map, tp_action handle) {
    assert(handle.id && handle.id <= tp_schema_action_count(map->schemas[handle.local != 0]));
    return handle.id ? map->actions[map->index_of[handle.local != 0][handle.id - 1]] : NULL;
}

/* Returns the action with a trimmed name, or NULL. */
static inline const tpi_action *tpi_map_action_named(const tpi_map *map, tpi_text name) {
    const tp_action_info *info = tpi_action_named(map->schemas[0], name);
    if (!info) info = tpi_action_named(map->schemas[1], name);
    return info ? tpi_action_of(map, info->action) : NULL;
}

static inline tpi_player_action *tpi_player_action_of(const tpi_map *map, int player, tp_action handle) {
    assert(player >= 0 && player < map->settings.players);
    tpi_action *action = tpi_action_of(map, handle);
    return action ? &action->players[player] : NULL;
}

static inline bool tpi_is_active(const tpi_player *player, unsigned context) {
    return (player->active_contexts >> context & 1) != 0;
}

static inline bool tpi_is_reached(const tpi_player *player, unsigned context) {
    return (player->reached_contexts >> context & 1) != 0;
}

static inline void tpi_wake(const tpi_map *map, const tpi_player_action *bound) {
    tpi_set_bit(map->players[bound->player].awake, bound->action->index, true);
}

/* The awake action of a player that follows `after`, or the first if that is NULL; or NULL. */
static inline tpi_player_action *tpi_next_awake(const tpi_map *map, int player, const tpi_player_action *after) {
    int index = tpi_next_bit(map->players[player].awake, map->action_count, after ? (int)after->action->index + 1 : 0);
    return index < 0 ? NULL : &map->actions[index]->players[player];
}

/* The default time between the presses of a double tap or a double click: 24 ticks at 60 a second. */
static inline int tpi_usual_within(int tick_rate) {
    int ticks = (24 * tick_rate + 30) / 60;
    /* Two presses are never in neighbouring ticks. */
    return ticks < 2 ? 2 : ticks;
}

/* declare.c */

bool tpi_map_init(tpi_map *map);
void tpi_map_destroy(tpi_map *map);

/* Call it after changing a player's contexts, devices or capture, or text entry. The next tick hands controls over. */
void tpi_change_owners(tpi_map *map, int player);

/* slots.c */

/* The index of the source with a name such as "game.tilt", or -1. */
int tpi_find_source(const tpi_map *map, const char *name, tp_error *error);

/* Reads a binding and fits it to a type of action. */
bool tpi_prepare_binding(const tpi_map *map, tp_type type, const tp_binding *given, tpi_binding *binding,
                         tp_error *error);

/* Reads the declared bindings, and makes each player's slots. The error's place is such as "[1]". */
bool tpi_build_declared(tpi_map *map, tpi_action *action, const tp_binding given[TP_MAX_BINDINGS], tp_error *error);

/* What was declared for a slot of a player's, or NULL. */
const tpi_binding *tpi_declared_at(const tpi_player_action *bound, int slot);

/* Whether the game declared this slot of a player's as not theirs to change. The slot needn't exist yet. */
bool tpi_slot_is_fixed(const tpi_player_action *bound, int slot);

/* The devices of a kind, and the first kind that has one of these, or -1. */
tp_devices tpi_devices_of_kind(int kind);
int tpi_kind_with(tp_devices devices);

bool tpi_allocate_settings(tpi_map *map, tpi_player_action *bound, tp_error *error);

/* Makes a change of the player's settings take effect. */
void tpi_apply_settings(tpi_map *map, tpi_player_action *bound);

/* Lets presses find the slots of a player's action. */
void tpi_link_listeners(tpi_map *map, tpi_player_action *bound);

/* Does that afresh for all of a player's actions. */
void tpi_relink_listeners(tpi_map *map, int player);

/* `tp_set_bindings`, even while the map is locked. */
bool tpi_install_bindings(tpi_map *map, int player, const tp_binding_list *lists, int count, tp_error *error);

/* Fails while the map is locked, or for a null action unless `action` is NULL. */
bool tpi_may_rebind(const tpi_map *map, const tp_action *action, tp_error *error);

/* rebind.c */

/* Fails if a binding of this action would clash with a fixed one. */
bool tpi_spares_fixed(const tpi_map *map, const tpi_player_action *bound, const tpi_binding *binding, tp_error *error);

bool tpi_check_place(const tpi_map *map, const tp_rebind_desc *where, tp_error *error);

/* `tp_rebind`, even while the map is locked. It lists the clashes that it met in `report`, which may be NULL. */
bool tpi_rebind(tpi_map *map, const tp_rebind_desc *where, const char *control, tp_capture *report, tp_error *error);

/* prompts.c */

/* The one of these devices that was used last, or 0. */
tp_devices tpi_last_used(const tpi_map *map, tp_devices among);

/* The prompt of any binding. It is empty for one that is wrong. */
tp_prompt tpi_prompt_for(const tp_input *input, int player, const tp_binding *binding);

/* The sentence that marks a prompt's timing, with "{1}" for its label and "{2}" for its taps. */
const char *tpi_marking_of(const tp_prompt *prompt);

/* The pads and joysticks that are plugged in. */
tp_devices tpi_connected_devices(const tpi_devices *devices);

#endif
