/* The state of every device. Events can be taken in at any time and change only what is live; a tick then fixes what
 * the later stages and the game see. */
#ifndef TICKPOINT_DEVICE_DEVICES_H
#define TICKPOINT_DEVICE_DEVICES_H

#include "device/latch.h"
#include "device/queue.h"

enum { TPI_MOST_SPANS = 16, TPI_FINGER_RECORDS = 32, TPI_PADS_REMEMBERED = 32, TPI_TEXT_SIZE = 1024 };

#define TPI_STICK_DEAD_ZONE 0.2F
#define TPI_THRESHOLD_DOWN 0.5F
#define TPI_THRESHOLD_UP 0.4F

/* Motion, wheel and gestures between two presses, so that a chord counts only what came while it was down. */
typedef struct tpi_span {
    uint64_t serial;
    tpi_spot spot; /* of the wheel */
    bool has_wheel, wheel_taken;
    double sums[TPI_SUM_COUNT];
    tpi_switch_set down;
    tpi_switch_set taken; /* of those; judged only where a chord ends in a sum */
} tpi_span;

/* Makes a switch of a half axis. */
typedef struct tpi_gate {
    unsigned half_axis;
    float down, up;
} tpi_gate;

typedef struct tpi_pad {
    bool connected;
    tp_connect_event about;
    float axes[TP_PAD_AXIS_COUNT];
    uint8_t muted; /* a bit for each axis that a capture has, until it comes to rest */
} tpi_pad;

typedef struct tpi_seat_memory {
    uint32_t identity;
    uint8_t seat;
} tpi_seat_memory;

typedef struct tpi_finger {
    uint32_t id;
    uint64_t landed_serial, lifted_serial;
    tp_vec2 landed, at;
    tp_vec2 from;           /* where it was at the last tick */
    tp_vec2 furthest;       /* from where it landed */
    tp_vec2 at_last_lift;   /* of another finger */
    uint64_t modifier_keys; /* their word of the switches, at its landing */
    bool cancelled;

    /* The UI stage's verdicts. */
    bool judged, on_ui, world_blocked, strayed, gestured;
    double pinched; /* in all, with an earlier finger */
    uint8_t slot;   /* of its switch plus 1, while it holds a region */
} tpi_finger;

typedef struct tpi_device_settings {
    tp_tuning tuning;
    void (*on_event)(void *user, const tp_event *event);
    void *user;
    tp_log log;
    tp_allocator allocator;
} tpi_device_settings;

typedef struct tpi_devices {
    tpi_device_settings settings;
    tpi_latch latch;

    bool focused;
    bool let_go; /* everything was, since the last tick */
    tp_vec2 window;
    uint64_t used[TPI_DEVICE_COUNT]; /* the serial at which each was last used */
    uint64_t screen_pad_used;
    tp_drops drops; /* the latch counts the presses */

    tp_mouse live_mouse, mouse; /* their sums are filled in only when asked for */
    bool cursor_moved;          /* since the last tick */
    tp_lock wanted_lock;
    tpi_span spans[TPI_MOST_SPANS];
    int span_count;
    unsigned presses_part_spans; /* a bit for each player with a chord that ends in a sum */
    double sums[TPI_SUM_COUNT];
    double step_fraction[2];

    tpi_pad pads[TPI_SEATS];
    unsigned seats_in_use; /* a bit for each pad that is plugged in, and for the screen's once it is touched */
    float axes[TPI_SEATS][TP_PAD_AXIS_COUNT]; /* as of the last tick */
    uint8_t muted[TPI_SEATS];
    float stick_rest[2]; /* how far each stick may drift and still be at rest */
    bool live_axes_moved, axes_moved;
    tpi_gate gates[TPI_GATES];
    unsigned gate_count;
    tpi_seat_memory seat_memory[TPI_PADS_REMEMBERED]; /* the latest first */
    int seats_remembered;

    tpi_finger fingers[TPI_FINGER_RECORDS]; /* in order of landing; a lifted one stays until a tick has seen it */
    int finger_count;

    size_t live_text_length;
    char live_text[TPI_TEXT_SIZE], text[TPI_TEXT_SIZE];
    char labels[TPI_KEY_COUNT][sizeof(((tp_label_event *)0)->text)];

    tpi_queue queue;
} tpi_devices;

/* devices.c */
bool tpi_devices_init(tpi_devices *devices, const tpi_device_settings *settings);
void tpi_devices_destroy(tpi_devices *devices);
void tpi_devices_take_in(tpi_devices *devices);
void tpi_devices_begin_tick(tpi_devices *devices);
void tpi_devices_end_tick(tpi_devices *devices);

static inline void tpi_note_use(tpi_devices *devices, unsigned device) {
    devices->used[device] = ++devices->latch.serial;
}

static inline tpi_spot tpi_spot_of(const tp_mouse *mouse) {
    bool locked = mouse->lock == TP_LOCK_LOCKED;
    return (tpi_spot){mouse->position, mouse->known || locked, mouse->inside || locked, locked};
}

/* sums.c */
void tpi_part_spans_at_presses(tpi_devices *devices, int player, bool wanted);
tpi_span *tpi_start_span(tpi_devices *devices);
void tpi_hear_wheel(tpi_devices *devices, const tp_wheel_event *wheel);
void tpi_total_spans(const tpi_devices *devices, double sums[TPI_SUM_COUNT]);

static inline tpi_span *tpi_open_span(tpi_devices *devices) {
    tpi_span *last = devices->span_count ? &devices->spans[devices->span_count - 1] : NULL;
    bool goes_on = last && (!devices->presses_part_spans || last->serial == devices->latch.last_change);
    return goes_on ? last : tpi_start_span(devices);
}

/* pads.c */
void tpi_pads_init(tpi_devices *devices);
void tpi_hear_pad(tpi_devices *devices, const tp_event *event);
void tpi_set_pad_button(tpi_devices *devices, unsigned seat, unsigned button, bool down);
void tpi_set_pad_axis(tpi_devices *devices, unsigned seat, unsigned axis, float value);
void tpi_rest_pad(tpi_devices *devices, unsigned seat);
void tpi_mute_axis(tpi_devices *devices, unsigned seat, unsigned axis);

/* Returns the gate with these thresholds. If there is none, one whose bit isn't in `in_use` is made so; or -1. */
int tpi_find_gate(tpi_devices *devices, tpi_gate wanted, uint64_t in_use);

/* fingers.c */
void tpi_hear_touch(tpi_devices *devices, const tp_touch_event *touch);
void tpi_cancel_fingers(tpi_devices *devices);
void tpi_fingers_end_tick(tpi_devices *devices);

/* polling.c */
bool tpi_control_in(const tpi_switch_set *set, tp_control control);
bool tpi_control_was_down(const tpi_devices *devices, tp_control control);
tp_vec2 tpi_control_value(const tpi_devices *devices, tp_control control);
tp_mouse tpi_mouse_with_sums(tp_mouse mouse, const double sums[TPI_SUM_COUNT]);

/* The bit of the one of these devices that was used last, or -1. */
int tpi_last_used(const tpi_devices *devices, tp_devices among);

/* labels.c */
const char *tpi_control_label(const tpi_devices *devices, tp_control control, tp_pad_family family,
                              char label[TP_NAME_SIZE]);

#endif
