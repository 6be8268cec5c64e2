/* The schema describes the layout of a frame: the actions' names and types, the kinds, the tick rate and the pointer's
 * settings. It has nothing about devices or bindings.
 *
 *     const tp_schema *schema = tp_input_schema(input);
 *     size_t size = tp_pack(schema, &frame, NULL, bytes);
 *
 * A game gets its schema from its input, and passes it to packing, replays and playtests. Only a program with no
 * `tp_input`, such as a replay tool, builds one itself. Lookups by name ignore letter case and surrounding spaces.
 *
 * Threads: any number of threads may read a schema while nothing changes it. Declaring an action or a kind changes the
 * input's schema.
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
    TP_MAX_BITS = 11,                       /* The most for `tp_action_info.bits`. */
    TP_TARGET_NAME_SIZE = TP_NAME_SIZE + 12 /* Room for a kind's name, a dot and a number. */
};

typedef struct tp_schema tp_schema;

typedef enum tp_type { TP_TYPE_BUTTON, TP_TYPE_AXIS, TP_TYPE_VEC2, TP_TYPE_POSITION, TP_TYPE_CUSTOM } tp_type;

/* What a click in the world is for. Every mode but TP_CLICK_NONE puts clicks in the frame, and they differ only to the
 * click-to-move helpers of walk.h. If you handle clicks yourself, use TP_CLICK_SELECT. */
typedef enum tp_click_mode { TP_CLICK_NONE, TP_CLICK_WALK, TP_CLICK_USE, TP_CLICK_SELECT } tp_click_mode;

/* Bits for `tp_pointer_desc.button_mask`. For any other mouse button up to 31, use 1 << its number. */
enum { TP_MASK_LEFT = 1 << TP_MOUSE_LEFT, TP_MASK_RIGHT = 1 << TP_MOUSE_RIGHT, TP_MASK_MIDDLE = 1 << TP_MOUSE_MIDDLE };

/* What the pointer (the mouse, a finger or a gamepad's cursor) puts in frames. Default: nothing. See pointer.h. */
typedef struct tp_pointer_desc {
    bool aim TP_INIT;             /* Every frame has the world position under the cursor, in `point`. */
    tp_click_mode click TP_INIT;  /* Default: TP_CLICK_NONE. */
    uint32_t button_mask TP_INIT; /* The buttons that click and drag. Default: TP_MASK_LEFT. */
    bool hover TP_INIT;           /* Every frame has the thing under the cursor, in `hover`. */
    bool drag TP_INIT;            /* A press that moves is a drag. A click then comes on release. */
} tp_pointer_desc;

typedef struct tp_action_info {
    const char *name;
    tp_type type;
    const char *type_name; /* "button", "axis", "vec2", "position", or the name of a custom type. */
    int count;             /* How many numbers its value has. A button has 0, or 1 if its default is true. */
    int32_t default_value[TP_MAX_NUMBERS]; /* In fixed point. */
    tp_action action;
    int directions; /* 4 or 8 for a vector that is snapped to that many directions, otherwise 0. */
    int bits;       /* 2 to 11 if rollback.h quantizes its numbers, which then lie within ±1; otherwise 0. */
} tp_action_info;

/* Creates an empty schema with a tick rate of 60, or returns NULL when out of memory. `allocator` may be NULL. */
TP_API tp_schema *tp_schema_create(const tp_allocator *allocator, tp_error *error);

/* Frees a schema from `tp_schema_create`. `schema` may be NULL. */
TP_API void tp_schema_destroy(tp_schema *schema);

/* Sets the tick rate. Returns false unless it is from 1 to TP_MAX_TICK_RATE. */
TP_API bool tp_schema_set_tick_rate(tp_schema *schema, int tick_rate, tp_error *error);

/* Sets what the pointer puts in frames. */
TP_API void tp_schema_set_pointer(tp_schema *schema, const tp_pointer_desc *pointer);

/* Adds an action and returns its handle, or a null handle with an error. `type_name` and `count` are used only for
 * TP_TYPE_CUSTOM. Of `info->action` only `local` is used, which must be the same for all the actions of a schema. */
TP_API tp_action tp_schema_add_action(tp_schema *schema, const tp_action_info *info, tp_error *error);

/* Adds a kind and returns it, or a null kind with an error. */
TP_API tp_kind tp_schema_add_kind(tp_schema *schema, const char *name, tp_error *error);

/* Returns the `tp_input_error` of the input that owns this schema, so that a playtest can refuse a game whose
 * declarations failed. Its code is TP_OK if there was no error. */
TP_API const tp_error *tp_schema_error(const tp_schema *schema);

/* Returns the tick rate, in ticks a second. */
TP_API int tp_schema_tick_rate(const tp_schema *schema);

/* Returns the pointer's settings, with the default `button_mask` filled in. */
TP_API const tp_pointer_desc *tp_schema_pointer(const tp_schema *schema);

/* Returns how many actions there are. */
TP_API int tp_schema_action_count(const tp_schema *schema);

/* Returns the action at `index`, which is its ID minus 1. The schema owns the result. */
TP_API const tp_action_info *tp_schema_action(const tp_schema *schema, int index);

/* Looks up an action by name. It returns NULL with an error that suggests the nearest name. */
TP_API const tp_action_info *tp_schema_find_action(const tp_schema *schema, const char *name, tp_error *error);

/* Returns how many kinds there are. */
TP_API int tp_schema_kind_count(const tp_schema *schema);

/* Returns the name of the kind at `index`, from 0. The schema owns the string. */
TP_API const char *tp_schema_kind_name(const tp_schema *schema, int index);

/* Returns a neutral frame, as before the first tick: nothing is held, and every action has its default value. */
TP_API tp_frame tp_schema_default_frame(const tp_schema *schema);

/* Returns a hash of the schema. Compare it when network peers connect: if it is equal, their frames mean the same.
 * Bindings don't affect it. */
TP_API uint64_t tp_schema_fingerprint(const tp_schema *schema);

/* Parses a target such as "villager.2". A kind alone means number 0. It returns an empty target with an error if the
 * kind isn't declared. */
TP_API tp_target tp_parse_target(const tp_schema *schema, const char *text, tp_error *error);

/* Writes a target as text, such as "villager.2". It returns false and an empty string if the kind isn't declared. */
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
