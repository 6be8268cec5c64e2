/* The state of every device, and the list of what has changed since the tick last looked. */
#ifndef TICKPOINT_DEVICE_STATE_H
#define TICKPOINT_DEVICE_STATE_H

#include <math.h>

#include "device/controls.h"
#include "device/gyro.h"
#include "device/latch.h"
#include "device/queue.h"

enum {
    TPI_MAX_CHANGES = 80,
    TPI_PADS_REMEMBERED = 32,
    TPI_TEXT_SIZE = 1024,
    TPI_ELEMENT_WORDS = (TPI_ELEMENT_COUNT + 63) / 64
};

/* Where a trigger or a stick's direction goes down and comes up, by default. */
#define TPI_THRESHOLD_DOWN 0.5F
#define TPI_THRESHOLD_UP 0.4F

/* Where the cursor or a finger was at some moment. */
typedef struct tpi_screen_point {
    tp_vec2 at; /* in physical pixels */
    bool known, inside, locked;
} tpi_screen_point;

typedef enum tpi_change_type {
    TPI_CHANGE_ELEMENT, /* it went down or up, or travelled */
    TPI_CHANGE_DELTA,   /* motion, or a turn of the wheel */
    TPI_CHANGE_CURSOR,
    TPI_CHANGE_FINGER,
    TPI_CHANGE_LOSS /* the focus went, or a pad was unplugged */
} tpi_change_type;

/* One thing that happened, with all that routing needs to know of that moment. */
typedef struct tpi_change {
    uint64_t serial;        /* its place in the order of all changes */
    tpi_screen_point point; /* of the finger, or else of the cursor */
    tpi_element element;    /* for a delta, the whole vector or lone axis; for a finger, `unit` says which */
    uint8_t type;
    uint8_t modifiers; /* TP_CTRL and its kin */
    union {
        struct {
            float value, previous;
            float tilt, previous_tilt;         /* of the whole stick from its rest, or else the same as the value */
            float position, previous_position; /* of a joystick's whole axis; NaN before it is heard */
            bool pressed, released;            /* at the default threshold */
            bool dropped_one; /* it pushed out an older press of the same element, which has been counted */
            uint8_t press_number;
        };
        double amount[2];      /* of a delta */
        tpi_screen_point from; /* of the cursor */
        tp_touch_phase phase;
        tp_devices lost;
    };
} tpi_change;

typedef struct tpi_element_state {
    uint64_t pressed_at; /* the serial of its latest press */
    float value;         /* now; for an axis of a delta, the sum since the last tick */
    float polled_value;  /* as of the last tick */
    tpi_latch polled;
    uint8_t press_count; /* it wraps */
    uint8_t chorded;     /* routing's: a bit for each player for whom a chord has the latest press that was routed */
    bool is_sum;
} tpi_element_state;

typedef struct tpi_seat {
    bool connected;
    tp_connect_event about;
} tpi_seat;

/* What is learnt of a joystick while it stays plugged in. */
typedef struct tpi_joystick {
    float rests[TP_MAX_JOYSTICK_AXES]; /* 0, or the end at which a pedal rests */
    uint16_t met, heard;               /* a bit for each axis: since it was plugged in, and since it was last lost */
    bool told_of_limit;
} tpi_joystick;

typedef struct tpi_seat_memory {
    uint32_t identity;
    uint8_t seat;
    bool joystick;
} tpi_seat_memory;

/* What the game asks of the platform: written on the ticking thread, and read on the window's. */
typedef struct tpi_requests {
    tpi_atomic lock; /* the serial, over two bits of `tp_lock`, so that they are read as one */
    tpi_atomic cursor;
    tpi_atomic hand; /* whether TP_CURSOR_AUTO is a hand */
    tpi_atomic text_entry, gyro;
    struct {
        tpi_atomic serial, device, motors, milliseconds;
    } rumble[TP_MAX_PADS];
} tpi_requests;

typedef struct tpi_devices {
    const tp_log *log;
    const tp_allocator *allocator;
    const tp_tuning *tuning;
    void (*listener)(void *user, const tp_event *event);
    void *listener_user;

    bool focused;
    tp_vec2 window;
    float window_scale;
    tp_drops drops;
    tp_mouse mouse, polled_mouse; /* without their motion and wheel, which are elements */
    uint8_t modifier_keys;        /* a bit for each of the eight that is down */
    tp_vec2 polled_edge;
    tp_lock wanted_lock;

    uint64_t serial;
    uint64_t lost_at[TPI_DEVICE_COUNT]; /* the serial at which each device was last lost */
    tpi_change changes[TPI_MAX_CHANGES];
    int change_count;

    /* The joysticks' are most of them and come last, so room is made for those only when one is plugged in. */
    tpi_element_state *elements;
    int element_count;
    uint64_t active[TPI_ELEMENT_WORDS];     /* the elements that are down, or have travelled at all */
    unsigned units_heard[TPI_DEVICE_KINDS]; /* a bit for each unit that may have such an element */
    uint64_t unsettled[TPI_ELEMENT_WORDS];  /* the elements whose polled state the next tick may change */

    tpi_seat pads[TP_MAX_PADS], joystick_seats[TP_MAX_JOYSTICKS];
    tpi_gyro gyros[TP_MAX_PADS];
    tpi_joystick joysticks[TP_MAX_JOYSTICKS];
    tpi_seat_memory seat_memory[TPI_PADS_REMEMBERED]; /* the latest first */
    int seats_remembered;

    uint32_t finger_ids[TP_MAX_FINGERS];
    unsigned fingers_down; /* a bit for each of those */

    size_t text_length;
    char text[TPI_TEXT_SIZE], polled_text[TPI_TEXT_SIZE];
    char key_labels[UINT8_MAX + 1][sizeof(((tp_label_event *)0)->text)];
    bool apple;
    bool names_moved; /* `tpi_resolve_control` may give other answers than when this was last cleared */

    const tpi_batch *batch; /* the one being drained, or NULL */
    int next_event;
    tpi_queue queue;
    tpi_requests requests;
} tpi_devices;

/* An input begins with its devices, so that their public functions can live here. */
static inline tpi_devices *tpi_devices_in(const tp_input *input) {
    assert(input);
    return (tpi_devices *)input;
}

static inline const tpi_element_state *tpi_state_of(const tpi_devices *devices, tpi_element element) {
    static const tpi_element_state at_rest = {0};
    return element.index < devices->element_count ? &devices->elements[element.index] : &at_rest;
}

/* Not `hypotf`, which differs between C libraries. */
static inline float tpi_vec2_length(tp_vec2 vector) {
    return sqrtf(vector.x * vector.x + vector.y * vector.y);
}

/* The raw value of a whole stick or a joystick's axis, as it is now. */
static inline tp_vec2 tpi_stick_value(const tpi_devices *devices, tpi_element stick) {
    const tpi_element_state *state = tpi_state_of(devices, stick);
    if (stick.device & TP_DEVICE_JOYSTICKS) return (tp_vec2){state->value, 0};
    assert(tpi_info_of(stick.code)->children[0] == stick.code + 1 &&
           tpi_info_of(stick.code)->children[1] == stick.code + 2);
    return (tp_vec2){state[1].value, state[2].value};
}

static inline tpi_screen_point tpi_cursor_of(const tp_mouse *mouse) {
    bool locked = mouse->lock == TP_LOCK_LOCKED;
    return (tpi_screen_point){mouse->position, mouse->known || locked, mouse->inside || locked, locked};
}

/* state.c */

/* Sets a button, a trigger or one axis of a stick. Writes what changed to `changes`, as copies of `cause` with the rest
 * filled in, and returns how many there are. */
int tpi_set_control(tpi_devices *devices, tpi_element control, float value, const tpi_change *cause,
                    tpi_change changes[2]);

/* How far an element's stick or axis is from its rest now, or else its own value. */
float tpi_tilt_of(const tpi_devices *devices, tpi_element element);

/* Adds to the polled sum of a delta. */
void tpi_add_delta(tpi_devices *devices, tpi_element delta, const double amount[2]);

/* Puts devices at rest, and drops their polled presses. Taps, on-screen controls and the wheel's steps are pressed
 * later than real controls, while routing, so they are `synthetic` and are reset then. */
void tpi_reset_devices(tpi_devices *devices, tp_devices which, bool synthetic);

/* Fixes what polling reads until the next tick. */
void tpi_poll_devices(tpi_devices *devices, tp_vec2 edge);

/* The mouse as it is now, with the motion and wheel since the last tick. */
tp_mouse tpi_mouse_now(const tpi_devices *devices);

/* The presses of an element are numbered, so that a click or a command can come in the tick that shows its press. */
typedef enum tpi_turn { TPI_TURN_WAITS, TPI_TURN_COMES, TPI_TURN_IS_OVER } tpi_turn;
tpi_turn tpi_turn_of(const tpi_devices *devices, tpi_element element, uint8_t press_number);

/* seats.c */

/* The seat of the pad or joystick with the platform's id, counted from 0, or -1. */
int tpi_seat_of_device(const tpi_devices *devices, uint32_t device, bool joystick);

void tpi_connect(tpi_devices *devices, tp_connect_event about);

/* Returns the device that has gone, or 0. */
tp_devices tpi_disconnect(tpi_devices *devices, uint32_t device);

/* Whether there is a device for an element to be on. */
bool tpi_is_plugged_in(const tpi_devices *devices, tpi_element element);

/* These take any element of a joystick's axis. Its position is NaN until it is heard. */
float tpi_axis_position(const tpi_devices *devices, tpi_element element);
float tpi_axis_rest(const tpi_devices *devices, tpi_element element);

/* Call it before setting a joystick's axis. Returns whether the axis had been heard. */
bool tpi_hear_axis(tpi_devices *devices, tpi_element axis, float position);

/* Takes each joystick's axis that is at an end or in the middle to be resting there. */
void tpi_find_rests(tpi_devices *devices);

/* Returns the control that "char.z", "key.shortcut" or a joystick's identity means now. Any other is itself. */
tp_control tpi_resolve_control(const tpi_devices *devices, tp_control control);

/* events.c */

/* Takes queued events into the state and the list of changes. Returns false if it stopped because the list is full:
 * empty that, and call again. */
bool tpi_drain_queue(tpi_devices *devices);

/* requests.c */

void tpi_request_rumble(tpi_devices *devices, tp_devices pads, float low, float high, float seconds);

#endif
