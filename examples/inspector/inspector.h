/* The inspector adds nothing to the map that it shows, and takes no input from it but clicks on its own buttons. */
#ifndef INSPECTOR_INSPECTOR_H
#define INSPECTOR_INSPECTOR_H

#include "widgets.h"

enum { LOG_LINES = 9, MOST_ANSWERS = 4, BINDING_PARTS = 4, HISTORY_TICKS = 64 };

/* What the devices have sent, beyond what the input can be asked for. */
typedef struct listener {
    const char *map_name;
    tp_event log[LOG_LINES]; /* the newest first */
    tp_touch_event fingers[TP_MAX_FINGERS];
    int finger_count;
    tp_control last_press;
    uint32_t presses;
} listener;

typedef struct watched_action {
    const tp_action_info *info;
    uint64_t history; /* a bit for each tick in which it was held, the newest lowest */
    uint32_t presses;
} watched_action;

/* A line of the list: a context's heading, or one binding of an action. An unbound action has one with no parts. */
typedef struct row {
    tp_context context;
    watched_action *action; /* NULL for a heading */
    int slot;
    tp_binding binding;
    tp_control parts[BINDING_PARTS]; /* of a chord, its last control */
    int part_count;
    bool in_use;              /* one of its parts is down or moving */
    tp_binding_state verdict; /* when it was last in use */
    int glow;                 /* ticks for which that is still shown */
} row;

/* Summed since the first of the latest fingers landed. */
typedef struct gestures {
    bool touching;
    const char *press; /* the last tap, long press or swipe; or NULL */
    tp_vec2 drag, pan;
    float pinch, rotation;
} gestures;

typedef struct inspector {
    shell *sh;
    tp_input *input;
    const listener *heard;

    watched_action actions[2 * TP_MAX_ACTIONS]; /* with the local ones */
    row *rows;
    int row_count;
    float scroll; /* in rows */

    uint32_t presses_seen;
    tp_control question;              /* the last control pressed */
    const row *answers[MOST_ANSWERS]; /* the bindings that name it */
    int answer_count;                 /* which may be more than are kept */

    bool shows_joystick; /* and not a pad */
    int seat;            /* of the one that is shown */
    tp_devices last_device;
    uint32_t presses_followed;
    float axes_seen[TP_MAX_JOYSTICKS][TP_MAX_JOYSTICK_AXES]; /* where each was when it last moved far */
    tp_vec2 gyro_total;
    gestures gestures;
    tp_wheel wheel_total;
    tp_vec2 motion; /* smoothed, to be seen */
} inspector;

/* The two commands that the inspector's buttons send to the local frame. */
#define SWITCH_CONTEXT tp_kind_named("inspector:context")
#define SCROLL_TO tp_kind_named("inspector:scroll")

#define GOOD 0x5fd99aff
#define WARNING 0xffb454ff
#define BAD 0xff7a7aff
#define LIT 0x6cb8ffff
#define UNLIT 0x262d42ff

/* main.c */
bool is_press(const tp_event *event);

/* bindings.c */
bool list_rows(inspector *seen);
void watch_rows(inspector *seen);
float stick_dead_zone(const inspector *seen, tp_control stick);

/* keyboard.c, devices.c, controllers.c and actions.c */
void follow_gestures(inspector *seen);
void follow_controllers(inspector *seen);
void draw_keyboard(const inspector *seen, tp_rect area);
void draw_mouse(const inspector *seen, tp_rect area);
void draw_fingers(const inspector *seen, tp_rect area);
void draw_controller(const inspector *seen, tp_rect area);
void draw_events(const inspector *seen, tp_rect area);
void draw_map(inspector *seen, tp_rect area);
void draw_answer(const inspector *seen, tp_rect area);

/* view.c */
void draw_card(const inspector *seen, tp_rect area, const char *title);
text_style small_text(const inspector *seen, bool faint);

/* Draws text cut to fit `width`, and returns how wide it came out. Names differ most at the end, so that is kept. */
float draw_fitted(const inspector *seen, tp_vec2 at, text_style style, float width, const char *text);

#endif
