/* The regions through which the pointer works a menu: hover highlights, left confirms, right cancels, the wheel steps.
 *
 *     regions[count++] = tp_menu_backdrop(&pause, panel);
 *     for (int row = 0; row < pause.rows; row++) {
 *         draw_row(row, rects[row], row == game->menu.row);
 *         regions[count++] = tp_menu_row(&pause, row, rects[row]);
 *     }
 *
 * They are ordinary regions, so a game may set their `view`, or the backdrop's `press` to close on a click elsewhere.
 * This header joins menu.h to ui.h, so that a simulation which steps a menu needn't include anything of the screen.
 * Every function here is pure, so any thread may call it.
 */
#ifndef TICKPOINT_MENU_REGIONS_H
#define TICKPOINT_MENU_REGIONS_H

#include <string.h>

#include <tickpoint/menu.h>
#include <tickpoint/ui.h>

/* Returns the region to put beneath a menu's rows. It covers the window, or only `panel` if the menu is modeless. */
static inline tp_region tp_menu_backdrop(const tp_menu_desc *menu, tp_rect panel) {
    tp_region region;
    memset((void *)&region, 0, sizeof region); /* the one way to zero it that C and every C++ share */
    region.rect = panel;
    region.modal = !menu->modeless;
    region.local = menu->confirm.action.local || menu->cancel.action.local || menu->down.action.local;
    region.right_press = menu->cancel.action;
    region.scroll_up = menu->up.action;
    region.scroll_down = menu->down.action;
    return region;
}

/* Returns the region of one row. Its commands go to the local frame if the menu's actions are local. */
static inline tp_region tp_menu_row(const tp_menu_desc *menu, int row, tp_rect rect) {
    tp_region region = tp_menu_backdrop(menu, rect);
    region.modal = false;
    region.command.kind = menu->choose;
    region.command.number = menu->choose.hash ? (uint32_t)row : 0;
    region.hover.kind = menu->highlight;
    region.hover.number = menu->highlight.hash ? (uint32_t)row : 0;
    return region;
}

#endif
