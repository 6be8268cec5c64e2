#include "input/regions.h"

#include <math.h>

#include "base/memory.h"
#include "input/input.h"

static bool can_be_on_screen(tp_control control) {
    return tpi_kind_of(control.code) == &tpi_device_kinds[TPI_PAD] &&
           tpi_info_of(control.code)->type != TPI_CONTROL_DIRECTION &&
           tpi_info_of(control.code)->type != TPI_CONTROL_DELTA;
}

static const char *fault_of_region(const tp_input *input, const tp_region *region) {
    tp_rect rect = region->rect;
    if (!isfinite(rect.x) || !isfinite(rect.y) || !isfinite(rect.width) || !isfinite(rect.height)) {
        return "its rectangle must be finite";
    }
    if (rect.width < 0 || rect.height < 0) return "its width and height can't be negative";
    if (region->view < 0 || region->view >= TP_MAX_VIEWS) return "its view is out of range";
    if (region->control.code && !can_be_on_screen(region->control)) {
        return "an on-screen control must be a pad's button, trigger or stick";
    }
    if (region->floating != 0 &&
        !(region->floating > 0 && isfinite(region->floating) && tpi_info_of(region->control.code)->stick)) {
        return "floating is a distance above zero, for an on-screen stick";
    }
    const tp_action pressed[] = {region->press, region->right_press, region->scroll_up, region->scroll_down};
    for (int i = 0; i < TPI_COUNT(pressed); i++) {
        if (pressed[i].id && tpi_action_of(&input->map, pressed[i])->type != TP_TYPE_BUTTON) {
            return "a region can press only a button action";
        }
    }
    return NULL;
}

static bool does_the_same(const tp_region *a, const tp_region *b) {
    return tp_same_target(a->command, b->command) && a->press.id == b->press.id && a->press.local == b->press.local;
}

/* The game gives a new list each drawn frame, so the focus finds its region again by what that does. */
static int focus_in_list(const tpi_ui *ui, const tp_region *regions, int count, int backdrop) {
    int first = -1, same = -1;
    for (int i = backdrop + 1; i < count; i++) {
        if (!regions[i].focusable) continue;
        if (first < 0) first = i;
        if (ui->focused >= 0 && does_the_same(&regions[i], &ui->regions[ui->focused]) && (same < 0 || i == ui->focused))
            same = i;
    }
    return same >= 0 ? same : first;
}

bool tp_set_regions(tp_input *input, const tp_region *regions, int count, tp_error *error) {
    assert(count >= 0);
    tpi_ui *ui = &input->ui;
    if (count > TP_MAX_REGIONS) {
        return tp_fail(error, TP_ERROR_LIMIT, "regions", "past the limit of %d regions", TP_MAX_REGIONS);
    }
    int backdrop = -1;
    for (int i = 0; i < count; i++) {
        const char *fault = fault_of_region(input, &regions[i]);
        if (fault) return tp_fail(error, TP_ERROR_INVALID, NULL, "%s", fault) || tp_fail_at(error, "regions[%d]", i);
        if (regions[i].modal) backdrop = i;
    }
    int focused = focus_in_list(ui, regions, count, backdrop);
    if (count) {
        const tp_allocator *allocator = &input->map.settings.allocator;
        if (!ui->commands) ui->commands = tp_allocate(allocator, TPI_MAX_COMMANDS, sizeof *ui->commands, error);
        if (!ui->commands) return false;
        tp_region *kept = tpi_reserve(allocator, ui->regions, &ui->region_capacity, count, sizeof *kept, error);
        if (!kept) return false;
        ui->regions = memcpy(kept, regions, (size_t)count * sizeof *kept);
    }
    ui->region_count = count;
    ui->backdrop = backdrop;
    ui->focused = focused;
    if (ui->hovered >= count) ui->hovered = -1;
    return true;
}

int tp_hovered_region(const tp_input *input) {
    return input->ui.hovered;
}

int tp_focused_region(const tp_input *input) {
    return input->ui.focused;
}

bool tp_focus_region(tp_input *input, int index) {
    tpi_ui *ui = &input->ui;
    bool can = index > ui->backdrop && index < ui->region_count && ui->regions[index].focusable;
    if (can) ui->focused = index;
    return can;
}

void tp_claim_pads(tp_input *input, bool claimed) {
    input->ui.pads_claimed = claimed;
}

void tp_claim(tp_input *input, bool pointer, bool keyboard) {
    input->ui.pointer_claimed = pointer;
    input->ui.keyboard_claimed = keyboard;
}

/* `at` is in the region's view. */
static bool region_holds(const tp_region *region, tp_vec2 at) {
    tp_rect rect = region->rect;
    bool in_rect = at.x >= rect.x && at.x <= rect.x + rect.width && at.y >= rect.y && at.y <= rect.y + rect.height;
    if (!in_rect || rect.width == 0 || rect.height == 0) return false;
    float x = (at.x - rect.x) / rect.width * 2 - 1, y = (at.y - rect.y) / rect.height * 2 - 1;
    return !region->round || x * x + y * y <= 1;
}

const tp_region *tpi_region_at(const tp_input *input, tpi_screen_point point) {
    const tpi_ui *ui = &input->ui;
    /* A locked cursor is nowhere that the player chose, and a crosshair must not swallow every shot. */
    bool placed = point.known && point.inside && !point.locked;
    int view = -1;
    tp_vec2 at = {0};
    for (int i = ui->region_count - 1; placed && i > ui->backdrop; i--) {
        const tp_region *region = &ui->regions[i];
        const tp_viewport *viewport = &input->views.viewports[region->view];
        if (!viewport->valid) continue;
        if (region->view != view) at = tp_window_to_view(viewport, point.at);
        view = region->view;
        if (region_holds(region, at)) return region;
    }
    return ui->backdrop < 0 ? NULL : &ui->regions[ui->backdrop];
}

/* The game gives a new list each drawn frame, so a region is known again by its command. */
bool tpi_region_still_holds(const tp_input *input, const tp_region *region, tp_vec2 at) {
    const tpi_ui *ui = &input->ui;
    if (!region->modal && !region_holds(region, tp_window_to_view(&input->views.viewports[region->view], at))) {
        return false;
    }
    for (int i = ui->backdrop < 0 ? 0 : ui->backdrop; i < ui->region_count; i++) {
        if (tp_same_target(ui->regions[i].command, region->command)) return true;
    }
    return false;
}

static tp_action side_reply(const tp_region *region, unsigned code) {
    if (code == TPI_MOUSE_BUTTONS + TP_MOUSE_RIGHT) return region->right_press;
    if (code == TPI_WHEEL_STEPS + TPI_UP) return region->scroll_up;
    return code == TPI_WHEEL_STEPS + TPI_DOWN ? region->scroll_down : (tp_action){0};
}

tp_action tpi_region_reply(const tp_input *input, const tp_region *region, unsigned code) {
    if (code == TPI_MOUSE_LEFT || code == TPI_UI_FINGER) return region->press;
    tp_action own = side_reply(region, code);
    return own.id || input->ui.backdrop < 0 ? own : side_reply(&input->ui.regions[input->ui.backdrop], code);
}

/* Marks the commands whose turn has come, and forgets those whose press was pushed out by newer ones. */
static void review_commands(tp_input *input, bool in_tick) {
    tpi_ui *ui = &input->ui;
    int kept = 0;
    for (int i = 0; i < ui->command_count; i++) {
        tpi_command command = ui->commands[i];
        tpi_turn turn = tpi_turn_of(&input->map.devices, command.element, command.press_number);
        command.due |= in_tick && turn == TPI_TURN_COMES;
        if (command.due || turn == TPI_TURN_WAITS) ui->commands[kept++] = command;
    }
    ui->command_count = kept;
}

void tpi_send_command(tp_input *input, const tp_region *region, const tpi_change *press, int player) {
    tpi_ui *ui = &input->ui;
    if (!region->command.kind.hash || player < 0) return;
    review_commands(input, false);
    if (ui->command_count == TPI_MAX_COMMANDS) {
        input->map.devices.drops.presses++;
        return;
    }
    ui->commands[ui->command_count++] =
        (tpi_command){region->command, press->element, press->press_number, (uint8_t)player, region->local, false};
}

static void send_hover(const tp_region *region, tp_target commands[2]) {
    if (!commands[region->local].kind.hash) commands[region->local] = region->hover;
}

void tpi_step_regions(tp_input *input, int pointer_player, tp_target commands[TP_MAX_PLAYERS][2]) {
    tpi_ui *ui = &input->ui;
    review_commands(input, true);
    for (int i = 0; i < input->map.settings.players; i++) commands[i][0] = commands[i][1] = (tp_target){{0}, 0};
    int kept = 0;
    for (int i = 0; i < ui->command_count; i++) {
        const tpi_command *command = &ui->commands[i];
        tp_target *room = &commands[command->player][command->local];
        if (command->due && !room->kind.hash) {
            *room = command->target;
        } else {
            ui->commands[kept++] = *command;
        }
    }
    ui->command_count = kept;
    if (ui->focus_mover >= 0 && ui->focused >= 0) send_hover(&ui->regions[ui->focused], commands[ui->focus_mover]);
    ui->focus_mover = -1;

    const tp_region *hovered =
        ui->pointer_claimed ? NULL : tpi_region_at(input, tpi_cursor_of(&input->map.devices.polled_mouse));
    ui->hovered = hovered ? (int)(hovered - ui->regions) : -1;
    /* Only a mouse that moves highlights, so that a still one doesn't fight the keys. */
    if (hovered && ui->cursor_moved && pointer_player >= 0) {
        send_hover(hovered, commands[pointer_player]);
        tp_focus_region(input, ui->hovered);
    }
    ui->cursor_moved = false;
}
