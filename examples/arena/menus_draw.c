/* The looks of the pause and rebinding screens, and with them their regions. */
#include <tickpoint/menu_regions.h>

#include "view.h"

static const float middle = VIEW_WIDTH / 2.0f;
static const float row_height = 36;

static void draw_row(shell *sh, const menus *m, int index, tp_rect rect) {
    const menu_row *row = &m->rows[index];
    char label[TP_LABEL_SIZE];
    const char *value = row->job == ROW_REBIND ? menus_bound_label(m, row, label) : NULL;
    ui_look look = m->disabled[index] ? UI_DISABLED : index == m->menu.row ? UI_CHOSEN : UI_PLAIN;
    ui_row(sh, tp_menu_row(&m->desc, index, rect), row->label, value && !value[0] ? "Not set" : value, look);
}

static void draw_list(shell *sh, const menus *m) {
    const ui_theme *theme = ui_get_theme(sh);
    float height = 128 + row_height * (float)m->desc.rows;
    tp_rect panel = {middle - 200, (VIEW_HEIGHT - height) / 2, 400, height};
    tp_region elsewhere = tp_menu_backdrop(&m->desc, panel);
    elsewhere.press = m->desc.cancel.action;
    ui_backdrop(sh, elsewhere);
    ui_panel(sh, panel);

    tp_vec2 heading = {panel.x + 24, panel.y + 36};
    draw_text(sh, heading, (text_style){.size = 26, .bold = true}, m->screen == PAUSED ? "Paused" : "Controls");
    if (m->screen == REBINDING)
        draw_text(sh, (tp_vec2){panel.x + panel.width - 24, heading.y + 3},
                  (text_style){.size = 14, .colour = player_colours[m->player], .align = TEXT_RIGHT},
                  "Player %d  ·  %s", m->player + 1, m->on_pad ? "pad" : "keyboard and mouse");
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
              (text_style){.size = 14, .colour = theme->accent, .align = TEXT_CENTRE, .wrap = 800}, "%s", m->note);
}

/* Only the button has a region: a press that UI took couldn't be captured, and any mouse button may be wanted. */
static void draw_listening(shell *sh, const menus *m) {
    const ui_theme *theme = ui_get_theme(sh);
    const menu_row *row = &m->rows[m->menu.row];
    bool stick = m->on_pad && row->action.slot != TP_NO_SLOT;
    draw_rect(sh, (tp_rect){-1, -1, VIEW_WIDTH + 2, VIEW_HEIGHT + 2}, 0, 0x05070ee0);
    draw_text(sh, (tp_vec2){middle, 200},
              (text_style){.size = 40, .colour = theme->accent, .align = TEXT_CENTRE, .bold = true}, "%s", row->label);
    draw_text(sh, (tp_vec2){middle, 254}, (text_style){.size = 18, .align = TEXT_CENTRE},
              "%s\nIf it is in use, the two change places.",
              stick       ? "Push a stick."
              : m->on_pad ? "Press a button or a trigger."
                          : "Press a key or a mouse button.");

    char label[TP_LABEL_SIZE];
    tp_region cancel = {
        .rect = {middle - 70, 320, 140, 40}, .command = {m->desc.highlight, (uint32_t)m->menu.row}, .local = true};
    ui_button(sh, cancel, "Cancel", UI_PLAIN);
    ui_key(sh, (tp_vec2){middle + 82, 340}, tp_action_label(m->input, m->player, m->pause.action, label));
}

void draw_menus(shell *sh, const menus *m) {
    if (m->screen == LISTENING) {
        draw_listening(sh, m);
    } else if (m->screen != PLAYING) {
        draw_list(sh, m);
    }
}
