/* Devices: the events that an adapter pushes, what the game asks of the platform, and the polled state of controls.
 *
 * A game with a ready adapter needs only the requests (`tp_request_lock` and so on) and, outside its simulation, the
 * polled state. An adapter for a new platform is two calls: `tp_push` for each event, and `tp_get_requests` once a
 * drawn frame.
 *
 * Threads: one thread may call the functions marked "window's thread" while another ticks. All the rest belong to the
 * ticking thread.
 */
#ifndef TICKPOINT_DEVICE_H
#define TICKPOINT_DEVICE_H

#include <tickpoint/base.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct tp_input tp_input;

enum { TP_MAX_PADS = 8, TP_MAX_FINGERS = 10, TP_EVENT_TEXT_SIZE = 20, TP_LABEL_SIZE = 128 };

/* A joystick is any controller with no gamepad layout: a wheel, pedals, a flight stick or an arcade stick. */
enum { TP_MAX_JOYSTICKS = 8, TP_MAX_JOYSTICK_BUTTONS = 128, TP_MAX_JOYSTICK_AXES = 16, TP_MAX_JOYSTICK_HATS = 4 };

/* A set of devices. The pad in seat N is TP_DEVICE_PAD1 << (N - 1), and joysticks go likewise. */
typedef uint32_t tp_devices;

enum {
    TP_DEVICE_PAD1 = 1,
    TP_DEVICE_PADS = 0xff,
    TP_DEVICE_TOUCH = 0x100, /* with the on-screen sticks and buttons */
    TP_DEVICE_KEYBOARD = 0x200,
    TP_DEVICE_MOUSE = 0x400,
    TP_DEVICE_JOYSTICK1 = 0x800,
    TP_DEVICE_JOYSTICKS = 0x7f800,
    TP_DEVICE_ALL = 0x7ffff
};

/* Distances are in design pixels. */
typedef struct tp_tuning {
    float drag_distance TP_INIT;   /* A press that moves further is a drag. Default: 4. */
    float double_distance TP_INIT; /* Greatest distance between the clicks of a double click. Default: 4. */
    int double_ticks TP_INIT;      /* Most ticks between them. Default: 0.4 s, which is 24 at 60 ticks a second. */
    float tap_distance TP_INIT;  /* A finger that moves this far, and as many window points, is no tap. Default: 10. */
    float edge_distance TP_INIT; /* The band in which "mouse.edge" points outwards. Default: 8. */
    float line_pixels TP_INIT;   /* Pixels in one line of the wheel. Default: 16. */
} tp_tuning;

/* By position, as on an Xbox pad: A is the lowest face button on every family. */
typedef enum tp_pad_button {
    TP_PAD_A,
    TP_PAD_B,
    TP_PAD_X,
    TP_PAD_Y,
    TP_PAD_START,
    TP_PAD_BACK,
    TP_PAD_GUIDE,
    TP_PAD_SHOULDER_LEFT,
    TP_PAD_SHOULDER_RIGHT,
    TP_PAD_DPAD_UP,
    TP_PAD_DPAD_DOWN,
    TP_PAD_DPAD_LEFT,
    TP_PAD_DPAD_RIGHT,
    TP_PAD_STICK_LEFT_PRESS,
    TP_PAD_STICK_RIGHT_PRESS,
    TP_PAD_MISC,    /* Share, Capture or the microphone's. From here on, only some pads have them. */
    TP_PAD_PADDLE1, /* upper right, seen from above */
    TP_PAD_PADDLE2, /* upper left */
    TP_PAD_PADDLE3, /* lower right */
    TP_PAD_PADDLE4, /* lower left */
    TP_PAD_TOUCHPAD,
    TP_PAD_BUTTON_COUNT
} tp_pad_button;

/* Sticks run from -1 to 1 with up positive, and triggers from 0 to 1. */
typedef enum tp_pad_axis {
    TP_PAD_LEFT_X,
    TP_PAD_LEFT_Y,
    TP_PAD_RIGHT_X,
    TP_PAD_RIGHT_Y,
    TP_PAD_TRIGGER_LEFT,
    TP_PAD_TRIGGER_RIGHT,
    TP_PAD_AXIS_COUNT
} tp_pad_axis;

typedef enum tp_pad_family { TP_FAMILY_XBOX, TP_FAMILY_PLAYSTATION, TP_FAMILY_NINTENDO } tp_pad_family;

/* A hat is four buttons, so a diagonal has two down. */
typedef enum tp_joystick_part {
    TP_JOYSTICK_BUTTON,
    TP_JOYSTICK_AXIS,
    TP_JOYSTICK_HAT_UP,
    TP_JOYSTICK_HAT_RIGHT,
    TP_JOYSTICK_HAT_DOWN,
    TP_JOYSTICK_HAT_LEFT
} tp_joystick_part;

typedef enum tp_lock { TP_LOCK_FREE, TP_LOCK_CONFINED, TP_LOCK_LOCKED } tp_lock;

typedef enum tp_cursor_shape {
    TP_CURSOR_AUTO, /* an arrow, or a hand over what a click acts on; an adapter is never asked for this */
    TP_CURSOR_ARROW,
    TP_CURSOR_HAND,
    TP_CURSOR_TEXT,
    TP_CURSOR_CROSSHAIR,
    TP_CURSOR_MOVE,
    TP_CURSOR_RESIZE_X,
    TP_CURSOR_RESIZE_Y,
    TP_CURSOR_FORBIDDEN,
    TP_CURSOR_WAIT,
    TP_CURSOR_HIDDEN
} tp_cursor_shape;

typedef enum tp_wheel_unit { TP_WHEEL_LINES, TP_WHEEL_PIXELS } tp_wheel_unit;

typedef enum tp_touch_phase { TP_TOUCH_BEGIN, TP_TOUCH_MOVE, TP_TOUCH_END, TP_TOUCH_CANCEL } tp_touch_phase;

/* Each is followed by the member of `tp_event` that it fills. */
typedef enum tp_event_type {
    TP_EVENT_NONE,
    TP_EVENT_KEY,           /* key */
    TP_EVENT_BUTTON,        /* button */
    TP_EVENT_CURSOR,        /* cursor; it also marks the cursor as inside the window */
    TP_EVENT_LEAVE,         /* the cursor left the window */
    TP_EVENT_MOTION,        /* motion: raw, in device units, y down */
    TP_EVENT_WHEEL,         /* wheel */
    TP_EVENT_TOUCH,         /* touch */
    TP_EVENT_TEXT,          /* text; see `tp_push_text` */
    TP_EVENT_CONNECT,       /* connect */
    TP_EVENT_DISCONNECT,    /* connect.device */
    TP_EVENT_PAD_BUTTON,    /* pad_button */
    TP_EVENT_PAD_AXIS,      /* pad_axis */
    TP_EVENT_FOCUS,         /* focused */
    TP_EVENT_WINDOW,        /* window: its size in physical pixels */
    TP_EVENT_LOCK,          /* lock: what the cursor really is now, after a request or a loss */
    TP_EVENT_LABEL,         /* label: what the player's layout prints on a key; empty for the US label */
    TP_EVENT_SCALE,         /* scale: physical pixels in one window point, such as 2 on a HiDPI display. Default: 1. */
    TP_EVENT_JOYSTICK,      /* joystick; send each axis once on connecting, as that tells where a pedal rests */
    TP_EVENT_GYRO,          /* sensor: degrees a second */
    TP_EVENT_ACCELEROMETER, /* sensor: in any unit, pointing up while the pad is still */
    TP_EVENT_APPLE          /* apple: whether the system is Apple's, for "key.shortcut". Default: as compiled. */
} tp_event_type;

typedef struct tp_key_event {
    uint8_t usage; /* the physical position, as a USB HID usage of page 7 */
    bool down, repeat;
} tp_key_event;

typedef struct tp_button_event {
    uint8_t number; /* TP_MOUSE_LEFT and so on */
    bool down;
} tp_button_event;

typedef struct tp_cursor_event {
    tp_vec2 window; /* physical pixels from the top left */
    tp_vec2 desktop;
} tp_cursor_event;

typedef struct tp_wheel_event {
    float x, y, z; /* right, and away from the player, are positive */
    tp_wheel_unit unit;
    float per_step; /* units in one click of a real wheel; by default 1 line or 120 pixels */
} tp_wheel_event;

typedef struct tp_touch_event {
    tp_touch_phase phase;
    uint32_t id;
    tp_vec2 at; /* physical pixels */
} tp_touch_event;

typedef struct tp_connect_event {
    uint32_t device;   /* the platform's id for the pad while it stays plugged in */
    uint32_t identity; /* what stays the same when it is plugged in again, such as a hash of its GUID; or 0 */
    tp_pad_family family;
    bool joystick; /* it is no pad. Pads and joysticks share one set of ids. */
} tp_connect_event;

typedef struct tp_pad_button_event {
    uint32_t device;
    tp_pad_button button;
    bool down;
} tp_pad_button_event;

typedef struct tp_pad_axis_event {
    uint32_t device;
    tp_pad_axis axis;
    float value;
} tp_pad_axis_event;

typedef struct tp_joystick_event {
    uint32_t device;
    tp_joystick_part part;
    int index;   /* from 0, so "joy.button1" is 0 */
    float value; /* from -1 to 1 for an axis, and else 1 for down */
} tp_joystick_event;

/* A pad's axes are right-handed: x right, y up, and z toward the player. */
typedef struct tp_sensor_event {
    uint32_t device;
    float x, y, z;
    float seconds; /* for which a gyro's rate held */
} tp_sensor_event;

typedef struct tp_lock_event {
    tp_lock state;
    bool refused; /* the platform refused what was asked, and `state` is the fallback */
} tp_lock_event;

typedef struct tp_label_event {
    uint8_t usage;
    char text[8]; /* UTF-8 */
} tp_label_event;

typedef struct tp_event {
    tp_event_type type;
    union {
        tp_key_event key;
        tp_button_event button;
        tp_cursor_event cursor;
        tp_vec2 motion;
        tp_wheel_event wheel;
        tp_touch_event touch;
        char text[TP_EVENT_TEXT_SIZE];
        tp_connect_event connect;
        tp_pad_button_event pad_button;
        tp_pad_axis_event pad_axis;
        bool focused;
        tp_vec2 window;
        tp_lock_event lock;
        tp_label_event label;
        float scale;
        tp_joystick_event joystick;
        tp_sensor_event sensor;
        bool apple;
    };
} tp_event;

/* Queues an event, without a lock. One with a number that isn't finite is ignored. Window's thread. */
TP_API void tp_push(tp_input *input, const tp_event *event);

/* Queues typed UTF-8 of any length, as TP_EVENT_TEXT events of whole characters. Window's thread. */
TP_API void tp_push_text(tp_input *input, const char *text);

typedef struct tp_rumble_request {
    uint32_t serial; /* changes with each request, so that an adapter applies each once; 0 before any */
    uint32_t device;
    float low, high; /* the two motors, from 0 to 1 */
    float seconds;
} tp_rumble_request;

/* What the game wants of the platform. The latest request of each kind wins. */
typedef struct tp_requests {
    uint32_t lock_serial; /* changes with each request, even for the same lock; 0 before any */
    tp_lock lock;
    tp_cursor_shape cursor;
    bool text_entry;
    tp_rumble_request rumble[TP_MAX_PADS];
    bool gyro; /* something binds it. The sensors drain a battery, so they are off otherwise. */
} tp_requests;

/* Returns the requests as they stand. Window's thread. */
TP_API tp_requests tp_get_requests(const tp_input *input);

/* Asks to lock, confine or free the cursor. A lock falls back to confinement, and that to a free cursor and a line in
 * the log. `tp_mouse.lock` says what came of it. */
TP_API void tp_request_lock(tp_input *input, tp_lock lock);

/* Sets the cursor's shape, or hides it. */
TP_API void tp_set_cursor(tp_input *input, tp_cursor_shape shape);

/* Turns text entry on or off. While it is on, keys drive only the actions marked `during_text`. */
TP_API void tp_set_text_entry(tp_input *input, bool on);

/* Rumbles a player's pads, each motor from 0 to 1. */
TP_API void tp_rumble(tp_input *input, int player, float low, float high, float seconds);

/* A control, such as "key.w" or "pad2.stick_left". */
typedef struct tp_control {
    uint16_t code;
    uint8_t seat;      /* 1 to 8, or 0 for any pad or joystick */
    uint32_t identity; /* of the one joystick that it is on, whatever its seat; or 0 */
} tp_control;

/* Returns the control with this name, or a null one with an error that suggests the nearest name. Any thread. */
TP_API tp_control tp_find_control(const char *name, tp_error *error);

/* Returns the control that the event of a key, button, axis or hat is about, or a null one. Any thread. */
TP_API tp_control tp_event_control(const tp_event *event);

/* Returns the event in which a control takes `value`: a key or button goes down unless that is 0. `device` is the id of
 * a pad or joystick. The type is TP_EVENT_NONE for a control that no one event sets, such as "key.ctrl". Any thread. */
TP_API tp_event tp_control_event(tp_control control, float value, uint32_t device);

/* Writes a control's name to `name`, and returns `name`. Any thread. */
TP_API const char *tp_control_name(tp_control control, char name[TP_NAME_SIZE]);

/* Returns whether a control that can be a button is down in this tick, whoever owns the press. */
TP_API bool tp_control_down(const tp_input *input, tp_control control);

/* Returns whether it went down in this tick. */
TP_API bool tp_control_pressed(const tp_input *input, tp_control control);

/* Returns whether it came up in this tick. */
TP_API bool tp_control_released(const tp_input *input, tp_control control);

/* Returns a control's raw value in this tick, with no dead zone: in `x` alone unless it is a vector. */
TP_API tp_vec2 tp_control_value(const tp_input *input, tp_control control);

typedef struct tp_wheel {
    float x, y, z;
} tp_wheel;

typedef struct tp_mouse {
    tp_vec2 position; /* physical pixels from the window's top left; the last one while outside */
    tp_vec2 desktop;
    bool known; /* false before the first event */
    bool inside;
    tp_lock lock;
    bool lock_lost; /* the platform took a lock or confinement away */
    tp_vec2 motion;
    tp_wheel steps;
    tp_wheel pixels;
} tp_mouse;

/* Returns the mouse as of the last tick, with that tick's motion and wheel. */
TP_API tp_mouse tp_get_mouse(const tp_input *input);

/* Takes in the queued events, and returns the mouse as it is now, with the motion and wheel not yet ticked. Nothing is
 * used up. A program that pushes thousands of presses between ticks calls this to keep the queue short. */
TP_API tp_mouse tp_peek_mouse(tp_input *input);

typedef struct tp_pad {
    bool connected;
    tp_pad_family family;
} tp_pad;

/* Returns the pad in `seat`, from 1 to 8. */
TP_API tp_pad tp_get_pad(const tp_input *input, int seat);

typedef struct tp_joystick {
    bool connected;
    uint32_t identity; /* as in "joy@1f2e3d4c.button1". No two that are connected share one. */
} tp_joystick;

/* Returns the joystick in `seat`, from 1 to 8. */
TP_API tp_joystick tp_get_joystick(const tp_input *input, int seat);

/* Returns the UTF-8 typed in the last tick. It lasts until the next. */
TP_API const char *tp_typed_text(const tp_input *input);

/* Returns the window's size in physical pixels: 800 by 600 until an adapter says. */
TP_API tp_vec2 tp_window_size(const tp_input *input);

/* Returns whether the window has the focus. */
TP_API bool tp_has_focus(const tp_input *input);

typedef struct tp_drops {
    uint32_t events;  /* that found the queue full, or text that found no room in its tick */
    uint32_t presses; /* pushed out by four newer ones of the same action or control */
    uint32_t pads;    /* or joysticks, plugged in past the limit */
    uint32_t fingers; /* put down past TP_MAX_FINGERS */
} tp_drops;

/* Returns what has been dropped so far. */
TP_API tp_drops tp_get_drops(const tp_input *input);

#ifdef __cplusplus
}

inline void tp_push(tp_input *input, const tp_event &event) {
    tp_push(input, &event);
}
#endif

#endif
