/* The looks of the pause menu, and with it its regions. */
#include <tickpoint/menu_regions.h>

#include "view.h"

static void draw_row(shell *sh, const menus *m, int index, tp_rect rect) {
    static const char *const labels[PAUSE_ROWS] = {"Resume", "Controls", "Back to one player", "Quit"};
    ui_look look = m->disabled[index] ? UI_DISABLED : index == m->menu.row ? UI_CHOSEN : UI_PLAIN;
    ui_row(sh, tp_menu_row(&m->desc, index, rect), labels[index], NULL, look);
}

static void draw_pause(shell *sh, const menus *m, tp_vec2 size) {
    const ui_theme *theme = ui_get_theme(sh);
    float middle = size.x / 2, row_height = ui_finger_sized(36);
    float height = 128 + row_height * (float)m->desc.rows;
    tp_rect panel = {middle - 200, (size.y - height) / 2, 400, height};
    tp_region elsewhere = tp_menu_backdrop(&m->desc, panel);
    elsewhere.press = m->desc.cancel.action;
    ui_backdrop(sh, elsewhere);
    ui_panel(sh, panel);

    tp_vec2 heading = {panel.x + 24, panel.y + 36};
    draw_text(sh, heading, (text_style){.size = 26, .bold = true}, "Paused");
    for (int i = 0; i < m->desc.rows; i++)
        draw_row(sh, m, i, (tp_rect){panel.x + 20, panel.y + 68 + row_height * (float)i, panel.width - 40, row_height});

    char confirm[TP_LABEL_SIZE];
    char cancel[TP_LABEL_SIZE];
    const ui_hint hints[] = {
        {m->desc.confirm.action, "Choose", tp_action_label(m->input, m->player, m->desc.confirm.action, confirm)},
        {m->desc.cancel.action, "Back", tp_action_label(m->input, m->player, m->desc.cancel.action, cancel)},
    };
    /* A finger taps the rows, and has no keys to be told of. */
    if (tp_last_device(m->input, m->player) != TP_DEVICE_TOUCH)
        ui_hints(sh, (tp_vec2){middle, panel.y + height - 30}, TEXT_CENTRE, hints, 2);
    draw_text(sh, (tp_vec2){middle, panel.y + height + 18},
              (text_style){.size = 14, .colour = theme->accent, .align = TEXT_CENTRE, .wrap = size.x - 40}, "%s",
              m->note);
}

void draw_menus(shell *sh, const menus *m, tp_vec2 size) {
    if (m->screen == PAUSED) draw_pause(sh, m, size);
    ui_screen(sh, m->controls);
}
