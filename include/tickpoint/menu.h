/* Menus: a list of rows that keys, pads, the mouse and fingers all work, stepped from a frame.
 *
 *     tp_menu_desc pause = {.rows = 3, .up = up, .down = down, .confirm = accept, .cancel = back,
 *                           .choose = choose, .highlight = highlight};
 *     tp_menu_result result = tp_menu_step(&game->menu, &frame, &pause);
 *     if (result.chosen) run_row(game, result.row);
 *     if (result.cancelled) close_menu(game);
 *
 * Keys and pads reach a menu through its four actions, and the pointer through its two kinds of command, which the
 * regions of menu_regions.h send. Rows count from 0. A menu that is no part of the simulation takes local actions and
 * the local frame. A `tp_menu` is plain data, and every function here is pure, so any thread may call it.
 */
#ifndef TICKPOINT_MENU_H
#define TICKPOINT_MENU_H

#include <tickpoint/frame.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Zero it on opening the menu. */
typedef struct tp_menu {
    int32_t row; /* the one that is highlighted */
} tp_menu;

/* Any action or kind may be null. */
typedef struct tp_menu_desc {
    int rows TP_INIT;
    tp_button_action up TP_INIT, down TP_INIT, confirm TP_INIT, cancel TP_INIT;
    tp_kind choose TP_INIT;       /* the command "choose.N" confirms row N */
    tp_kind highlight TP_INIT;    /* the command "highlight.N" highlights row N */
    const bool *disabled TP_INIT; /* one for each row, or NULL; such a row is stepped over and can't be chosen */
    bool no_wrap TP_INIT;         /* stepping stops at the first and last rows */
    bool modeless TP_INIT;        /* the pointer still reaches the world outside its rows */
} tp_menu_desc;

typedef struct tp_menu_result {
    int row;    /* the one that is highlighted now */
    bool moved; /* the player moved the highlight */
    bool chosen;
    bool cancelled;
} tp_menu_result;

/* Steps a menu by one frame, and returns what the player did. Cancelling wins over choosing in the same tick. */
TP_API tp_menu_result tp_menu_step(tp_menu *menu, const tp_frame *frame, const tp_menu_desc *desc);

#ifdef __cplusplus
}

inline tp_menu_result tp_menu_step(tp_menu *menu, const tp_frame *frame, const tp_menu_desc &desc) {
    return tp_menu_step(menu, frame, &desc);
}
#endif

#endif
