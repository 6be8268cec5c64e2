#include "chaos.h"

static const char *const buttons[] = {
    "key.w",      "key.a",       "key.s", "key.d", "key.space",   "key.control_left", "key.shift_right", "key.escape",
    "mouse.left", "mouse.right", "pad.a", "pad.b", "pad.paddle1", "joy.button3",      "joy.hat1.up"};
static const char *const axes[] = {"pad.stick_left.x", "pad.stick_left.y", "pad.trigger_right", "joy.axis1",
                                   "joy.axis2"};

enum { BUTTON_COUNT = sizeof buttons / sizeof buttons[0], AXIS_COUNT = sizeof axes / sizeof axes[0] };

/* Each id can be a pad or a joystick. */
enum { PAD_COUNT = 3, FINGER_COUNT = 3, CONTEXT_COUNT = 4 };

static int draw(chaos *game, int count) {
    return tp_random_between(&game->random, 0, count - 1);
}

static void declare_actions(tp_input *input) {
    CONTEXT(input, "car");
    CONTEXT(input, "menu", .modal = true);
    CONTEXT(input, "debug", .passive = true);
    BUTTON(input, "jump", .bindings = {{.control = "key.space"}, {.control = "pad.a"}, {.control = "mouse.wheel.up"}});
    BUTTON(input, "save", .bindings = {{.control = "key.ctrl+key.s"}, {.control = "mouse.left", .tap = 4}});
    BUTTON(input, "dash", .bindings = {{.control = "key.d", .taps = 2}, {.control = "pad.b", .hold = 3}});
    BUTTON(input, "fire", .context = "car", .bindings = {{.control = "pad.trigger_right", .threshold_down = 0.7F}});
    BUTTON(input, "next", .context = "menu",
           .bindings = {{.control = "key.s", .repeat_delay = 3, .repeat_interval = 2}});
    BUTTON(input, "log", .context = "debug", .local = true, .bindings = {{.control = "key.space"}});
    BUTTON(input, "run", .resumes = true,
           .bindings = {{.control = "char.a"},
                        {.control = "joy@2.button3"},
                        {.control = "touch.hold"},
                        {.control = "pad.paddle1+key.shortcut", .any_order = true}});
    BUTTON(input, "brake",
           .bindings = {{.control = "joy.axis2", .range = {1, -1}},
                        {.control = "joy.hat1.up", .tap = 3, .within = 4},
                        {.control = "touch.swipe.left"}});
    AXIS(input, "steer", .context = "car",
         .bindings = {{.control = "joy.axis1", .curve = 1.5F}, {.control = "touch.rotate"}});
    VEC2(input, "move", .bindings = {{WASD, .opposed = TP_OPPOSED_LAST}, {.control = "pad.stick_left"}});
    VEC2(input, "look",
         .bindings = {{.control = "mouse.right+mouse.motion", .scale = {0.3F}},
                      {.control = "touch.pan"},
                      {.control = "touch.drag"},
                      {.control = "pad.gyro"}});
    AXIS(input, "gas", .context = "car", .default_value = {0.5F},
         .bindings = {{.negative = "key.s", .positive = "pad.trigger_right", .analog = true}});
}

static bool give_regions(tp_input *input, bool focusable) {
    tp_action jump = tp_find_action(input, "jump", NULL)->action;
    const tp_region regions[] = {
        {.rect = {0, 0, 200, 200},
         .press = jump,
         .command = {tp_kind_named("ui"), 1},
         .focusable = focusable,
         .scroll_up = jump},
        {.rect = {0, 300, 200, 200}, .focusable = focusable, .control = tp_find_control("pad.stick_left", NULL)}};
    return tp_set_regions(input, regions, 2, NULL);
}

bool chaos_start(chaos *game, uint64_t seed, tp_allocator allocator) {
    tp_pointer_desc pointer = {true, TP_CLICK_USE, TP_MASK_LEFT | TP_MASK_RIGHT, true, seed % 2};
    *game = (chaos){INPUT(.players = 2, .pointer = pointer, .allocator = allocator), tp_random_start(seed, 0)};
    if (!game->input) return false;
    declare_actions(game->input);
    tp_add_kind(game->input, "ui");
    if (tp_input_error(game->input)->code) return false;
    tp_set_devices(game->input, 0, TP_DEVICE_ALL & ~2U);
    tp_set_devices(game->input, 1, TP_DEVICE_KEYBOARD | 2U);
    return give_regions(game->input, false);
}

void chaos_push(chaos *game) {
    tp_input *input = game->input;
    uint32_t pad = (uint32_t)draw(game, PAD_COUNT), finger = (uint32_t)draw(game, FINGER_COUNT);
    float x = (float)draw(game, 500), y = (float)draw(game, 500);
    int kind = draw(game, 100), which = draw(game, BUTTON_COUNT), either = draw(game, 2);
    if (kind < 50) {
        set_on(input, pad, buttons[which], (float)either);
    } else if (kind < 62) {
        set_on(input, pad, axes[which % AXIS_COUNT], either ? x / 250 - 1 : 0);
    } else if (kind < 72) {
        cursor(input, x, y);
    } else if (kind < 74) {
        tp_push(input, &(tp_event){TP_EVENT_GYRO, .sensor = {pad, x - 250, y - 250, 0, 0.004F}});
    } else if (kind < 75) {
        tp_push(input,
                &(tp_event){TP_EVENT_LABEL, .label = {tp_control_event(tp_find_control("key.w", NULL), 1, 0).key.usage,
                                                      {either ? 'A' : 'W'}}});
    } else if (kind < 80) {
        motion(input, x / 50 - 5, y / 50 - 5);
    } else if (kind < 84) {
        wheel(input, x / 200 - 1);
    } else if (kind < 93) {
        touch(input, (tp_touch_phase)(which % 4), finger, either ? 100 : x, either ? 400 : y);
    } else if (kind < 97) {
        tp_push(input,
                &(tp_event){which < 11 ? TP_EVENT_CONNECT : TP_EVENT_DISCONNECT, .connect = {pad, .joystick = either}});
    } else {
        focus(input, which > 2);
    }
}

void chaos_meddle(chaos *game) {
    tp_input *input = game->input;
    const tp_schema *schema = tp_input_schema(input);
    const tp_action_info *info = tp_schema_action(schema, draw(game, tp_schema_action_count(schema)));
    tp_rebind_desc where = {.action = info->action};
    where.player = draw(game, 2);
    where.slot = draw(game, 2);
    where.clash = (tp_on_clash)draw(game, 4);
    int kind = draw(game, 12), which = draw(game, BUTTON_COUNT), either = draw(game, 2);
    if (info->type != TP_TYPE_BUTTON && either) where.part = info->type == TP_TYPE_AXIS ? TP_PART_NEGATIVE : TP_PART_UP;
    if (kind < 5) {
        tp_context context = {(uint8_t)(1 + which % CONTEXT_COUNT)};
        tp_set_player_context(input, where.player, context, context.id == 1 ? kind > 0 : kind < 2);
    } else if (kind < 7) {
        tp_rebind(input, &where, buttons[which], NULL);
    } else if (kind == 7) {
        tp_capture_start(input, &(tp_capture_desc){.where = where, .timeout = 5}, NULL);
    } else if (kind == 8) {
        tp_reset_bindings(input, where.player, (tp_action){0}, NULL);
    } else if (kind == 9) {
        tp_setting_desc setting = {where.player, info->action, 0, (tp_setting)(which % TP_SETTING_TIMING)};
        tp_set_setting(input, &setting, either ? 1.0F : 0.0F, NULL);
    } else if (kind == 10) {
        give_regions(input, which % 3 == 0);
        tp_set_pad_cursor(input, either ? &(tp_pad_cursor_desc){.speed = 20} : NULL, NULL);
        tp_claim_pads(input, which == 1);
    } else {
        tp_set_text_entry(input, which == 0);
        tp_claim(input, which == 1, which == 2);
    }
}

void chaos_let_go(chaos *game) {
    /* A toggle would rightly stay on. */
    for (int player = 0; player < 2; player++) tp_reset_settings(game->input, player, (tp_action){0}, NULL);
    for (uint32_t pad = 0; pad < PAD_COUNT; pad++) {
        for (int i = 0; i < BUTTON_COUNT; i++) set_on(game->input, pad, buttons[i], 0);
        for (int i = 0; i < AXIS_COUNT; i++) set_on(game->input, pad, axes[i], i == AXIS_COUNT - 1 ? 1.0F : 0.0F);
    }
    for (uint32_t finger = 0; finger < FINGER_COUNT; finger++) touch(game->input, TP_TOUCH_END, finger, 0, 0);
}
