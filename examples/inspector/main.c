/* inspector [MAP]: what each device sends, what a map makes of it, and why an action didn't fire. */
#include <stdio.h>
#include <string.h>

#include <tickpoint/json.h>

#include "inspector.h"

enum { STATUS_BAD_INPUT = 2 };

extern const shell_view inspector_view;

static const unsigned char sample_map[] = {
#include "sample_map.inc"
};

static void follow_finger(listener *heard, tp_touch_event touch) {
    int index = 0;
    while (index < heard->finger_count && heard->fingers[index].id != touch.id) index++;
    if (touch.phase == TP_TOUCH_END || touch.phase == TP_TOUCH_CANCEL) {
        if (index < heard->finger_count) heard->fingers[index] = heard->fingers[--heard->finger_count];
    } else if (index < TP_MAX_FINGERS) {
        heard->fingers[index] = touch;
        if (index == heard->finger_count) heard->finger_count++;
    }
}

static bool is_joystick_axis(const tp_event *event) {
    return event->type == TP_EVENT_JOYSTICK && event->joystick.part == TP_JOYSTICK_AXIS;
}

bool is_press(const tp_event *event) {
    if (event->type == TP_EVENT_JOYSTICK) return !is_joystick_axis(event) && event->joystick.value != 0;
    return (event->type == TP_EVENT_KEY && event->key.down) || (event->type == TP_EVENT_BUTTON && event->button.down) ||
           (event->type == TP_EVENT_PAD_BUTTON && event->pad_button.down);
}

static void hear(void *user, const tp_event *event) {
    listener *heard = user;
    tp_event_type type = event->type;
    if (type == TP_EVENT_TOUCH) follow_finger(heard, event->touch);
    if (type == TP_EVENT_FOCUS && !event->focused) heard->finger_count = 0;

    /* These come in floods, and the panels show them better. */
    if (type == TP_EVENT_CURSOR || type == TP_EVENT_MOTION || type == TP_EVENT_PAD_AXIS || type == TP_EVENT_LABEL ||
        type == TP_EVENT_GYRO || type == TP_EVENT_ACCELEROMETER || is_joystick_axis(event) ||
        (type == TP_EVENT_TOUCH && event->touch.phase == TP_TOUCH_MOVE) ||
        (type == TP_EVENT_KEY && event->key.repeat)) {
        return;
    }
    memmove(heard->log + 1, heard->log, sizeof heard->log - sizeof *heard->log);
    heard->log[0] = *event;
    if (!is_press(event)) return;
    heard->last_press = tp_event_control(event);
    heard->presses++;
}

/* Takes out the first argument that is neither an option nor an option's value, and leaves the rest to the shell. */
static const char *take_map_path(int *argc, char **argv) {
    for (int i = 1; i < *argc; i++) {
        bool is_value = strncmp(argv[i - 1], "--", 2) == 0 && !strchr(argv[i - 1], '=');
        if (argv[i][0] == '-' || is_value) continue;
        const char *path = argv[i];
        memmove(argv + i, argv + i + 1, (size_t)(*argc - i) * sizeof *argv);
        --*argc;
        return path;
    }
    return NULL;
}

/* There is no game: the state is the last frame, so that a recording's hashes cover what the map made. */
typedef struct session {
    listener heard; /* first, as the view takes the session for it */
    tp_frame last;
} session;

static void start(void *user, uint64_t seed) {
    (void)seed;
    ((session *)user)->last = (tp_frame){0};
}

static void step(void *user, const tp_frame *frames, tp_events *events) {
    (void)events;
    ((session *)user)->last = *frames;
}

static uint64_t hash(const void *user) {
    const tp_frame *last = &((const session *)user)->last;
    return tp_hash_bytes(last->held, sizeof last->held, 0) ^ tp_hash_bytes(last->values, sizeof last->values, 0);
}

int main(int argc, char **argv) {
    static session now;
    const char *path = take_map_path(&argc, argv);
    now.heard.map_name = path ? path : "the sample map";
    tp_input *input = tp_input_create(&(tp_input_desc){.on_event = hear, .user = &now.heard, .log = shell_log()});
    tp_json_text sample = {.start = (const char *)sample_map, .name = "sample.json"};
    tp_error error;
    if (input && !(path ? tp_load_map(input, path, &error) : tp_parse_map(input, sample, &error))) {
        fprintf(stderr, "%s: %s\n", error.place, error.message);
        tp_input_destroy(input);
        return STATUS_BAD_INPUT;
    }
    tp_game rules = {
        .name = "inspector",
        .about = "`inspector MAP` shows live what each device sends, what the map makes of it, and why an action\n"
                 "didn't fire. With no MAP it shows a sample. Click a context to switch it.",
        .user = &now,
        .start = start,
        .step = step,
        .hash = hash,
    };
    return shell_main(input, &rules, &inspector_view, argc, argv);
}
