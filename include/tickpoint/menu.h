/* Menu navigation: a list of rows that works with the keyboard, a gamepad, the mouse and touch.
 *
 *     tp_menu_desc pause = {.rows = 3, .up = up, .down = down, .confirm = accept, .cancel = back,
 *                           .choose = choose, .highlight = highlight};
 *     tp_menu_result result = tp_menu_step(&game->menu, &frame, &pause);
 *     if (result.chosen) run_row(game, result.row);
 *     if (result.cancelled) close_menu(game);
 *
 * The keyboard and gamepads drive a menu through four button actions. The mouse and touch drive it through two kinds of
 * command (see `tp_add_kind`), which the UI regions of menu_regions.h send. Rows count from 0, and you draw them.
 *
 * A `tp_menu` is plain data and reads only frames, so a dialogue can be part of the simulation and replay. For a menu
 * outside the simulation, such as a pause menu, use `local` actions and `tp_local_frame`.
 *
 * Threads: `tp_menu_step` touches only its arguments, so any thread may call it.
 */
#ifndef TICKPOINT_MENU_H
#define TICKPOINT_MENU_H

#include <tickpoint/frame.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A menu's state. Zero it when the menu opens. */
typedef struct tp_menu {
    int32_t row; /* The highlighted row. */
} tp_menu;

/* Any of the actions and kinds may be null. */
typedef struct tp_menu_desc {
    int rows TP_INIT;
    tp_button_action up TP_INIT, down TP_INIT, confirm TP_INIT, cancel TP_INIT;
    tp_kind choose TP_INIT;       /* A command of this kind with the number N chooses row N. */
    tp_kind highlight TP_INIT;    /* A command of this kind with the number N highlights row N. */
    const bool *disabled TP_INIT; /* A flag for each row, or NULL. A disabled row is skipped and can't be chosen. */
    bool no_wrap TP_INIT;         /* Stops at the first and last rows. Default: the highlight wraps around. */
    bool modeless TP_INIT;        /* Lets the pointer reach the world outside the menu. Default: the menu is modal. */
} tp_menu_desc;

typedef struct tp_menu_result {
    int row;     /* The row that is highlighted now. */
    bool moved;  /* The player moved the highlight in this tick. */
    bool chosen; /* The player chose `row`. */
    bool cancelled;
} tp_menu_result;

/* Updates a menu from one frame, and returns what the player did. If they cancel and choose in the same tick,
 * cancelling wins. */
TP_API tp_menu_result tp_menu_step(tp_menu *menu, const tp_frame *frame, const tp_menu_desc *desc);

#ifdef __cplusplus
}

inline tp_menu_result tp_menu_step(tp_menu *menu, const tp_frame *frame, const tp_menu_desc &desc) {
    return tp_menu_step(menu, frame, &desc);
}
#endif

#endif
