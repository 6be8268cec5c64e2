/* The map: what the game declared, and each player's bindings, contexts and frames. */
#ifndef TICKPOINT_ACTION_MAP_H
#define TICKPOINT_ACTION_MAP_H

#include "action/binding.h"
#include "device/devices.h"

enum {
    TPI_MAP_ACTIONS = 2 * TP_MAX_ACTIONS, /* those of the frame, and the local ones */
    TPI_ACTION_WORDS = TPI_MAP_ACTIONS / 64,
    TPI_NO_CONTEXT = 255 /* a floor that no context reaches */
};

/* One allocation, with the names after the bindings. */
typedef struct tpi_binding_set {
    tpi_binding *bindings;
    int count;
} tpi_binding_set;

/* One action of one player. */
typedef struct tpi_bound {
    tpi_binding_set set;
    bool rebound;    /* since the last tick */
    bool owes_press; /* one came in the tick in which rebinding released it */
    bool held_by_ui;
    uint8_t sum_slots;         /* a bit for each binding to motion, the wheel or a gesture */
    uint8_t fired;             /* a bit for each binding that did, in the last tick */
    uint8_t winner;            /* the slot that gave the value */
    double carry[2];           /* the steps of motion and wheel that rounding or clamping has held back */
    int32_t plain_steps[2][2]; /* by axis: what one key gives alone, and on a diagonal */
} tpi_bound;

typedef struct tpi_action {
    tp_action handle;
    uint16_t index;
    uint8_t type, count, context;
    bool during_text;
    const tp_action_info *info;
    tpi_binding_set declared;
    tpi_bound players[];
} tpi_action;

typedef struct tpi_player {
    tp_frame frames[2]; /* by `local` */
    tp_devices devices;
    uint64_t active_contexts;
    tpi_switch_set chorded; /* a chord has its latest press */
    bool handed_over;       /* in this tick */

    /* The wiring, which follows from the bindings, the contexts and the devices. */
    bool rewired; /* since the last tick */
    bool has_chords, has_sum_chords;
    bool held_by_ui; /* any action may be */
    uint8_t modal_floor;
    float stick_rest[2];              /* the widest dead zone bound on each stick */
    uint8_t floors[TPI_SWITCH_COUNT]; /* by home switch: the lowest context that it reaches */
    uint16_t first_listener[TPI_LANE_COUNT + 1];
    tpi_part **listeners; /* by lane: the parts that end in it */
    int listener_capacity;

    /* An action is worked out only in a tick in which it may have changed. */
    uint64_t awake[TPI_ACTION_WORDS];
    uint64_t restless[TPI_ACTION_WORDS];
    uint64_t analog[TPI_ACTION_WORDS];
    uint64_t plain[TPI_ACTION_WORDS];
    uint64_t unsettled[TPI_ACTION_WORDS]; /* by a change of owners or bindings, which only the full path sees to */
} tpi_player;

typedef struct tpi_context {
    tp_context_desc desc;
    char name[TP_NAME_SIZE];
} tpi_context;

typedef struct tpi_own_type {
    tp_type_desc desc;
    char name[TP_NAME_SIZE];
} tpi_own_type;

typedef struct tpi_own_source {
    tp_source_desc desc;
    char name[TP_NAME_SIZE + 8]; /* with "game." */
} tpi_own_source;

typedef struct tpi_capture {
    tp_capture shown;
    tp_devices devices;
    tp_control cancel[4];
    int ticks_left;
    unsigned fits;
    uint64_t serial;    /* at its start */
    unsigned modifiers; /* a bit for each modifier key pressed since */
    unsigned last_modifier;
    float began[TP_MAX_PADS][TP_PAD_AXIS_COUNT];
} tpi_capture;

typedef struct tpi_map {
    void (*step_capture)(struct tpi_map *map); /* set by the first capture, so that a game with none links none */
    const tp_input *input;                     /* only to hand to the game's own sources */
    const tp_allocator *allocator;
    int player_count;
    int tick_rate;
    tpi_devices *devices;
    tp_schema *schemas[2]; /* by `local` */
    tpi_player *players;
    bool typing;
    tp_devices free_presses;
    int action_count, context_count, type_count, source_count;
    tpi_action *actions[TPI_MAP_ACTIONS];
    uint16_t index_of[2][TP_MAX_ACTIONS];
    tpi_context contexts[TP_MAX_CONTEXTS];
    tpi_own_type types[TP_MAX_TYPES];
    tpi_own_source sources[TP_MAX_SOURCES];
    tpi_capture capture;
} tpi_map;

/* A button that a UI region holds down. */
typedef struct tpi_ui_press {
    tp_action action;
    bool fresh;
} tpi_ui_press;

/* What the actions need to know of the screen. */
typedef struct tpi_screen {
    tp_position cursor;
    tp_vec2 edge;
    int pointer_player; /* who has the regions' presses, or -1 */
    const tpi_ui_press *presses;
    int press_count;
} tpi_screen;

/* One player's view of the devices. */
typedef struct tpi_reader {
    const tpi_map *map;
    tpi_player *player;
    int player_index;
    const tpi_switch_set *taken;
    const tpi_screen *screen;
} tpi_reader;

typedef struct tpi_value {
    float numbers[TP_MAX_NUMBERS];
    bool down; /* a key of its own is, whatever the numbers come to */
} tpi_value;

static inline tpi_reader tpi_reader_for(const tpi_map *map, int player) {
    assert(player >= 0 && player < map->player_count);
    return (tpi_reader){map, &map->players[player], player, &map->devices->latch.taken, NULL};
}

static inline tpi_action *tpi_action_of(const tpi_map *map, tp_action handle) {
    assert(handle.id && handle.id <= tp_schema_action_count(map->schemas[handle.local != 0]));
    return map->actions[map->index_of[handle.local != 0][handle.id - 1]];
}

static inline tpi_bound *tpi_bound_of(const tpi_map *map, int player, tp_action handle) {
    assert(player >= 0 && player < map->player_count);
    return &tpi_action_of(map, handle)->players[player];
}

static inline bool tpi_is_active(const tpi_player *player, unsigned context) {
    return (player->active_contexts >> context & 1) != 0;
}

/* Whether a context is active, with no modal one or capture above it. */
static inline bool tpi_is_reached(const tpi_player *player, unsigned context) {
    return tpi_is_active(player, context) && context >= player->modal_floor;
}

static inline bool tpi_world_is_blocked(const tpi_player *player) {
    return player->modal_floor != 0;
}

static inline bool tpi_is_capturing(const tpi_map *map, int player) {
    return map->capture.shown.state == TP_CAPTURE_LISTENING && map->capture.shown.where.player == player;
}

static inline void tpi_wake(tpi_player *player, unsigned action) {
    player->awake[action / 64] |= (uint64_t)1 << (action % 64);
}

/* map.c */
bool tpi_map_init(tpi_map *map, const tp_input *input, tpi_devices *devices, int player_count);
void tpi_map_destroy(tpi_map *map);
tp_action tpi_declare_action(tpi_map *map, tp_type type, const tp_action_desc *desc, tp_error *error);
tp_context tpi_declare_context(tpi_map *map, const tp_context_desc *desc, tp_error *error);
bool tpi_declare_type(tpi_map *map, const tp_type_desc *desc, tp_error *error);
bool tpi_declare_source(tpi_map *map, const tp_source_desc *desc, tp_error *error);
const tp_action_info *tpi_find_action(const tpi_map *map, const char *name, tp_error *error);
tp_context tpi_find_context(const tpi_map *map, const char *name, tp_error *error);

/* install.c */
bool tpi_draft_for(const tpi_map *map, tp_type type, const tp_binding *given, tpi_draft *draft, tp_error *error);
bool tpi_build_declared(tpi_map *map, tpi_action *action, const tp_binding given[TP_MAX_BINDINGS], tp_error *error);
bool tpi_install(tpi_map *map, int player, const tp_binding_list *lists, int count, tp_error *error);
int tpi_list_declared(const tpi_action *action, int player, tp_binding_list *list);
int tpi_list_bound(const tpi_map *map, int player, tp_action handle, tp_binding_list *list);
bool tpi_differs_from_declared(const tpi_map *map, int player, const tpi_action *action);
bool tpi_reset(tpi_map *map, int player, tp_action handle, tp_error *error);

/* wiring.c */
bool tpi_reserve_listeners(tpi_map *map, int player, int more_bindings, tp_error *error);
void tpi_wire(tpi_map *map, int player);
void tpi_wire_all(tpi_map *map);

/* ownership.c */
bool tpi_owns_among_chords(const tpi_reader *reader, const tpi_part *part, unsigned lane, unsigned member,
                           const tpi_switch_set *down);
bool tpi_chord_stands(const tpi_reader *reader, const tpi_part *part);
void tpi_deliver_changes(const tpi_reader *reader);
void tpi_hand_over(const tpi_reader *reader);
uint32_t tpi_owner_of(const tpi_map *map, const tpi_change *press);

static inline bool tpi_can_see(const tpi_reader *reader, const tpi_part *part, unsigned home) {
    return part->context >= reader->player->floors[home] && tpi_is_active(reader->player, part->context) &&
           !(home < TPI_KEY_COUNT && reader->map->typing && !part->during_text);
}

/* Whether a part gets what one of its members does while the switches in `down` are. */
static inline bool tpi_owns(const tpi_reader *reader, const tpi_part *part, unsigned lane, unsigned member,
                            const tpi_switch_set *down) {
    if (reader->player->has_chords) return tpi_owns_among_chords(reader, part, lane, member, down);
    return tpi_can_see(reader, part, tpi_home(lane, member));
}

/* source.c */
bool tpi_part_is_down(const tpi_reader *reader, tpi_part *part);
void tpi_read_source(const tpi_reader *reader, tpi_binding *binding, tpi_value *value);
double tpi_read_sum(const tpi_reader *reader, const tpi_part *part, unsigned axis);

/* merging.c */
void tpi_merge(const tpi_reader *reader, tpi_action *action);
tp_vec2 tpi_peek(const tpi_reader *reader, const tpi_action *action);

/* plain.c */
bool tpi_prepare_plain(const tpi_reader *reader, const tpi_action *action, tpi_bound *bound);

/* Merges the actions whose bits are in one word. */
void tpi_merge_plain(const tpi_reader *reader, unsigned word, uint64_t actions);

/* resolve.c */
void tpi_apply_new_owners(tpi_map *map);
void tpi_resolve(tpi_map *map, const tpi_screen *screen);

/* clash.c */
int tpi_clashes_of(const tpi_map *map, int player, const tpi_action *action, const tpi_binding *binding,
                   bool with_itself, tp_clash *clashes, int capacity);
tp_part tpi_public_part(int part_count, int index);

/* rebind.c */
const char **tpi_field_of(tp_binding *binding, tp_part part);
bool tpi_check_where(const tpi_map *map, const tp_rebind_desc *where, tp_error *error);
bool tpi_rebind(tpi_map *map, const tp_rebind_desc *asked, const char *control, tp_error *error);

/* capture.c */
bool tpi_start_capture(tpi_map *map, const tp_capture_desc *desc, tp_error *error);
void tpi_end_capture(tpi_map *map, tp_capture_state outcome);

/* prompt.c */
const char *tpi_binding_prompt(const tpi_map *map, int player, const tp_binding *binding, char label[TP_LABEL_SIZE]);
const char *tpi_action_prompt(const tpi_map *map, int player, tp_action handle, char label[TP_LABEL_SIZE]);

/* explain.c */
tp_binding_state tpi_explain(const tpi_reader *reader, const tpi_action *action, int slot);
bool tpi_binds(const tpi_reader *reader, tp_control control, unsigned modifiers);

#endif
