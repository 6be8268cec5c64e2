/* The adapter for browsers, through Emscripten and with no SDL. It feeds a page's keyboard, mouse, pen, touch, gamepads
 * and joysticks to a `tp_input`. Link tickpoint::web.
 *
 *     tp_web *platform = tp_web_attach(input, &(tp_web_desc){.canvas = "#game"});
 *     ... in each animation frame: tp_web_update(platform), then tick, then draw ...
 *     tp_web_detach(platform);
 *
 * The canvas plays the part of the window, and positions are in the pixels of its drawing buffer. Size the canvas with
 * CSS, and draw at `tp_window_size`: the adapter resizes the buffer to match, times `devicePixelRatio`.
 *
 * The adapter calls `preventDefault` for the controls that you bind, so the page keeps its other shortcuts and its
 * scrolling. Keys typed into the page's own text fields don't reach the game.
 *
 * Threads: attach, update and tick on the browser's main thread.
 */
#ifndef TICKPOINT_WEB_H
#define TICKPOINT_WEB_H

#include <tickpoint/input.h>

#ifdef __cplusplus
extern "C" {
#endif

/* When to block the browser's right-click menu over the canvas. It is never blocked on the rest of the page. */
typedef enum tp_web_suppress {
    TP_WEB_SUPPRESS_AUTO, /* While the game uses the right button. */
    TP_WEB_SUPPRESS_ALWAYS,
    TP_WEB_SUPPRESS_NEVER
} tp_web_suppress;

typedef struct tp_web_desc {
    /* A CSS selector. Default: `Module.canvas`, or else sokol_app's canvas, or else the page's first. */
    const char *canvas TP_INIT;
    /* When to block the right-click menu. Default: while the game uses the right button. */
    tp_web_suppress context_menu TP_INIT;
    /* Set it if you size the drawing buffer yourself, as for a fixed resolution. Default: the adapter sizes it. */
    bool fixed_buffer TP_INIT;
} tp_web_desc;

typedef struct tp_web tp_web;

/* Connects `input` to a canvas, and returns the adapter. `desc` may be NULL, for the defaults. Returns NULL if there is
 * no page (as under Node) or no such canvas, the input already has an error, or memory runs out; `tp_input_error` says
 * why. */
TP_API tp_web *tp_web_attach(tp_input *input, const tp_web_desc *desc);

/* Polls gamepads and the canvas's size, and applies your requests for pointer lock, cursor shape, text entry and
 * rumble. Call it once a drawn frame, before the ticks. If the browser wants a user gesture for pointer lock, the
 * request waits for the next click or key press. */
TP_API void tp_web_update(tp_web *platform);

/* Releases every held key and button, removes the event listeners, restores the canvas, and frees the adapter.
 * `platform` may be NULL. */
TP_API void tp_web_detach(tp_web *platform);

#ifdef __cplusplus
}

inline tp_web *tp_web_attach(tp_input *input, const tp_web_desc &desc) {
    return tp_web_attach(input, &desc);
}
#endif

#endif
