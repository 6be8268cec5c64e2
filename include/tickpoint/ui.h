/* UI hit regions: clickable HUD elements and menus, gamepad navigation, on-screen touch controls, and sharing input
 * with another UI library.
 *
 *     tp_region regions[] = {
 *         {.rect = {8, 8, 200, 40}},                              // a panel: clicks on it don't reach the world
 *         {.rect = {8, 560, 90, 32}, .press = use.action},        // a button that presses an action
 *         {.rect = {300, 400, 200, 30}, .command = {choose, 3}},  // a dialogue's choice
 *     };
 *     tp_set_regions(input, regions, 3, NULL);
 *
 * Tickpoint draws nothing. You draw your UI, and give a region for each element of it. Regions get the pointer before
 * the world and the mouse's bindings do, so a click on a panel doesn't also fire the gun. Whatever gets a press keeps
 * it until it is released.
 *
 * What a region does arrives in the frame, as an action or as `tp_frame.command`, so it is recorded like other input.
 * Declare each kind of command with `tp_add_kind`.
 *
 * Threads: call these functions on the thread that calls `tp_tick`.
 */
#ifndef TICKPOINT_UI_H
#define TICKPOINT_UI_H

#include <tickpoint/device.h>
#include <tickpoint/schema.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { TP_MAX_REGIONS = 65536 };

/* One element of the UI. A region with only a `rect` just blocks the pointer. */
typedef struct tp_region {
    tp_rect rect TP_INIT; /* In its view's design pixels. */
    int view TP_INIT;     /* The view's index, as in `tp_set_view`. Default: 0. */
    bool round TP_INIT;   /* Only the ellipse inside `rect` can be hit. */

    /* Makes it the backdrop of a dialog. It covers the whole window whatever its `rect`, and blocks the pointer from
     * earlier regions and from the world. Its `press` and `command` handle clicks outside the dialog. */
    bool modal TP_INIT;

    tp_action press TP_INIT;   /* A button action to hold while the left mouse button or a finger is down on it. */
    tp_target command TP_INIT; /* Sent on a left press, or when a finger lifts inside it without having scrolled. */
    tp_target hover TP_INIT;   /* A command that is sent when the mouse moves over it, but not while it is still. */
    bool local TP_INIT;        /* Sends its commands to `tp_local_frame`. */

    /* Allows gamepad and keyboard navigation to it. While any region is focusable, the arrow keys, the D-pad and the
     * left stick move the focus, and Enter or the gamepad's A clicks the focused region. Those controls then trigger no
     * actions. */
    bool focusable TP_INIT;

    /* A button action for the right mouse button. If it is null, that of the modal region beneath is used, if any. */
    tp_action right_press TP_INIT;
    /* Button actions that are pressed for each notch of the wheel, or as a finger scrolls. They fall back to the modal
     * region's, as `right_press` does. */
    tp_action scroll_up TP_INIT, scroll_down TP_INIT;

    /* Makes it a virtual joystick or button for touch, which acts as this gamepad stick, trigger or button. A stick is
     * centred on `rect`. */
    tp_control control TP_INIT;
    /* Makes a virtual stick float: it is centred where the finger lands, and is fully deflected at this distance from
     * there. Default: a fixed stick. */
    float floating TP_INIT;
} tp_region;

/* Replaces all the regions with a copy of these, which stay until the next call. Give them in drawing order, so that
 * the last is on top. It allocates only when the list outgrows its largest size so far. It returns false and keeps the
 * old list if a region is invalid, or there are more than TP_MAX_REGIONS. */
TP_API bool tp_set_regions(tp_input *input, const tp_region *regions, int count, tp_error *error);

/* Returns the index of the region under the cursor in the last tick, for highlighting it, or -1. */
TP_API int tp_hovered_region(const tp_input *input);

/* Returns whether a finger is on a virtual stick. If so, it writes the area in which the stick moves, for drawing
 * it. */
TP_API bool tp_get_screen_stick(const tp_input *input, tp_control stick, tp_rect *area);

/* Returns the index of the focused region, for highlighting it, or -1 if none is focusable. After `tp_set_regions`, the
 * focus stays on the region with the same `press` and `command`, or else moves to the first focusable one. */
TP_API int tp_focused_region(const tp_input *input);

/* Moves the focus to a region of the current list. Returns false if that region can't have the focus. */
TP_API bool tp_focus_region(tp_input *input, int index);

/* Gives the mouse, the keyboard or both to another UI library, until the next call. New presses and the wheel then
 * don't reach the game, but a press that began earlier continues. With Dear ImGui, pass `io.WantCaptureMouse` and
 * `io.WantCaptureKeyboard` in each drawn frame. */
TP_API void tp_claim(tp_input *input, bool pointer, bool keyboard);

/* Like `tp_claim`, for the buttons, sticks, triggers and gyros of gamepads. */
TP_API void tp_claim_pads(tp_input *input, bool claimed);

#ifdef __cplusplus
}
#endif

#endif
