/* Devices: pointer lock, the cursor, rumble, text input, the raw state of each control, and the events that adapters
 * push.
 *
 *     tp_request_lock(input, TP_LOCK_LOCKED);   // relative mouse mode, for mouse look
 *     tp_rumble(input, 0, 0.8f, 0.2f, 0.25f);
 *     if (tp_control_pressed(input, tp_find_control("key.f3", NULL))) toggle_debug_overlay();
 *
 * A game reads most input as actions (action.h). The raw state here ignores bindings, contexts and UI, and isn't
 * recorded, so keep it out of a simulation that should replay.
 *
 * A gamepad ("pad" in names) is a controller with the standard layout. A joystick is any other controller: a wheel,
 * pedals, a flight stick or an arcade stick. Both are hot-plugged, and each gets a "seat": a number from 1 to 8 that it
 * keeps while it is connected.
 *
 * To write an adapter for a new platform, call `tp_push` for each event, and apply `tp_get_requests` once in each drawn
 * frame.
 *
 * Threads: call these functions on the thread that calls `tp_tick`, unless their comments say otherwise. One other
 * thread, which is usually the window's, may push events and read requests at the same time.
 */
#ifndef TICKPOINT_DEVICE_H
#define TICKPOINT_DEVICE_H

#include <tickpoint/base.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct tp_input tp_input;

enum { TP_MAX_PADS = 8, TP_MAX_FINGERS = 10, TP_EVENT_TEXT_SIZE = 20, TP_LABEL_SIZE = 128 };

/* How many joysticks can be connected, and how many buttons, axes and hats of each are read. */
enum { TP_MAX_JOYSTICKS = 8, TP_MAX_JOYSTICK_BUTTONS = 128, TP_MAX_JOYSTICK_AXES = 16, TP_MAX_JOYSTICK_HATS = 4 };

/* A set of devices, as TP_DEVICE_ bits. The gamepad in seat N is TP_DEVICE_PAD1 << (N - 1), and the joystick in seat N
 * is TP_DEVICE_JOYSTICK1 << (N - 1). */
typedef uint32_t tp_devices;

enum {
    TP_DEVICE_PAD1 = 1,
    TP_DEVICE_PADS = 0xff,
    TP_DEVICE_TOUCH = 0x100, /* Includes on-screen sticks and buttons. */
    TP_DEVICE_KEYBOARD = 0x200,
    TP_DEVICE_MOUSE = 0x400,
    TP_DEVICE_JOYSTICK1 = 0x800,
    TP_DEVICE_JOYSTICKS = 0x7f800,
    TP_DEVICE_ALL = 0x7ffff
};

/* Thresholds for the mouse and for touch. Distances are in design pixels, a view's virtual resolution (view.h). */
typedef struct tp_tuning {
    float drag_distance TP_INIT;   /* A press that moves further than this is a drag. Default: 4. */
    float double_distance TP_INIT; /* Greatest distance between the clicks of a double click. Default: 4. */
    int double_ticks TP_INIT;      /* Most ticks between those clicks. Default: 0.4 s, or 24 at 60 ticks a second. */
    /* Touch slop: a finger that moves this far, both in design pixels and in window points, isn't a tap. Default:
     * 10. */
    float tap_distance TP_INIT;
    float edge_distance TP_INIT; /* Width of the border that triggers "mouse.edge", for edge scrolling. Default: 8. */
    float line_pixels TP_INIT;   /* Pixels scrolled by one line of the wheel. Default: 16. */
} tp_tuning;

/* Gamepad buttons, named by their position on an Xbox controller: A is the bottom face button on every gamepad. */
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
    TP_PAD_MISC,    /* Share, Capture or Mute. Only some gamepads have this button and those after it. */
    TP_PAD_PADDLE1, /* Upper right, seen from above. */
    TP_PAD_PADDLE2, /* Upper left. */
    TP_PAD_PADDLE3, /* Lower right. */
    TP_PAD_PADDLE4, /* Lower left. */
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

/* Decides the labels and glyphs in a gamepad's prompts. */
typedef enum tp_pad_family { TP_FAMILY_XBOX, TP_FAMILY_PLAYSTATION, TP_FAMILY_NINTENDO } tp_pad_family;

/* A hat switch is reported as four buttons, so a diagonal has two of them down. */
typedef enum tp_joystick_part {
    TP_JOYSTICK_BUTTON,
    TP_JOYSTICK_AXIS,
    TP_JOYSTICK_HAT_UP,
    TP_JOYSTICK_HAT_RIGHT,
    TP_JOYSTICK_HAT_DOWN,
    TP_JOYSTICK_HAT_LEFT
} tp_joystick_part;

/* Pointer lock. A confined cursor stays inside the window. A locked one is hidden and doesn't move (relative mouse
 * mode). "mouse.motion" works in all three states. */
typedef enum tp_lock { TP_LOCK_FREE, TP_LOCK_CONFINED, TP_LOCK_LOCKED } tp_lock;

typedef enum tp_cursor_shape {
    TP_CURSOR_AUTO, /* The default: an arrow, or a hand over what is clickable. Adapters never see this value. */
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

/* Each comment starts with the member of `tp_event` that holds the event's data. */
typedef enum tp_event_type {
    TP_EVENT_NONE,
    TP_EVENT_KEY,           /* `key` */
    TP_EVENT_BUTTON,        /* `button`: a mouse button. */
    TP_EVENT_CURSOR,        /* `cursor`: it also marks the cursor as inside the window. */
    TP_EVENT_LEAVE,         /* No data: the cursor left the window. */
    TP_EVENT_MOTION,        /* `motion`: raw mouse motion, in device units with y down. */
    TP_EVENT_WHEEL,         /* `wheel` */
    TP_EVENT_TOUCH,         /* `touch` */
    TP_EVENT_TEXT,          /* `text`: send it with `tp_push_text`. */
    TP_EVENT_CONNECT,       /* `connect`: a gamepad or joystick was plugged in. */
    TP_EVENT_DISCONNECT,    /* `connect.device` */
    TP_EVENT_PAD_BUTTON,    /* `pad_button` */
    TP_EVENT_PAD_AXIS,      /* `pad_axis` */
    TP_EVENT_FOCUS,         /* `focused` */
    TP_EVENT_WINDOW,        /* `window`: its size in physical pixels. */
    TP_EVENT_LOCK,          /* `lock`: the real state of pointer lock, after a request or a loss. */
    TP_EVENT_LABEL,         /* `label`: what a key shows in the player's keyboard layout. */
    TP_EVENT_SCALE,         /* `scale`: physical pixels in a window point, such as 2 on HiDPI. Default: 1. */
    TP_EVENT_JOYSTICK,      /* `joystick`: also send each axis on connecting, to show where a pedal rests. */
    TP_EVENT_GYRO,          /* `sensor`: in degrees a second. */
    TP_EVENT_ACCELEROMETER, /* `sensor`: in any unit. It points up while the gamepad is still. */
    TP_EVENT_APPLE          /* `apple`: whether "key.shortcut" is Cmd. Default: true if compiled for Apple. */
} tp_event_type;

typedef struct tp_key_event {
    uint8_t usage; /* The scancode: the key's physical position, as a USB HID usage of page 7. */
    bool down, repeat;
} tp_key_event;

typedef struct tp_button_event {
    uint8_t number; /* TP_MOUSE_LEFT and so on. */
    bool down;
} tp_button_event;

typedef struct tp_cursor_event {
    tp_vec2 window; /* In physical pixels from the window's top left. */
    tp_vec2 desktop;
} tp_cursor_event;

typedef struct tp_wheel_event {
    float x, y, z; /* Right, and away from the player, are positive. */
    tp_wheel_unit unit;
    float per_step; /* Units in one notch of the wheel. Default: 1 line or 120 pixels. */
} tp_wheel_event;

typedef struct tp_touch_event {
    tp_touch_phase phase;
    uint32_t id;
    tp_vec2 at; /* In physical pixels. */
} tp_touch_event;

typedef struct tp_connect_event {
    uint32_t device;   /* The platform's ID for the device while it is plugged in. */
    uint32_t identity; /* An ID that survives unplugging, such as a hash of its GUID; or 0. */
    tp_pad_family family;
    bool joystick; /* It is a joystick, not a gamepad. The two share one set of `device` IDs. */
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
    int index;   /* From 0, so "joy.button1" is 0. */
    float value; /* From -1 to 1 for an axis. For a button or a hat, 1 is down and 0 is up. */
} tp_joystick_event;

/* A reading of a gamepad's motion sensor. The axes are right-handed: x right, y up, and z toward the player. */
typedef struct tp_sensor_event {
    uint32_t device;
    float x, y, z;
    float seconds; /* For a gyro: the time that this reading covers. */
} tp_sensor_event;

typedef struct tp_lock_event {
    tp_lock state;
    bool refused; /* The platform refused the request, and `state` is the fallback. */
} tp_lock_event;

typedef struct tp_label_event {
    uint8_t usage;
    char text[8]; /* UTF-8. Leave it empty for the US label. */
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

/* Copies an event into the input's lock-free queue. An event with a NaN or an infinity is ignored. One thread may push
 * while another ticks. */
TP_API void tp_push(tp_input *input, const tp_event *event);

/* Queues typed UTF-8 text of any length, split into TP_EVENT_TEXT events between characters. Call it on the thread that
 * calls `tp_push`. */
TP_API void tp_push_text(tp_input *input, const char *text);

typedef struct tp_rumble_request {
    uint32_t serial; /* Changes with each request, so that an adapter applies it once. It is 0 before the first. */
    uint32_t device;
    float low, high; /* The low- and high-frequency motors, from 0 to 1. */
    float seconds;
} tp_rumble_request;

/* What the game wants the platform to do. The latest request of each kind replaces earlier ones. */
typedef struct tp_requests {
    uint32_t lock_serial; /* Changes with each request, even a repeated one. It is 0 before the first. */
    tp_lock lock;
    tp_cursor_shape cursor;
    bool text_entry;
    tp_rumble_request rumble[TP_MAX_PADS]; /* By seat, from 0. */
    bool gyro; /* Turn the motion sensors on. They drain the battery, so this is set only while one is bound. */
} tp_requests;

/* Returns the current requests. The thread that pushes events may call it while another ticks. */
TP_API tp_requests tp_get_requests(const tp_input *input);

/* Requests pointer lock (mouse capture), or confines or frees the cursor. If the platform refuses a lock, the cursor is
 * confined. If it refuses that too, the cursor stays free and a warning is logged. `tp_mouse.lock` has the result. A
 * lock that is lost, as on Alt-Tab, stays lost until you request it again. */
TP_API void tp_request_lock(tp_input *input, tp_lock lock);

/* Sets the cursor's shape, or hides it. Default: TP_CURSOR_AUTO. */
TP_API void tp_set_cursor(tp_input *input, tp_cursor_shape shape);

/* Turns text input on or off, as for a chat box. Read the text with `tp_typed_text`. While it is on, keys trigger only
 * the actions declared `during_text`. Default: off. */
TP_API void tp_set_text_entry(tp_input *input, bool on);

/* Vibrates a player's gamepads for `seconds`, replacing any earlier rumble. `low` and `high` are the strengths of the
 * low- and high-frequency motors, from 0 to 1. */
TP_API void tp_rumble(tp_input *input, int player, float low, float high, float seconds);

/* A handle to a control, such as "key.w" or "pad2.stick_left". Get one from `tp_find_control`. */
typedef struct tp_control {
    uint16_t code;     /* 0 in a null handle. */
    uint8_t seat;      /* From 1 to 8, or 0 for any gamepad or joystick. */
    uint32_t identity; /* Selects one particular joystick, whatever its seat; or 0. */
} tp_control;

/* Looks up a control by name. It returns a null handle with an error that suggests the nearest name. Any thread may
 * call it. */
TP_API tp_control tp_find_control(const char *name, tp_error *error);

/* Returns the control of a key, button, axis or hat event, or a null handle for other events. Any thread may call
 * it. */
TP_API tp_control tp_event_control(const tp_event *event);

/* Builds the event that sets a control to `value`. A key or button goes down unless `value` is 0. `device` is the ID of
 * a gamepad or joystick. The type is TP_EVENT_NONE if no single event sets the control, as with "key.ctrl". Any thread
 * may call it. */
TP_API tp_event tp_control_event(tp_control control, float value, uint32_t device);

/* Writes a control's name to `name`, and returns `name`. Any thread may call it. */
TP_API const char *tp_control_name(tp_control control, char name[TP_NAME_SIZE]);

/* Returns whether a key, a button or another control that can act as one is down in this tick, even if UI or a context
 * consumed the press. */
TP_API bool tp_control_down(const tp_input *input, tp_control control);

/* Returns whether a control went down in this tick. */
TP_API bool tp_control_pressed(const tp_input *input, tp_control control);

/* Returns whether a control came up in this tick. */
TP_API bool tp_control_released(const tp_input *input, tp_control control);

/* Returns a control's raw value in this tick, with no deadzone. Unless the control is a vector, the value is in `x`. */
TP_API tp_vec2 tp_control_value(const tp_input *input, tp_control control);

typedef struct tp_wheel {
    float x, y, z;
} tp_wheel;

typedef struct tp_mouse {
    tp_vec2 position; /* In physical pixels from the window's top left. It stays put while the cursor is outside. */
    tp_vec2 desktop;  /* The cursor's position on the desktop. */
    bool known;       /* False until the platform first reports a position. */
    bool inside;      /* The cursor is inside the window. */
    tp_lock lock;     /* The real state of pointer lock, which may differ from the request. */
    bool lock_lost;   /* In this tick the platform took pointer lock or confinement away, as on Alt-Tab. */
    tp_vec2 motion;   /* Raw relative motion, in device units with y down. */
    tp_wheel steps;   /* The wheel, in notches. */
    tp_wheel pixels;  /* The wheel, in pixels, for smooth scrolling. */
} tp_mouse;

/* Returns the mouse's state at the last tick, with the motion and scrolling of that tick. */
TP_API tp_mouse tp_get_mouse(const tp_input *input);

/* Processes the queued events and returns the mouse's state now, with the motion and scrolling since the last tick. The
 * next tick still gets all of it. If you push thousands of presses between ticks, call this to keep the queue from
 * filling. */
TP_API tp_mouse tp_peek_mouse(tp_input *input);

typedef struct tp_pad {
    bool connected;
    tp_pad_family family;
} tp_pad;

/* Returns the state of the gamepad in `seat`, from 1 to 8. */
TP_API tp_pad tp_get_pad(const tp_input *input, int seat);

typedef struct tp_joystick {
    bool connected;
    uint32_t identity; /* As in "joy@1f2e3d4c.button1". It is unique among the connected joysticks. */
} tp_joystick;

/* Returns the state of the joystick in `seat`, from 1 to 8. */
TP_API tp_joystick tp_get_joystick(const tp_input *input, int seat);

/* Returns the text typed in the last tick, as UTF-8. The input owns the string, which is valid until the next tick. */
TP_API const char *tp_typed_text(const tp_input *input);

/* Returns the window's size in physical pixels. It is 800 by 600 until an adapter reports it. */
TP_API tp_vec2 tp_window_size(const tp_input *input);

/* Returns whether the window has the keyboard focus. */
TP_API bool tp_has_focus(const tp_input *input);

/* Counts of input that was lost at a limit. */
typedef struct tp_drops {
    uint32_t events;  /* Events that overflowed the queue, and text that overflowed a tick's buffer. */
    uint32_t presses; /* Presses dropped because four newer ones of the same action or control were waiting. */
    uint32_t pads;    /* Gamepads and joysticks plugged in past the limit. */
    uint32_t fingers; /* Touches past TP_MAX_FINGERS. */
} tp_drops;

/* Returns how much input has been dropped since the input was created. */
TP_API tp_drops tp_get_drops(const tp_input *input);

#ifdef __cplusplus
}

inline void tp_push(tp_input *input, const tp_event &event) {
    tp_push(input, &event);
}
#endif

#endif
