/* Who owns a press: a region that it lands on has it until it is released. */
#include <string.h>

#include "ui/ui.h"

static void send_command(tpi_ui *ui, const tp_region *region, tp_target command) {
    tpi_commands *commands = &ui->commands[region->local];
    if (!command.kind.hash) return;
    if (commands->count == TPI_MOST_COMMANDS) {
        ui->devices->latch.dropped++;
    } else {
        commands->waiting[commands->count++] = command;
    }
}

static void pass_one_command(tpi_commands *commands) {
    if (!commands->count) return;
    commands->sent = commands->waiting[0];
    memmove(commands->waiting, commands->waiting + 1, (size_t)--commands->count * sizeof commands->waiting[0]);
}

static bool presses_as_left(const tpi_change *press) {
    return press->lane == TPI_LANE_LEFT || press->lane >= TPI_LANE_FINGER;
}

static tp_action side_reply_of(const tp_region *region, unsigned lane) {
    if (lane == TPI_LANE_MOUSE + TP_MOUSE_RIGHT) return region->right_press;
    if (lane == TPI_LANE_WHEEL + 2) return region->scroll_up;
    return lane == TPI_LANE_WHEEL + 3 ? region->scroll_down : (tp_action){0};
}

static void answer_press(tpi_ui *ui, const tp_region *region, const tpi_change *press) {
    tp_action action = presses_as_left(press) ? region->press : side_reply_of(region, press->lane);
    if (presses_as_left(press)) {
        send_command(ui, region, region->command);
        if (press->lane == TPI_LANE_LEFT) ui->thumbs[TPI_MOUSE_THUMB] = *region;
    } else if (!action.id && ui->backdrop >= 0) {
        action = side_reply_of(&ui->regions[ui->backdrop], press->lane);
    }
    if (action.id) ui->grips[ui->grip_count++] = (tpi_grip){press->which, action, true};
}

static bool would_take(const tpi_ui *ui, const tpi_change *press) {
    if (press->lane < TPI_KEY_COUNT) return ui->keyboard_claimed;
    if (tpi_is_pad_lane(press->lane)) return false;
    /* A tap was judged where its finger landed, but a screen may have opened since. */
    if (press->which == TPI_SWITCH_TAP) return ui->pointer_claimed || ui->backdrop >= 0;
    return tpi_ui_covers(ui, press->spot);
}

static void take_presses(tpi_ui *ui) {
    tpi_latch *latch = &ui->devices->latch;
    for (tpi_change *press = latch->changes; press < latch->changes + latch->count; press++) {
        if (!press->due || !press->down || !would_take(ui, press)) continue;
        tpi_latch_take(latch, press);
        bool pointed = press->lane >= TPI_KEY_COUNT && press->which != TPI_SWITCH_TAP && !press->stale;
        int index = pointed ? tpi_region_at(ui, press->spot) : -1;
        if (index >= 0) answer_press(ui, &ui->regions[index], press);
    }
}

static void release_grips(tpi_ui *ui) {
    int kept = 0;
    for (int i = 0; i < ui->grip_count; i++) {
        ui->grips[i].fresh = false;
        if (tpi_bit(ui->devices->latch.down.words, ui->grips[i].which)) ui->grips[kept++] = ui->grips[i];
    }
    ui->grip_count = kept;
}

/* Only a mouse that moves highlights, so that a still one doesn't fight the keys. */
static void hover_region(tpi_ui *ui) {
    ui->hovered = tpi_region_at(ui, tpi_spot_of(&ui->devices->mouse));
    const tp_region *region = ui->hovered < 0 ? NULL : &ui->regions[ui->hovered];
    if (ui->devices->cursor_moved && region && !ui->commands[region->local].count)
        send_command(ui, region, region->hover);
}

void tpi_ui_tick(tpi_ui *ui) {
    ui->commands[0].sent = ui->commands[1].sent = (tp_target){{0}, 0};
    if (ui->devices->let_go) ui->commands[0].count = ui->commands[1].count = 0;
    release_grips(ui);
    take_presses(ui);
    hover_region(ui);
    pass_one_command(&ui->commands[0]);
    pass_one_command(&ui->commands[1]);
}

void tpi_ui_judge_spans(tpi_ui *ui) {
    const tpi_latch *latch = &ui->devices->latch;
    for (tpi_span *span = ui->devices->spans; span < ui->devices->spans + ui->devices->span_count; span++) {
        span->wheel_taken = span->has_wheel && tpi_ui_covers(ui, span->spot);
        if (!ui->devices->presses_part_spans) continue;
        span->taken = latch->taken;
        for (const tpi_change *press = latch->changes; press < latch->changes + latch->count; press++) {
            if (!press->down || press->serial > span->serial) continue;
            tpi_set_bit(span->taken.words, press->which, press->taken || would_take(ui, press));
        }
    }
}
