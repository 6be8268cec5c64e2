#include <tickpoint/menu.h>

static bool row_is_enabled(const tp_menu_desc *desc, int64_t row) {
    return row >= 0 && row < desc->rows && !(desc->disabled && desc->disabled[row]);
}

static bool menu_pressed(const tp_frame *frame, tp_button_action button) {
    return button.action.id && tp_pressed(frame, button);
}

static bool menu_command(const tp_frame *frame, tp_kind kind) {
    return kind.hash && frame->command.kind.hash == kind.hash;
}

/* Returns the next enabled row that way, or the same one if there is none. */
static int32_t next_enabled_row(const tp_menu_desc *desc, int32_t from, int32_t way, bool wrap) {
    for (int32_t steps = 1; steps < desc->rows; steps++) {
        int32_t row = from + way * steps;
        if (wrap) row = (row + desc->rows) % desc->rows;
        if (row_is_enabled(desc, row)) return row;
    }
    return from;
}

/* The rows may have changed since the last tick. */
static int32_t usable_row(const tp_menu_desc *desc, int32_t row) {
    if (row >= desc->rows) row = desc->rows - 1;
    if (row < 0) row = 0;
    return row_is_enabled(desc, row) ? row : next_enabled_row(desc, row, 1, true);
}

tp_menu_result tp_menu_step(tp_menu *menu, const tp_frame *frame, const tp_menu_desc *desc) {
    int32_t before = usable_row(desc, menu->row);
    int32_t way = menu_pressed(frame, desc->down) - menu_pressed(frame, desc->up);
    menu->row = way ? next_enabled_row(desc, before, way, !desc->no_wrap) : before;

    /* A key wins over the mouse moving in the same tick, and a click over both. */
    bool confirmed = menu_pressed(frame, desc->confirm);
    bool clicked = menu_command(frame, desc->choose);
    bool pointed = clicked || (menu_command(frame, desc->highlight) && !way && !confirmed);
    if (pointed && row_is_enabled(desc, frame->command.number)) {
        menu->row = (int32_t)frame->command.number;
        confirmed = confirmed || clicked;
    }

    tp_menu_result result = {.row = menu->row, .moved = menu->row != before};
    result.cancelled = menu_pressed(frame, desc->cancel);
    result.chosen = confirmed && !result.cancelled && row_is_enabled(desc, menu->row);
    return result;
}
