/* The UI stage: regions take the presses that land on them, and answer with held buttons, commands and pad controls. */
#ifndef TICKPOINT_UI_UI_H
#define TICKPOINT_UI_UI_H

#include <tickpoint/ui.h>
#include <tickpoint/view.h>

#include "device/devices.h"

enum {
    TPI_MOST_GRIPS = TP_MAX_FINGERS + 4, /* with the left and right buttons, and the wheel's two ways */
    TPI_MOST_COMMANDS = 32,
    TPI_MOUSE_THUMB = TP_MAX_FINGERS
};

/* A press that holds a region's action down until it is released, wherever the pointer goes. */
typedef struct tpi_grip {
    uint16_t which;
    tp_action action;
    bool fresh;
} tpi_grip;

/* A frame has one command, so others wait their turn. */
typedef struct tpi_commands {
    tp_target waiting[TPI_MOST_COMMANDS];
    int count;
    tp_target sent; /* in this tick */
} tpi_commands;

typedef struct tpi_ui {
    tpi_devices *devices;
    const tp_viewport *viewports;
    int view_count;

    bool in_use; /* the game has given regions or made a claim, at some time */
    tp_region *regions;
    int region_count, region_capacity;
    int backdrop; /* the topmost modal region, or -1 */
    bool pointer_claimed, keyboard_claimed;

    tpi_grip grips[TPI_MOST_GRIPS];
    int grip_count;
    tpi_commands commands[2]; /* by `local` */

    unsigned finger_slots;                 /* a bit for each that is in use */
    tp_region thumbs[TPI_MOUSE_THUMB + 1]; /* the on-screen control that each slot is on, if any */

    int hovered;
} tpi_ui;

static inline bool tpi_ui_is_touched(const tpi_ui *ui) {
    return ui->devices->finger_count || ui->thumbs[TPI_MOUSE_THUMB].control.code;
}

/* regions.c */
void tpi_ui_init(tpi_ui *ui, tpi_devices *devices, const tp_viewport *viewports, int view_count);
void tpi_ui_destroy(tpi_ui *ui);
bool tpi_set_regions(tpi_ui *ui, const tp_region *regions, int count, tp_error *error);

/* The topmost region at a spot, or -1. */
int tpi_region_at(const tpi_ui *ui, tpi_spot spot);

/* Whether a press at a spot is kept from the world. */
bool tpi_ui_covers(const tpi_ui *ui, tpi_spot spot);

/* Whether a region would answer a control of the mouse or touch. */
bool tpi_ui_uses(const tpi_ui *ui, tp_control control);

/* presses.c */
void tpi_ui_tick(tpi_ui *ui);

/* Says what UI has of the motion and wheel not yet ticked. It comes before the latch, and can be done again. */
void tpi_ui_judge_spans(tpi_ui *ui);

/* touch.c: makes taps, gestures and presses of fingers. It comes before the latch, as all of those go through it. */
void tpi_ui_hear_fingers(tpi_ui *ui, bool world_blocked);

/* screen_pad.c */
void tpi_move_thumb(tpi_ui *ui, unsigned slot, tp_vec2 at);
void tpi_lift_thumb(tpi_ui *ui, unsigned slot);
void tpi_follow_mouse_thumb(tpi_ui *ui);

#endif
