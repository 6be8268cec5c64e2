/* Raw events, among the calls that a game makes: edges alternate, and nothing stays held once all is let go. */
#include "fuzz.h"

enum { PLAYERS = 2, MOST_REGIONS = 4, TICKS_TO_SETTLE = 12 };

#define CHOOSE(run, array) (array)[take(run) % (sizeof(array) / sizeof((array)[0]))]

typedef struct stream {
    const uint8_t *at, *end;
    tp_input *input;
    tp_frame before[PLAYERS];
} stream;

static const char *const controls[] = {
    "key.w",
    "key.a",
    "key.d",
    "key.s",
    "key.e",
    "key.q",
    "key.l",
    "key.space",
    "key.enter",
    "key.escape",
    "key.ctrl_left",
    "key.shift_right",
    "mouse.left",
    "mouse.right",
    "mouse.button9",
    "pad.a",
    "pad.b",
    "pad.trigger_right",
    "pad.stick_left.x",
    "pad.stick_right.y",
    "pad.stick_left",
    "pad2.stick_left.up",
    "mouse.wheel.up",
    "mouse.motion",
    "mouse.edge",
    "touch.pinch",
    "key.ctrl+key.s",
    "mouse.left+mouse.motion",
    "none",
};

static uint8_t take(stream *run) {
    return run->at < run->end ? *run->at++ : 0;
}

/* Mostly a place in the window, and now and then any float at all. */
static float take_number(stream *run) {
    uint8_t first = take(run);
    if (first < 250) return (float)first * 4 - 100;
    uint8_t bytes[sizeof(float)];
    for (size_t i = 0; i < sizeof bytes; i++) bytes[i] = take(run);
    float number = 0;
    memcpy(&number, bytes, sizeof number);
    return number;
}

static tp_vec2 take_vec2(stream *run) {
    float x = take_number(run);
    return (tp_vec2){x, take_number(run)};
}

static tp_action take_action(stream *run) {
    const tp_schema *schema = take(run) % 8 ? tp_input_schema(run->input) : tp_local_schema(run->input);
    return tp_schema_action(schema, take(run) % tp_schema_action_count(schema))->action;
}

static tp_event take_event(stream *run) {
    uint8_t kind = take(run), small = take(run);
    tp_vec2 pair = kind % 16 < 6 ? take_vec2(run) : (tp_vec2){0};
    uint32_t id = small / 16U;
    switch (kind % 16) {
    case 0: return (tp_event){TP_EVENT_CURSOR, .cursor = {pair, pair}};
    case 1: return (tp_event){TP_EVENT_MOTION, .motion = pair};
    case 2: return (tp_event){TP_EVENT_WHEEL, .wheel = {pair.x / 50, pair.y / 50, 0, (tp_wheel_unit)(small % 2)}};
    case 3: return (tp_event){TP_EVENT_TOUCH, .touch = {(tp_touch_phase)(small % 4), id, pair}};
    case 4: return (tp_event){TP_EVENT_WINDOW, .window = pair};
    case 5: return (tp_event){TP_EVENT_PAD_AXIS, .pad_axis = {id, (tp_pad_axis)(small % 8), pair.x / 400 - 1}};
    case 6: return (tp_event){small % 4 ? TP_EVENT_CONNECT : TP_EVENT_DISCONNECT, .connect = {id}};
    case 7: return (tp_event){TP_EVENT_FOCUS, .focused = small % 4};
    case 8: return (tp_event){small % 4 ? TP_EVENT_LOCK : TP_EVENT_LEAVE, .lock = {(tp_lock)(id % 3)}};
    case 9: return (tp_event){TP_EVENT_KEY, .key = {small, kind & 16, kind & 32}};
    case 10: return (tp_event){TP_EVENT_BUTTON, .button = {small, kind & 16}};
    case 11: return (tp_event){TP_EVENT_PAD_BUTTON, .pad_button = {id, (tp_pad_button)(small % 16), kind & 16}};
    default: break;
    }
    tp_control control = tp_find_control(CHOOSE(run, controls), NULL);
    return control.code ? tp_control_event(control, (float)(small % 2), id) : (tp_event){TP_EVENT_NONE};
}

static void tick(stream *run) {
    tp_tick(run->input);
    for (int p = 0; p < PLAYERS; p++) {
        require_follows(tp_input_schema(run->input), tp_player_frame(run->input, p), &run->before[p]);
    }
}

static void change_bindings(stream *run, bool by_capture) {
    tp_capture_desc desc = {.where.action = take_action(run)};
    desc.where.player = take(run) % PLAYERS;
    desc.where.slot = take(run) % (TP_MAX_BINDINGS + 1);
    desc.where.part = (tp_part)(take(run) % (TP_PART_POSITIVE + 1));
    desc.where.clash = (tp_on_clash)(take(run) % (TP_CLASH_REFUSE + 1));
    if (by_capture) {
        tp_capture_start(run->input, &desc, NULL);
    } else {
        tp_rebind(run->input, &desc.where, CHOOSE(run, controls), NULL);
    }
}

static void change_regions(stream *run) {
    tp_region regions[MOST_REGIONS] = {0};
    int count = take(run) % (MOST_REGIONS + 1);
    for (tp_region *region = regions; region < regions + count; region++) {
        tp_vec2 corner = take_vec2(run), size = take_vec2(run);
        uint8_t bits = take(run);
        *region = (tp_region){{corner.x, corner.y, size.x, size.y}, .round = bits & 1, .modal = bits & 2};
        if (bits & 4) region->press = take_action(run);
        if (bits & 8) region->right_press = region->scroll_up = take_action(run);
        if (bits & 16) region->command = region->hover = (tp_target){tp_kind_named("choose"), bits};
        if (bits & 32) region->control = tp_find_control(CHOOSE(run, controls), NULL);
    }
    tp_set_regions(run->input, regions, count, NULL);
}

static void step(stream *run) {
    uint8_t choice = take(run), bits = choice / 32;
    switch (choice % 32) {
    case 0: tp_set_player_context(run->input, bits & 1, (tp_context){(uint8_t)(1 + take(run) % 3)}, bits & 2); break;
    case 1: change_bindings(run, bits & 1); break;
    case 2: change_regions(run); break;
    case 3: tp_claim(run->input, bits & 1, bits & 2); break;
    case 4: tp_set_text_entry(run->input, bits & 1); break;
    case 5: tp_set_devices(run->input, bits & 1, (tp_devices)take(run) << 3 | bits >> 1); break;
    case 6: tp_join(run->input); break;
    case 7: tp_peek(run->input, bits & 1, tp_find_action(run->input, "look", NULL)->action); break;
    case 8: tp_reset_bindings(run->input, bits & 1, (tp_action){0}, NULL); break;
    case 9: tp_push_text(run->input, "été"); break;
    default:
        if (choice % 32 < 16) {
            tick(run);
        } else {
            tp_event event = take_event(run);
            tp_push(run->input, &event);
        }
    }
}

/* A toggle rightly stays on. */
static void require_at_rest(const tp_schema *schema, const tp_frame *frame) {
    REQUIRE(!frame->drag);
    for (int i = 0; i < tp_schema_action_count(schema); i++) {
        const tp_action_info *info = tp_schema_action(schema, i);
        REQUIRE(!tp_action_held(frame, info->action) || strcmp(info->name, "lights") == 0);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    stream run = {data, data + size, sample_input(PLAYERS)};
    tp_set_devices(run.input, 0, TP_DEVICE_ALL);
    while (run.at < run.end) step(&run);

    tp_push(run.input, &(tp_event){TP_EVENT_FOCUS, .focused = false});
    tp_push(run.input, &(tp_event){TP_EVENT_LEAVE});
    for (int i = 0; i < TICKS_TO_SETTLE; i++) tick(&run);
    for (int p = 0; p < PLAYERS; p++) {
        require_at_rest(tp_input_schema(run.input), &run.before[p]);
    }
    tp_input_destroy(run.input);
    return 0;
}
