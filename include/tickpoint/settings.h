/* A player's settings for comfort and accessibility, and saving them: sensitivity, inverted look, the deadzone, toggle
 * in place of hold, and slower timing.
 *
 *     tp_setting_desc speed = {.action = look.action, .devices = TP_DEVICE_MOUSE, .setting = TP_SETTING_SENSITIVITY};
 *     tp_set_setting(input, &speed, 2, NULL);
 *     tp_list_changes(input, 0, write_line, file, NULL);   // "settings.look.mouse.sensitivity", "2"
 *
 * Settings are separate from bindings, so they survive remapping and `tp_reset_bindings`. A call that fails changes
 * nothing.
 *
 * `tp_list_changes` and `tp_apply_changes` save and load both settings and bindings, as names and values for your own
 * configuration file. To use a JSON file instead, see json.h.
 *
 * Threads: call these functions on the thread that calls `tp_tick`.
 */
#ifndef TICKPOINT_SETTINGS_H
#define TICKPOINT_SETTINGS_H

#include <tickpoint/rebind.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A setting that is on or off has the value 1 or 0. */
typedef enum tp_setting {
    TP_SETTING_SENSITIVITY, /* Multiplies each binding's `scale`, by 0.01 to 100. Default: 1. */
    TP_SETTING_INVERT_X,    /* Inverts an axis, or a vector's x. Default: 0. */
    TP_SETTING_INVERT_Y,    /* Inverts a vector's y. Default: 0. */
    TP_SETTING_DEAD_ZONE,   /* Replaces each binding's deadzone, with 0 to 0.95. Default: as declared. */
    TP_SETTING_TOGGLE,      /* 1 makes a button toggle, and 0 hold. Other timing is kept. Default: as declared. */
    TP_SETTING_TIMING       /* Multiplies all of a player's timing windows, by 0.25 to 8. Default: 1. */
} tp_setting;

/* Selects one setting. */
typedef struct tp_setting_desc {
    int player TP_INIT;       /* Default: 0. */
    tp_action action TP_INIT; /* Leave it null for TP_SETTING_TIMING. */
    /* Each kind of device has its own settings, and all gamepads are one kind. Default: every kind. */
    tp_devices devices TP_INIT;
    tp_setting setting TP_INIT;
} tp_setting_desc;

typedef struct tp_setting_value {
    float value; /* The current value. */
    float usual; /* The default: what it would be if the player hadn't set it. */
    /* Whether to offer it in an options menu. Mouse sensitivity is relevant, for example, but not the sensitivity of a
     * stick that only walks at up to full speed. */
    bool relevant;
} tp_setting_value;

/* Returns a setting. If `devices` has several kinds, it uses the first on which the action is bound. */
TP_API tp_setting_value tp_get_setting(const tp_input *input, const tp_setting_desc *which);

/* Changes a setting, from the next tick. A held action stays held, except that TP_SETTING_TOGGLE releases it. Returns
 * false if the value is out of range, or the setting doesn't apply to the action's type. */
TP_API bool tp_set_setting(tp_input *input, const tp_setting_desc *which, float value, tp_error *error);

/* Restores the default settings of an action, or all of a player's if `action` is null. It fails only when called from
 * a callback during a tick. */
TP_API bool tp_reset_settings(tp_input *input, int player, tp_action action, tp_error *error);

/* One binding or setting that a player has changed, such as the name "bindings.jump" with the value "key.j | pad.a".
 * Each is one line of UTF-8, and doesn't depend on the locale. */
typedef struct tp_change {
    const char *name, *value;
} tp_change;

/* For saving: calls `each` for every binding and setting that a player has changed. The strings are valid only during
 * the callback. Returns false if memory runs out, in which case the list is incomplete. */
TP_API bool tp_list_changes(const tp_input *input, int player, void (*each)(void *user, tp_change change), void *user,
                            tp_error *error);

/* For loading: resets a player's bindings and settings to the defaults, and applies `count` changes. A change that is
 * unknown, out of range or `fixed` is skipped with a warning in the input's log. The warning starts with `source`, such
 * as the file's name, which may be NULL. */
TP_API bool tp_apply_changes(tp_input *input, int player, const tp_change *changes, int count, const char *source,
                             tp_error *error);

typedef enum tp_change_fate {
    TP_CHANGE_UNDERSTOOD, /* Loading skips none of it. Drop it, as the new list replaces it. */
    TP_CHANGE_KEEP,       /* Loading skips some of it, but it matches what the player has. Save it, not the new one. */
    TP_CHANGE_OUTDATED    /* Loading skips some of it, and the player has since changed it. Drop it. */
} tp_change_fate;

/* Says what to do with a line of the old file when you save again, so that you don't lose what another version of your
 * game wrote there. */
TP_API tp_change_fate tp_review_change(const tp_input *input, int player, tp_change change);

#ifdef __cplusplus
}

inline tp_setting_value tp_get_setting(const tp_input *input, const tp_setting_desc &which) {
    return tp_get_setting(input, &which);
}

inline bool tp_set_setting(tp_input *input, const tp_setting_desc &which, float value, tp_error *error) {
    return tp_set_setting(input, &which, value, error);
}
#endif

#endif
