/* A player's settings, for comfort and accessibility: sensitivity, inversion, the deadzone, toggle in place of hold,
 * and slower timing. And saving them with the bindings, as names and values for a game's own configuration file.
 *
 *     tp_setting_desc speed = {.action = look.action, .devices = TP_DEVICE_MOUSE, .setting = TP_SETTING_SENSITIVITY};
 *     tp_set_setting(input, &speed, 2, NULL);
 *     tp_list_changes(input, 0, write_line, file, NULL);   // "settings.look.mouse.sensitivity", "2"
 *
 * Settings stand apart from the bindings, so they outlive rebinding and its reset. A call that fails changes nothing.
 * Every function here belongs to the ticking thread.
 */
#ifndef TICKPOINT_SETTINGS_H
#define TICKPOINT_SETTINGS_H

#include <tickpoint/rebind.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A setting that is on or off is 1 or 0. */
typedef enum tp_setting {
    TP_SETTING_SENSITIVITY, /* From 0.01 to 100. It multiplies each binding's own scale. */
    TP_SETTING_INVERT_X,    /* Of an axis or a vector. */
    TP_SETTING_INVERT_Y,    /* Of a vector. */
    TP_SETTING_DEAD_ZONE,   /* From 0 to 0.95, in place of each binding's own. */
    TP_SETTING_TOGGLE,      /* Of a button: each press flips it. Bindings with other timing keep that. */
    TP_SETTING_TIMING       /* Of the player, with no action: from 0.25 to 8 times every timing window. */
} tp_setting;

typedef struct tp_setting_desc {
    int player TP_INIT;
    tp_action action TP_INIT;
    /* Each kind of device has its own settings, and all pads are one kind. Default: every kind. */
    tp_devices devices TP_INIT;
    tp_setting setting TP_INIT;
} tp_setting_desc;

typedef struct tp_setting_value {
    float value;   /* in force */
    float usual;   /* what it would be, had the player not set it */
    bool relevant; /* worth a row: the mouse's sensitivity is, but not that of a stick that walks at up to full speed */
} tp_setting_value;

/* Returns a setting. Of several kinds of device, it is that of the first that the action is bound on. */
TP_API tp_setting_value tp_get_setting(const tp_input *input, const tp_setting_desc *which);

/* Changes a setting from the next tick. Only TP_SETTING_TOGGLE releases the action. Returns false for a value that is
 * out of range, or a setting that the action's type doesn't have. */
TP_API bool tp_set_setting(tp_input *input, const tp_setting_desc *which, float value, tp_error *error);

/* Puts back the usual settings of an action, or all of the player's if it is null. It can't fail outside a tick. */
TP_API bool tp_reset_settings(tp_input *input, int player, tp_action action, tp_error *error);

/* One thing that a player has changed, such as "bindings.jump" and "key.j | pad.a". Both are one line of UTF-8, the
 * same under any locale. */
typedef struct tp_change {
    const char *name, *value;
} tp_change;

/* Calls `each` for every binding and setting that a player has changed. The strings last for that call. Returns false
 * if memory runs out, and the list is then not whole. */
TP_API bool tp_list_changes(const tp_input *input, int player, void (*each)(void *user, tp_change change), void *user,
                            tp_error *error);

/* Gives a player the declared bindings and the usual settings, with these changes. What is unknown, out of range or
 * fixed is skipped, with a line in the input's log that starts with `source`, such as a file's name, or NULL. */
TP_API bool tp_apply_changes(tp_input *input, int player, const tp_change *changes, int count, const char *source,
                             tp_error *error);

typedef enum tp_change_fate {
    TP_CHANGE_UNDERSTOOD, /* nothing in it would be skipped, so the new list replaces it */
    TP_CHANGE_KEEP,       /* something would, but it still gives what the player has, so save it in place of the new */
    TP_CHANGE_OUTDATED    /* something would, and the player has changed that since */
} tp_change_fate;

/* Says what to do with a saved change when saving again, so as not to lose what another version of the game wrote. */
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
