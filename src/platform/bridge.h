/* What every adapter does alike: it turns a platform's window points into events, and the game's requests into calls.
 *
 * An adapter's struct starts with a tpi_bridge, so a driver's functions cast the bridge to the adapter.
 */
#ifndef TICKPOINT_PLATFORM_BRIDGE_H
#define TICKPOINT_PLATFORM_BRIDGE_H

#include <tickpoint/input.h>

/* An adapter compiles with the game's flags, so it opts out of the warnings that only enforce a house style. */
#if defined(__GNUC__) || defined(__clang__)
#pragma GCC diagnostic ignored "-Waggregate-return"
#pragma GCC diagnostic ignored "-Wbad-function-cast"
#pragma GCC diagnostic ignored "-Wc++-compat"
#pragma GCC diagnostic ignored "-Wdeclaration-after-statement"
#pragma GCC diagnostic ignored "-Wfloat-equal"
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"
#pragma GCC diagnostic ignored "-Wswitch-enum"
#endif

/* Only keys below this usage print a character that depends on the layout. */
enum { TPI_LABELLED_KEYS = 138 };

typedef struct tpi_bridge tpi_bridge;

/* What a platform can be asked. Leave out what it can't do. */
typedef struct tpi_driver {
    /* Puts the cursor in exactly this state, and returns whether the platform agreed. */
    bool (*set_lock)(tpi_bridge *bridge, tp_lock lock);
    void (*set_cursor)(tpi_bridge *bridge, tp_cursor_shape shape);
    void (*set_text_entry)(tpi_bridge *bridge, bool on);
    void (*rumble)(tpi_bridge *bridge, const tp_rumble_request *request);
    bool lock_answers_later; /* and the adapter then calls `tpi_bridge_locked` or `tpi_bridge_poll_lock` */
    /* A clock. Only a platform that passes on the click that brings the focus back gives it, to have that dropped. */
    double (*seconds)(tpi_bridge *bridge);
} tpi_driver;

/* A pad as a platform that is polled shows it. */
typedef struct tpi_pad_state {
    uint32_t buttons; /* a bit for each tp_pad_button */
    float axes[TP_PAD_AXIS_COUNT];
} tpi_pad_state;

typedef struct tpi_joystick_state {
    bool buttons[TP_MAX_JOYSTICK_BUTTONS];
    uint8_t hats[TP_MAX_JOYSTICK_HATS];
    float axes[TP_MAX_JOYSTICK_AXES];
    bool axis_known[TP_MAX_JOYSTICK_AXES];
} tpi_joystick_state;

/* A pad or a joystick. They share one table and one set of ids, so no device can be both. */
typedef struct tpi_controller {
    bool connected, is_joystick;
    uint32_t device, identity;
    tp_pad_family family;
    void *handle; /* the adapter's own */

    /* For a platform on which an axis reads 0 until it is first heard: a bit for each that has, and has left it. */
    uint32_t axes_at_zero, axes_moved;

    tpi_pad_state sent;
    bool senses, sensor_switched_on[2]; /* the gyro and the accelerometer, by the adapter and not by the game */
    uint64_t gyro_stamp;                /* of the last sample, in nanoseconds; or 0 */

    tpi_joystick_state joystick_sent;
    bool told_of_limit;
} tpi_controller;

enum { TPI_MAX_CONTROLLERS = TP_MAX_PADS + TP_MAX_JOYSTICKS };

struct tpi_bridge {
    tp_input *input;
    const tpi_driver *driver;
    tp_requests applied;

    tp_vec2 points, pixels; /* the window's size */
    float scale;
    bool focused;      /* this window has the keyboard */
    bool game_focused; /* this window or another of the game's has it, which is what the input is told */
    double focused_at; /* by the driver's clock */
    bool focus_is_new; /* it came back since the last update */
    bool expects_focus_click;

    tp_vec2 cursor;   /* in points; it stays put while locked */
    tp_event outside; /* a position beyond the window that isn't sent yet */
    bool inside;
    bool may_jump;         /* the next motion may be measured from a stale position */
    double last_x, last_y; /* for `tpi_bridge_position` */
    bool has_last;
    tp_lock lock;
    tp_lock asked; /* what the platform last agreed to, which may still be on its way */
    bool lock_refused;

    /* The adapter sets these two where its platform passes on the system's habits. */
    bool alt_gr_adds_ctrl;  /* Windows presses Left Ctrl just before AltGr */
    bool caps_lock_toggles; /* macOS holds Caps Lock down while its light is on */
    bool ctrl_waits;        /* a press of Left Ctrl isn't sent yet, as AltGr may follow */
    bool ctrl_repeats;
    uint32_t labels[TPI_LABELLED_KEYS]; /* the characters sent, or 0 for the US label */

    tpi_controller controllers[TPI_MAX_CONTROLLERS];
    bool told_of_no_room[2]; /* for a pad and for a joystick, since one last left */
};

/* Returns a zeroed adapter of `size` bytes, or NULL if the input has an error or memory runs out. */
void *tpi_bridge_open(tp_input *input, size_t size, const tpi_driver *driver);

/* Keeps a reason for not attaching as the input's error, and returns NULL. */
void *tpi_bridge_refuse(tp_input *input, const char *place, const char *reason);

/* Releases every control, disconnects the controllers, and undoes the lock and text entry. */
void tpi_bridge_stop(tpi_bridge *bridge);

/* Frees the adapter. */
void tpi_bridge_free(tpi_bridge *bridge);

/* Applies each request that is new since the last call. */
void tpi_bridge_update(tpi_bridge *bridge);

/* Reports what the cursor's state has become. */
void tpi_bridge_locked(tpi_bridge *bridge, tp_lock lock, bool refused);

/* For a platform that tells of a lock only when asked: says, after each update, whether the cursor is locked. */
void tpi_bridge_poll_lock(tpi_bridge *bridge, bool locked);

/* Says that another window of the same game has gained or lost the focus. Pads go on working while it has it. */
void tpi_bridge_sibling_focus(tpi_bridge *bridge, bool focused);

/* `scale` is the display's, for a platform that measures windows in pixels. At 0 it is the pixels in a point. */
void tpi_bridge_resize(tpi_bridge *bridge, tp_vec2 points, tp_vec2 pixels, float scale);

void tpi_bridge_focus(tpi_bridge *bridge, bool focused);
void tpi_bridge_key(tpi_bridge *bridge, int usage, bool down, bool repeat);
void tpi_bridge_button(tpi_bridge *bridge, int number, bool down);
void tpi_bridge_motion(tpi_bridge *bridge, tp_vec2 motion);
void tpi_bridge_wheel(tpi_bridge *bridge, float right, float away);
void tpi_bridge_leave(tpi_bridge *bridge);

/* `at` is from the window's corner, and `corner` from the desktop's, both in points. */
void tpi_bridge_cursor(tpi_bridge *bridge, tp_vec2 at, tp_vec2 corner);

/* For a platform that gives no motion, only positions, which are unbounded under a lock: sends cursor and motion. */
void tpi_bridge_position(tpi_bridge *bridge, double x, double y, tp_vec2 corner);

/* Says where such a platform has the cursor now. If no event brought it there, it was warped, and that is no motion. */
void tpi_bridge_warp(tpi_bridge *bridge, double x, double y);

/* `at` is in points. */
void tpi_bridge_touch(tpi_bridge *bridge, tp_touch_phase phase, uint64_t finger, tp_vec2 at);

/* Sends a typed character. */
void tpi_bridge_character(tpi_bridge *bridge, uint32_t character);

/* As `tpi_bridge_label`, from the first character of UTF-8 that may be NULL. */
void tpi_bridge_label_text(tpi_bridge *bridge, int usage, const char *text);

/* Sends the character that the layout prints on a key, if that is news. Any other key or code is ignored. */
void tpi_bridge_label(tpi_bridge *bridge, int usage, uint32_t character);

/* Returns the connected pad or joystick with this id, or NULL. */
tpi_controller *tpi_controller_find(tpi_bridge *bridge, uint32_t device);

/* Each returns only a controller of its own kind. */
tpi_controller *tpi_pad_find(tpi_bridge *bridge, uint32_t device);
tpi_controller *tpi_joystick_find(tpi_bridge *bridge, uint32_t device);

/* Returns the new controller, or NULL if it is connected already or there is no room. */
tpi_controller *tpi_controller_connect(tpi_bridge *bridge, tp_connect_event connect);

void tpi_controller_disconnect(tpi_bridge *bridge, tpi_controller *controller);

/* For a platform that is polled: connects, keeps or disconnects the controller in a slot, and returns it or NULL.
 * `name` is NULL for an empty slot, and `guid` may be. */
tpi_controller *tpi_controller_poll(tpi_bridge *bridge, uint32_t slot, const char *name, const char *guid,
                                    bool is_joystick);

/* Sends whatever differs from what was sent last. Losing focus forgets that, so a held stick is heard again. */
void tpi_pad_send(tpi_bridge *bridge, tpi_controller *pad, const tpi_pad_state *state);

/* Each sends a joystick's control if that is news, which an axis's first position is, and again after a loss of focus.
 * A hat has a bit each for up, right, down and left, from the lowest. `joystick` may be NULL. */
void tpi_joystick_button(tpi_bridge *bridge, tpi_controller *joystick, int index, bool down);
void tpi_joystick_axis(tpi_bridge *bridge, tpi_controller *joystick, int index, float position);
void tpi_joystick_hat(tpi_bridge *bridge, tpi_controller *joystick, int index, unsigned directions);

/* Returns whether a listed joystick is only a phone's sensor or a part of a pad. `name` may be NULL. */
bool tpi_is_false_joystick(const char *name);

/* Returns a controller's identity from two texts that outlast its plug, either of which may be NULL. */
uint32_t tpi_controller_identity(const char *model, const char *serial);

/* Returns the family that a pad's name, or its USB vendor in that name, suggests. `name` may be NULL. */
tp_pad_family tpi_pad_family(const char *name);

#endif
