/* Stands in for the hello example's game, and prints what its platform's adapter makes of real events: a line for each
 * edge, click and change. Keys give it orders, and P prints its state as JSON. */
#include <stdio.h>
#include <stdlib.h>

#ifdef __EMSCRIPTEN__
#include <emscripten.h>
#endif

#include "hello.h"

enum { REPORT, LOCK, CONFINE, FREE, HAND, HIDE, RUMBLE, TEXT, EXTRAS, DRAG, SWIPES, HOLDS, STICK, ORDER_COUNT };

static const char *const orders[ORDER_COUNT] = {"key.p",  "key.l", "key.k", "key.u", "key.h",  "key.i", "key.r",
                                                "key.f2", "key.c", "key.g", "key.j", "key.f6", "key.f8"};

/* Those in the context "extras" can be switched off, to show what a game leaves to the page. */
static const tp_action_desc watched[] = {
    {.name = "forward", .bindings = {{.control = "key.w"}}},
    {.name = "jump", .bindings = {{.control = "key.space"}, {.control = "pad.a"}}},
    {.name = "save", .bindings = {{.control = "key.ctrl+key.s"}}},
    {.name = "dodge", .bindings = {{.control = "key.q", .tap = 60000}}},
    {.name = "caps", .bindings = {{.control = "key.caps_lock"}}},
    {.name = "left", .bindings = {{.control = "mouse.left"}}},
    {.name = "middle", .bindings = {{.control = "mouse.middle"}}},
    {.name = "back", .bindings = {{.control = "mouse.back"}}},
    {.name = "ahead", .bindings = {{.control = "mouse.forward"}}},
    {.name = "right", .context = "extras", .bindings = {{.control = "mouse.right"}}},
    {.name = "swipe", .context = "swipes", .bindings = {{.control = "touch.swipe.up"}}},
    {.name = "wheel_up", .context = "extras", .bindings = {{.control = "mouse.wheel.up"}}},
    {.name = "wheel_down", .context = "extras", .bindings = {{.control = "mouse.wheel.down"}}},
    {.name = "wheel_left", .context = "extras", .bindings = {{.control = "mouse.wheel.left"}}},
    {.name = "wheel_right", .context = "extras", .bindings = {{.control = "mouse.wheel.right"}}},
    {.name = "undo", .bindings = {{.control = "key.shortcut+char.z"}}},
    {.name = "share", .bindings = {{.control = "pad.misc"}}},
    {.name = "touchpad", .bindings = {{.control = "pad.touchpad"}}},
    {.name = "paddle", .bindings = {{.control = "pad.paddle1"}}},
    {.name = "horn", .bindings = {{.control = "joy.button20"}}},
    {.name = "gas", .bindings = {{.control = "joy.axis2", .range = {1, -1}}}},
    {.name = "hold", .context = "holds", .bindings = {{.control = "touch.hold"}}},
    {.name = "swipe_left", .context = "swipes", .bindings = {{.control = "touch.swipe.left"}}},
};

enum { WATCHED_COUNT = sizeof watched / sizeof *watched };

typedef struct sums {
    tp_vec2 motion;
    tp_wheel steps, pixels;
    float pinch, rotation;
    tp_vec2 finger_drag;
} sums;

struct hello {
    tp_input *input;
    tp_button_action orders[ORDER_COUNT], watched[WATCHED_COUNT];
    tp_axis_action pinch;
    tp_context extras, swipes, holds;
    tp_clock clock;
    bool started, focused, text_entry, said_typing;
    tp_lock lock;
    float scale;
    sums since_report;
};

static void print_log(void *user, const char *message) {
    (void)user;
    printf("log %s\n", message);
}

static void on_event(void *user, const tp_event *event) {
    if (event->type == TP_EVENT_SCALE) ((hello *)user)->scale = event->scale;
    char name[TP_NAME_SIZE];
    if (event->type != TP_EVENT_KEY || !event->key.down || event->key.repeat) return;
    printf("heard %s\n", tp_control_name(tp_event_control(event), name));
}

hello *hello_create(void) {
#ifdef __EMSCRIPTEN__
    emscripten_run_script("onkeydown = event => { if (event.code === 'F4') canvas.requestFullscreen(); };"
                          "globalThis.addEventListener?.('fullscreenchange', () => console.log('fullscreen'));");
#endif
    hello *game = calloc(1, sizeof *game);
    tp_input *input = tp_input_create(&(tp_input_desc){
        .pointer = {.click = TP_CLICK_SELECT}, .on_event = on_event, .user = game, .log = {print_log}});
    if (!game || !input) exit(EXIT_FAILURE);
    *game = (hello){.input = input, .clock = tp_clock_start(60), .focused = true};
    game->extras = tp_add_context(input, &(tp_context_desc){.name = "extras"});
    game->swipes = tp_add_context(input, &(tp_context_desc){.name = "swipes"});
    tp_set_context(input, game->extras, true);
    game->holds = tp_add_context(input, &(tp_context_desc){.name = "holds"});
    for (int i = 0; i < ORDER_COUNT; i++) {
        tp_action_desc order = {.name = orders[i] + 4, .during_text = i == TEXT, .bindings = {{.control = orders[i]}}};
        game->orders[i] = tp_add_button(input, &order);
    }
    for (int i = 0; i < WATCHED_COUNT; i++) game->watched[i] = tp_add_button(input, &watched[i]);
    tp_action_desc pinch = {.name = "pinch", .context = "extras", .bindings = {{.control = "touch.pinch"}}};
    game->pinch = tp_add_axis(input, &pinch);
    return game;
}

void hello_destroy(hello *game) {
    tp_input_destroy(game->input);
    free(game);
}

tp_input *hello_input(const hello *game) {
    return game->input;
}

static void print_pair(const char *name, tp_vec2 pair) {
    printf("\"%s\": [%g, %g], ", name, pair.x + 0.0, pair.y + 0.0);
}

static void print_wheel(const char *name, tp_wheel wheel) {
    printf("\"%s\": [%g, %g, %g], ", name, wheel.x + 0.0, wheel.y + 0.0, wheel.z + 0.0);
}

static void report(hello *game) {
    const tp_input *input = game->input;
    tp_mouse mouse = tp_get_mouse(input);
    tp_pad pad = tp_get_pad(input, 1);
    char label[TP_LABEL_SIZE];
    printf("{");
    print_pair("size", tp_window_size(input));
    print_pair("cursor", mouse.position);
    print_pair("desktop", mouse.desktop);
    print_pair("motion", game->since_report.motion);
    print_wheel("steps", game->since_report.steps);
    print_wheel("pixels", game->since_report.pixels);
    print_pair("stick", tp_control_value(input, tp_find_control("pad.stick_left", NULL)));
    printf("\"trigger\": %g, ", tp_control_value(input, tp_find_control("pad.trigger_right", NULL)).x);
    printf("\"family\": %d, \"pinch\": %g, ", pad.connected ? (int)pad.family : -1, game->since_report.pinch);
    print_pair("finger_drag", game->since_report.finger_drag);
    printf("\"rotation\": %g, ", game->since_report.rotation);
    printf("\"wheel\": %g, ", tp_control_value(input, tp_find_control("joy.axis1", NULL)).x);
    printf("\"scale\": %g, ", game->scale);
    printf("\"inside\": %s, ", mouse.inside ? "true" : "false");
    printf("\"label\": \"%s\"}\n", tp_action_label(input, 0, game->watched[0].action, label));
    game->since_report = (sums){0};
}

/* It covers the left half of the browser's canvas. */
static void add_floating_stick(tp_input *input) {
    tp_region stick = {{0, 0, 200, 300}, .control = tp_find_control("pad.stick_left", NULL), .floating = 40};
    if (tp_set_regions(input, &stick, 1, NULL)) puts("floating");
}

static void obey(hello *game, int order) {
    tp_input *input = game->input;
    switch (order) {
    case REPORT: report(game); break;
    case LOCK: tp_request_lock(input, TP_LOCK_LOCKED); break;
    case CONFINE: tp_request_lock(input, TP_LOCK_CONFINED); break;
    case FREE: tp_request_lock(input, TP_LOCK_FREE); break;
    case HAND: tp_set_cursor(input, TP_CURSOR_HAND); break;
    case HIDE: tp_set_cursor(input, TP_CURSOR_HIDDEN); break;
    case RUMBLE: tp_rumble(input, 0, 1, 0, 0.25F); break;
    case EXTRAS: tp_set_context(input, game->extras, !tp_context_active(input, 0, game->extras)); break;
    case SWIPES: tp_set_context(input, game->swipes, true); break;
    case DRAG: tp_set_pointer(input, &(tp_pointer_desc){.click = TP_CLICK_SELECT, .drag = true}); break;
    case HOLDS: tp_set_context(input, game->holds, true); break;
    case STICK: add_floating_stick(input); break;
    default:
        game->text_entry = !game->text_entry;
        tp_set_text_entry(input, game->text_entry);
        break;
    }
}

static tp_wheel add_wheels(tp_wheel a, tp_wheel b) {
    return (tp_wheel){a.x + b.x, a.y + b.y, a.z + b.z};
}

static void print_changes(hello *game, const tp_frame *frame, const tp_mouse *mouse) {
    static const char *const locks[] = {"free", "confined", "locked"};
    if (tp_has_focus(game->input) != game->focused) puts(game->focused ? "blurred" : "focused");
    game->focused = tp_has_focus(game->input);
    if (mouse->lock != game->lock) puts(mouse->lock_lost ? "lost" : locks[mouse->lock]);
    game->lock = mouse->lock;
    if (frame->click) printf("click %d %d\n", frame->point.x / TP_POINT_ONE, frame->point.y / TP_POINT_ONE);
    if (frame->drag == TP_DRAG_END) puts("dragged");
    if (game->text_entry && !game->said_typing) puts("typing");
    game->said_typing = game->text_entry;
    if (game->text_entry && *tp_typed_text(game->input)) printf("typed %s\n", tp_typed_text(game->input));
    for (int i = 0; i < WATCHED_COUNT; i++) {
        if (tp_pressed(frame, game->watched[i])) printf("+%s\n", watched[i].name);
        if (tp_released(frame, game->watched[i])) printf("-%s\n", watched[i].name);
    }
}

static void step(hello *game) {
    tp_frame frame = tp_tick(game->input);
    tp_mouse mouse = tp_get_mouse(game->input);
    tp_vec2 drag = tp_control_value(game->input, tp_find_control("touch.drag", NULL));
    sums *sum = &game->since_report;
    *sum = (sums){{sum->motion.x + mouse.motion.x, sum->motion.y + mouse.motion.y},
                  add_wheels(sum->steps, mouse.steps),
                  add_wheels(sum->pixels, mouse.pixels),
                  sum->pinch + tp_axis_value(&frame, game->pinch),
                  sum->rotation + tp_control_value(game->input, tp_find_control("touch.rotate", NULL)).x,
                  {sum->finger_drag.x + drag.x, sum->finger_drag.y + drag.y}};
    print_changes(game, &frame, &mouse);
    for (int i = 0; i < ORDER_COUNT; i++) {
        if (tp_pressed(&frame, game->orders[i])) obey(game, i);
    }
}

/* At most one tick a frame, so that an order is applied before the next tick prints anything. */
hello_square hello_advance(hello *game, double seconds) {
    if (!game->started) puts("ready");
    game->started = true;
    if (tp_clock_advance(&game->clock, seconds) > 0) step(game);
    fflush(stdout);
    return (hello_square){0};
}
