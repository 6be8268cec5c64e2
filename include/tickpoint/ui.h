/* UI: the library draws nothing. The game gives a region for each thing that it draws, so what is seen is what is hit.
 *
 *     tp_region regions[] = {
 *         {.rect = {8, 8, 200, 40}},                              // a panel: clicks on it don't reach the world
 *         {.rect = {8, 560, 90, 32}, .press = use.action},        // a key hint
 *         {.rect = {300, 400, 200, 30}, .command = {choose, 3}},  // a dialogue's choice
 *     };
 *     tp_set_regions(input, regions, 3, NULL);
 *
 * UI hears the pointer first, and a press has one owner until it is released. Every function here belongs to the
 * ticking thread.
 */
#ifndef TICKPOINT_UI_H
#define TICKPOINT_UI_H

#include <tickpoint/device.h>
#include <tickpoint/schema.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { TP_MAX_REGIONS = 65536 };

typedef struct tp_region {
    tp_rect rect TP_INIT; /* in its view's design pixels */
    int view TP_INIT;
    bool round TP_INIT; /* only the ellipse inside `rect` is hit */

    /* A modal region is a screen's backdrop. It covers the whole window whatever its `rect`, so it hides the regions
     * before it and takes the world pointer. Its `press` and `command` handle clicks outside the dialog. */
    bool modal TP_INIT;

    tp_action press TP_INIT;   /* held as long as the left button or a finger is */
    tp_target command TP_INIT; /* sent when the left button goes down, or a finger lifts inside it without scrolling */
    tp_target hover TP_INIT;   /* a command sent when the mouse moves over it; a still mouse sends none */
    bool local TP_INIT;        /* its commands go to the local frame */

    /* It can have the focus. While any can, the arrow keys, the D-pad and the left stick move the focus, and Enter or
     * the pad's A does what a click there does. Those go to no action meanwhile. */
    bool focusable TP_INIT;

    /* A region that leaves one of these null passes it to the modal region beneath, if there is one. */
    tp_action right_press TP_INIT;
    /* Pressed for each step of the wheel, or of a finger that drags. */
    tp_action scroll_up TP_INIT, scroll_down TP_INIT;

    tp_control control TP_INIT; /* makes it an on-screen pad button, trigger or stick, centred on `rect` */
    float floating TP_INIT; /* a stick rests where the finger lands instead, and is at full tilt this far from there */
} tp_region;

/* Replaces the list of regions, in drawing order, with a copy of these. It allocates only when the list outgrows every
 * one before. Returns false, keeping the old list, for a bad region or past TP_MAX_REGIONS. */
TP_API bool tp_set_regions(tp_input *input, const tp_region *regions, int count, tp_error *error);

/* Returns the index of the region that was under the cursor in the last tick, for drawing it lit, or -1. */
TP_API int tp_hovered_region(const tp_input *input);

/* Returns whether an on-screen stick is being worked, and if so writes the area in which it moves, for drawing it. */
TP_API bool tp_get_screen_stick(const tp_input *input, tp_control stick, tp_rect *area);

/* Returns the index of the region that has the focus, for drawing it lit, or -1 if none can. In a new list, the focus
 * stays with the region that has the same `press` and `command`, and else goes to the first. */
TP_API int tp_focused_region(const tp_input *input);

/* Gives the focus to a region of the list last given. Returns false if that one can't have it. */
TP_API bool tp_focus_region(tp_input *input, int index);

/* Lets another UI library, such as Dear ImGui, take new presses and the wheel until the next call. A press that began
 * before keeps its owner. */
TP_API void tp_claim(tp_input *input, bool pointer, bool keyboard);

/* Does the same for the pads' buttons, sticks, triggers and gyros. */
TP_API void tp_claim_pads(tp_input *input, bool claimed);

#ifdef __cplusplus
}
#endif

#endif
