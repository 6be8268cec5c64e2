/* The adapter for browsers, through Emscripten and with no SDL. Link tickpoint::web.
 *
 *     tp_web *platform = tp_web_attach(input, &(tp_web_desc){.canvas = "#game"});
 *     ... in each animation frame: tp_web_update(platform), then tick, then draw ...
 *     tp_web_detach(platform);
 *
 * The window is the canvas, and its pixels are those of the drawing buffer. The adapter keeps that buffer as large as
 * the canvas is on the screen, in device pixels, so size the canvas with CSS and draw at `tp_window_size`. The page
 * keeps its scrolling and shortcuts, except for the controls that the game binds. Keys typed into the page's own
 * fields don't reach the game. Attach, update and tick on the browser's main thread.
 */
#ifndef TICKPOINT_WEB_H
#define TICKPOINT_WEB_H

#include <tickpoint/input.h>

#ifdef __cplusplus
extern "C" {
#endif

/* When the browser's context menu is kept from opening over the canvas. The rest of the page always has it. */
typedef enum tp_web_suppress {
    TP_WEB_SUPPRESS_AUTO, /* while the game uses the right button */
    TP_WEB_SUPPRESS_ALWAYS,
    TP_WEB_SUPPRESS_NEVER
} tp_web_suppress;

typedef struct tp_web_desc {
    const char *canvas TP_INIT; /* a CSS selector; by default `Module.canvas`, or else the page's first canvas */
    tp_web_suppress context_menu TP_INIT;
    bool fixed_buffer TP_INIT; /* the game sets the drawing buffer's size, and the adapter only follows it */
} tp_web_desc;

typedef struct tp_web tp_web;

/* Connects `input` to a canvas. `desc` may be NULL. Returns NULL if the input has an error, or there is no page (as
 * under Node) or no such canvas; `tp_input_error` says why. */
TP_API tp_web *tp_web_attach(tp_input *input, const tp_web_desc *desc);

/* Reads the pads and the canvas's size, and applies what the game has asked for: lock, cursor shape, text entry and
 * rumble. Call it once a drawn frame, before the ticks. A lock waits for the next click or key if it must. */
TP_API void tp_web_update(tp_web *platform);

/* Releases every control, removes every listener, restores the canvas, and frees the adapter, which may be NULL. */
TP_API void tp_web_detach(tp_web *platform);

#ifdef __cplusplus
}

inline tp_web *tp_web_attach(tp_input *input, const tp_web_desc &desc) {
    return tp_web_attach(input, &desc);
}
#endif

#endif
