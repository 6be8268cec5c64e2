/* The schema: what the bits and numbers of a frame mean. It holds the tick rate, the pointer's settings, and the names
 * of actions and kinds, and knows nothing of devices.
 *
 * A game gets its schema from `tp_input_schema` and hands it to packing, replays and playtests. Only a program with no
 * `tp_input`, such as a replay tool, builds one itself. Names match whatever their letter case and surrounding spaces.
 */
#ifndef TICKPOINT_SCHEMA_H
#define TICKPOINT_SCHEMA_H

#include <tickpoint/frame.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    TP_MAX_KINDS = 1024,
    TP_MAX_TICK_RATE = 10000,
    TP_MAX_BITS = 11,                       /* in `tp_action_info.bits` */
    TP_TARGET_NAME_SIZE = TP_NAME_SIZE + 12 /* a kind's name, a dot and a number */
};

typedef struct tp_schema tp_schema;

typedef enum tp_type { TP_TYPE_BUTTON, TP_TYPE_AXIS, TP_TYPE_VEC2, TP_TYPE_POSITION, TP_TYPE_CUSTOM } tp_type;

typedef enum tp_click_mode { TP_CLICK_NONE, TP_CLICK_WALK, TP_CLICK_USE, TP_CLICK_SELECT } tp_click_mode;

/* Any other mouse button, up to 31, is likewise 1 shifted by its number. */
enum { TP_MASK_LEFT = 1 << TP_MOUSE_LEFT, TP_MASK_RIGHT = 1 << TP_MOUSE_RIGHT, TP_MASK_MIDDLE = 1 << TP_MOUSE_MIDDLE };

/* What the pointer does in the world. All zero is nothing. */
typedef struct tp_pointer_desc {
    bool aim TP_INIT; /* every frame carries the point under the cursor */
    tp_click_mode click TP_INIT;
    uint32_t button_mask TP_INIT; /* those that click and drag, such as TP_MASK_LEFT | TP_MASK_RIGHT; left by default */
    bool hover TP_INIT;           /* every frame carries the thing under the cursor */
    bool drag TP_INIT;
} tp_pointer_desc;

typedef struct tp_action_info {
    const char *name;
    tp_type type;
    const char *type_name; /* "button", "axis", "vec2", "position", or that of the game's own type */
    int count;             /* numbers in its value; a button has none, unless its default is true */
    int32_t default_value[TP_MAX_NUMBERS];
    tp_action action;
    int directions; /* 4 or 8 for a vector that only points those ways; otherwise 0 */
    int bits;       /* 2 to 11: how finely the fixed encoding keeps each number, which lies within ±1; 0 keeps all */
} tp_action_info;

/* Returns an empty schema of 60 ticks a second, or NULL. `allocator` may be NULL. */
TP_API tp_schema *tp_schema_create(const tp_allocator *allocator, tp_error *error);

/* Frees a schema, which may be NULL. */
TP_API void tp_schema_destroy(tp_schema *schema);

/* Sets the ticks a second. Returns false outside 1 to TP_MAX_TICK_RATE. */
TP_API bool tp_schema_set_tick_rate(tp_schema *schema, int tick_rate, tp_error *error);

/* Sets what the pointer does. */
TP_API void tp_schema_set_pointer(tp_schema *schema, const tp_pointer_desc *pointer);

/* Adds an action and returns it, or a null one. `type_name` and `count` are read only for TP_TYPE_CUSTOM, and of
 * `action` only `local`, which is the same for all the actions of a schema. */
TP_API tp_action tp_schema_add_action(tp_schema *schema, const tp_action_info *info, tp_error *error);

/* Adds a kind and returns it, or a null one. */
TP_API tp_kind tp_schema_add_kind(tp_schema *schema, const char *name, tp_error *error);

/* Returns the first error in setting up the input that this schema is of, so that a playtest can refuse a game whose
 * declarations failed. Its code is TP_OK if there was none. */
TP_API const tp_error *tp_schema_error(const tp_schema *schema);

/* Returns the ticks a second. */
TP_API int tp_schema_tick_rate(const tp_schema *schema);

/* Returns what the pointer does, with the default button filled in. */
TP_API const tp_pointer_desc *tp_schema_pointer(const tp_schema *schema);

/* Returns how many actions there are. */
TP_API int tp_schema_action_count(const tp_schema *schema);

/* Returns the action at `index`, which is its id less 1. The result lasts as long as the schema. */
TP_API const tp_action_info *tp_schema_action(const tp_schema *schema, int index);

/* Returns the action with this name, or NULL with an error that suggests the nearest name. */
TP_API const tp_action_info *tp_schema_find_action(const tp_schema *schema, const char *name, tp_error *error);

/* Returns how many kinds there are. */
TP_API int tp_schema_kind_count(const tp_schema *schema);

/* Returns the name of the kind at `index`. */
TP_API const char *tp_schema_kind_name(const tp_schema *schema, int index);

/* Returns the frame before the first tick: nothing is held, and every action reads its default. */
TP_API tp_frame tp_schema_default_frame(const tp_schema *schema);

/* Returns a number that is equal for two peers when their frames mean the same. Bindings don't count. */
TP_API uint64_t tp_schema_fingerprint(const tp_schema *schema);

/* Reads "villager.2"; a kind alone is its number 0. Returns none, with an error, if the kind isn't declared. */
TP_API tp_target tp_parse_target(const tp_schema *schema, const char *text, tp_error *error);

/* Writes a target's name to `text`. Returns false, leaving it empty, if the kind isn't declared. */
TP_API bool tp_format_target(const tp_schema *schema, tp_target target, char text[TP_TARGET_NAME_SIZE]);

#ifdef __cplusplus
}

inline void tp_schema_set_pointer(tp_schema *schema, const tp_pointer_desc &pointer) {
    tp_schema_set_pointer(schema, &pointer);
}

inline tp_action tp_schema_add_action(tp_schema *schema, const tp_action_info &info, tp_error *error) {
    return tp_schema_add_action(schema, &info, error);
}
#endif

#endif
