/* Mouse and touch support for a `tp_menu`: hovering highlights, a click or tap chooses, a right click cancels, and the
 * wheel moves the highlight.
 *
 *     regions[count++] = tp_menu_backdrop(&pause, panel);
 *     for (int row = 0; row < pause.rows; row++) {
 *         draw_row(row, rects[row], row == game->menu.row);
 *         regions[count++] = tp_menu_row(&pause, row, rects[row]);
 *     }
 *     tp_set_regions(input, regions, count, NULL);
 *
 * These are ordinary UI regions (ui.h), so you can set their `view`, or set the backdrop's `press` to close the menu on
 * a click outside it. They are separate from menu.h so that a simulation can step a menu without including any UI
 * header.
 *
 * Threads: these functions touch only their arguments, so any thread may call them.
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
