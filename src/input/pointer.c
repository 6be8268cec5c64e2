#include "input/pointer.h"

#include <string.h>

#include "base/exact.h"
#include "frame/schema.h"
#include "input/owners.h"

/* A fingertip is wider than a cursor, so its taps count as a double within this many times the distance of straying. */
static const double double_tap_reach = 3;

bool tpi_clicks_in_world(const tp_input *input, unsigned code) {
    const tp_pointer_desc *settings = &input->map.settings.pointer;
    unsigned button = tpi_mouse_button_of(code);
    return button && button < TPI_CLICK_BUTTONS && (settings->button_mask >> button & 1) &&
           (settings->click != TP_CLICK_NONE || settings->drag);
}

static void forget_world_press(tpi_pointer *pointer, tpi_world_press *press) {
    const tpi_world_press *end = pointer->presses + --pointer->press_count;
    memmove(press, press + 1, (size_t)(end - press) * sizeof *press);
}

static tpi_turn turn_of_world_press(const tp_input *input, const tpi_world_press *press) {
    return press->finger >= 0 ? TPI_TURN_COMES : tpi_turn_of(&input->map.devices, press->element, press->press_number);
}

void tpi_press_world(tp_input *input, const tpi_change *press, int finger) {
    tpi_pointer *pointer = &input->pointer;
    unsigned code = tpi_pointer_code(input, press->element);
    if (!tpi_clicks_in_world(input, code) || tpi_world_is_blocked(input)) return;
    for (int i = pointer->press_count - 1; i >= 0; i--) {
        tpi_world_press *older = &pointer->presses[i];
        bool pushed_out = !older->started && older->finger < 0 && turn_of_world_press(input, older) != TPI_TURN_WAITS;
        if (pushed_out) forget_world_press(pointer, older);
    }
    if (pointer->press_count == TPI_MAX_WORLD_PRESSES) {
        input->map.devices.drops.presses++;
        return;
    }
    pointer->presses[pointer->press_count++] = (tpi_world_press){.element = press->element,
                                                                 .finger = finger,
                                                                 .player = tpi_pointer_player(input),
                                                                 .button = (uint8_t)tpi_mouse_button_of(code),
                                                                 .press_number = press->press_number,
                                                                 .modifiers = press->modifiers,
                                                                 .began = press->point,
                                                                 .now = press->point,
                                                                 .moved = finger >= 0};
}

tpi_world_press *tpi_world_press_of(tp_input *input, tpi_element element, int finger) {
    tpi_pointer *pointer = &input->pointer;
    for (tpi_world_press *press = pointer->presses; press < pointer->presses + pointer->press_count; press++) {
        bool same = press->finger == finger && press->element.index == element.index;
        if (same && !press->lifted && !press->cancelled) return press;
    }
    return NULL;
}

/* A frame that named a kind which its schema lacks couldn't be packed, and would end a recording. */
static tp_target if_declared(tp_input *input, tp_target target) {
    if (target.kind.hash && tpi_kind_index(input->map.schemas[0], target.kind) >= 0) return target;
    if (target.kind.hash && target.kind.hash != input->pointer.undeclared.hash) {
        input->pointer.undeclared = target.kind;
        tp_log_write(&input->map.settings.log,
                     "a thing or command is left out of the frame: declare its kind with tp_add_kind");
    }
    return (tp_target){{0}, 0};
}

static tp_pick pick_for_frame(tp_input *input, tpi_view_point point) {
    tp_pick pick = tpi_pick_at(&input->views, point);
    pick.target = if_declared(input, pick.target);
    pick.point = pick.has_point ? tp_to_point((double)pick.point.x / TP_POINT_ONE, (double)pick.point.y / TP_POINT_ONE)
                                : (tp_point){0};
    return pick;
}

static uint8_t count_click(tp_input *input, const tpi_world_press *press, tp_vec2 at) {
    const tp_tuning *tuning = &input->map.settings.tuning;
    tpi_last_click *last = &input->pointer.last_clicks[press->button];
    bool near = press->element.code == TPI_TAP
                    ? tpi_finger_distance(input, at, last->at) <= double_tap_reach * tuning->tap_distance
                    : tpi_design_distance(&input->views, press->view, at, last->at) <= tuning->double_distance;
    int within = tpi_round(tuning->double_ticks * (double)input->map.players[press->player].timing, INT32_MAX);
    bool counts_on = near && tpi_is_within(input, last->time, within);
    *last = (tpi_last_click){input->time, at, (uint8_t)(counts_on ? last->count + (last->count < UINT8_MAX) : 1)};
    return last->count;
}

/* Picks with the camera and things last given. Returns false where there is no world to press on. */
static bool start_world_press(tp_input *input, tpi_world_press *press) {
    tpi_view_point point = tpi_locate(&input->views, press->began, 0);
    if (!point.in_picture) return false;
    press->started = true;
    press->view = point.view;
    press->began.at = point.at;
    press->count = count_click(input, press, point.at);
    press->pick = pick_for_frame(input, point);
    press->released = press->finger < 0 && (!input->map.settings.pointer.drag || press->element.code == TPI_TAP);
    return press->pick.has_point;
}

/* Where the button came up counts, and not where the cursor has gone since. */
static void follow_mouse_press(const tp_input *input, tpi_world_press *press) {
    const tpi_devices *devices = &input->map.devices;
    if (!press->lifted) press->now = tpi_cursor_of(&devices->polled_mouse);
    press->released = !tpi_state_of(devices, press->element)->polled.down;
    press->moved |= !press->now.locked && tpi_design_distance(&input->views, press->view, press->began.at,
                                                              press->now.at) > input->map.settings.tuning.drag_distance;
}

/* Returns whether a frame may yet tell of it. */
static bool follow_world_press(tp_input *input, tpi_world_press *press) {
    if (press->cancelled) return press->begun;
    if (!press->started) {
        tpi_turn turn = turn_of_world_press(input, press);
        if (turn != TPI_TURN_COMES) return turn == TPI_TURN_WAITS;
        if (!start_world_press(input, press)) return false;
    }
    if (press->finger >= 0) press->released = press->lifted;
    if (press->finger < 0 && !press->released) follow_mouse_press(input, press);
    return press->moved || !press->released || input->map.settings.pointer.click != TP_CLICK_NONE;
}

/* Returns the one that this tick's frame tells of, or NULL. A drag that has begun goes before any other. */
static tpi_world_press *follow_world_presses(tp_input *input) {
    tpi_pointer *pointer = &input->pointer;
    tpi_world_press *told = NULL;
    for (tpi_world_press *press = pointer->presses; press < pointer->presses + pointer->press_count;) {
        if (!follow_world_press(input, press)) {
            forget_world_press(pointer, press);
            continue;
        }
        if (press->begun || (!told && press->started && (press->moved || press->released))) told = press;
        press++;
    }
    return told;
}

static void write_point(tp_frame *frame, tp_pick pick) {
    frame->has_point = pick.has_point;
    frame->point = pick.point;
}

/* Returns whether a click would act on what is hovered. */
static bool write_aim_and_hover(tp_input *input, int player) {
    const tp_pointer_desc *settings = &input->map.settings.pointer;
    const tpi_pointer *pointer = &input->pointer;
    tp_frame *frame = &input->map.players[player].frames[0];
    bool shoots = settings->aim && pointer->shot.aims,
         aims = settings->aim && !shoots && (input->pad_cursor.shown || tpi_mouse_aims(input, player));
    bool hovers = settings->hover && pointer->cursor.in_picture && !input->ui.pointer_claimed && input->ui.hovered < 0;
    if (shoots)
        write_point(frame, pick_for_frame(input, tpi_locate(&input->views, pointer->shot.point, pointer->cursor.view)));
    if (!aims && !hovers) return false;
    tp_pick pick = pick_for_frame(input, pointer->cursor);
    if (aims) write_point(frame, pick);
    if (hovers) frame->hover = pick.target;
    return frame->hover.kind.hash && !pick.inert && (settings->click != TP_CLICK_NONE || settings->drag);
}

static void write_drag(tp_input *input, tpi_world_press *press, tp_frame *frame) {
    frame->drag = press->cancelled  ? TP_DRAG_CANCEL
                  : !press->begun   ? TP_DRAG_BEGIN
                  : press->released ? TP_DRAG_END
                                    : TP_DRAG_MOVE;
    press->begun = true;
    frame->drag_from = press->pick.point;

    const tp_viewport *viewport = &input->views.viewports[press->view];
    tpi_view_point now = tpi_locate(&input->views, press->now, press->view);
    input->pointer.drag.drag_from = tp_window_to_view(viewport, press->began.at);
    input->pointer.drag.drag_to = tp_window_to_view(viewport, now.at);
    if (press->cancelled) return;

    tp_pick pick = pick_for_frame(input, now);
    write_point(frame, pick);
    if (now.in_picture && !tpi_ui_covers(input, press->now)) frame->hover = pick.target;
}

/* It goes to the player who made it, who may have lost the mouse since. */
static void write_world_press(tp_input *input, tpi_world_press *press) {
    tp_frame *frame = &input->map.players[press->player].frames[0];
    frame->target = press->pick.target;
    frame->button = press->button;
    frame->modifiers = press->modifiers;
    frame->count = press->count;
    input->pointer.drag.drag_view = press->view;
    if (press->moved) {
        write_drag(input, press, frame);
    } else {
        frame->click = true;
        write_point(frame, press->pick);
    }
    if (frame->click || frame->drag >= TP_DRAG_END) forget_world_press(&input->pointer, press);
}

static void clear_pointer_fields(tp_frame frames[2]) {
    memset((char *)frames + offsetof(tp_frame, point), 0, offsetof(tp_frame, absent) - offsetof(tp_frame, point));
    frames[1].command = frames[0].command;
}

void tpi_resolve_pointer(tp_input *input) {
    tpi_map *map = &input->map;
    for (int i = 0; i < map->settings.players; i++) clear_pointer_fields(map->players[i].frames);

    int player = tpi_pointer_player(input);
    tp_target commands[TP_MAX_PLAYERS][2];
    tpi_step_regions(input, player, commands);
    for (int i = 0; i < map->settings.players; i++) {
        map->players[i].frames[0].command = if_declared(input, commands[i][0]);
        map->players[i].frames[1].command = commands[i][1];
    }

    tpi_world_press *press = follow_world_presses(input);
    bool drags = press && press->moved && press->player == player;
    bool hand = !drags && !tpi_world_is_blocked(input) && write_aim_and_hover(input, player);
    if (press) write_world_press(input, press);
    input->pointer.shot.aims = false;

    const tp_region *region = input->ui.hovered > input->ui.backdrop ? &input->ui.regions[input->ui.hovered] : NULL;
    if (region) hand = region->press.id || region->command.kind.hash;
    tpi_atomic_store(&map->devices.requests.hand, hand);
}

tp_pointer_state tp_get_pointer(const tp_input *input) {
    const tpi_pointer *pointer = &input->pointer;
    tp_pointer_state state = pointer->drag;
    state.view = pointer->cursor.view;
    state.by_pad = input->pad_cursor.shown;
    state.at = tpi_position_of(&input->views, pointer->cursor).view;
    state.over_world =
        pointer->cursor.in_picture && !tpi_ui_covers(input, tpi_cursor_of(&input->map.devices.polled_mouse));
    return state;
}
