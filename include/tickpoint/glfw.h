/* The adapter for GLFW 3.3 and later. It feeds GLFW's keyboard, mouse, gamepads and joysticks to a `tp_input`. Link
 * tickpoint::glfw beside your own GLFW.
 *
 *     tp_glfw *platform = tp_glfw_attach(input, window);
 *     while (running) {
 *         glfwPollEvents();
 *         tp_glfw_update(platform);
 *         ... tick ...
 *     }
 *     tp_glfw_detach(platform);
 *
 * The adapter installs its own callbacks, which then call the ones that were there. So set your callbacks before you
 * attach. Dear ImGui's backend does the same, and may start before or after the adapter; shut the two down in the
 * reverse order. The window's user pointer stays yours.
 *
 * Threads: call everything on the main thread. Another thread may tick meanwhile.
 */
#ifndef TICKPOINT_GLFW_H
#define TICKPOINT_GLFW_H

#include <tickpoint/input.h>

#ifdef __cplusplus
extern "C" {
#endif

struct GLFWwindow;

typedef struct tp_glfw tp_glfw;

/* Connects `input` to `window`, and returns the adapter. Call it before the first tick. Returns NULL if `window` is
 * NULL or already has an adapter, the input already has an error, or memory runs out; `tp_input_error` says why. */
TP_API tp_glfw *tp_glfw_attach(tp_input *input, struct GLFWwindow *window);

/* Polls gamepads and joysticks, and applies your requests for pointer lock and cursor shape. Call it once a drawn
 * frame, after glfwPollEvents and before the ticks. */
TP_API void tp_glfw_update(tp_glfw *platform);

/* Releases every held key and button, restores your callbacks and cursor mode, and frees the adapter. Call it before
 * glfwDestroyWindow. `platform` may be NULL. */
TP_API void tp_glfw_detach(tp_glfw *platform);

#ifdef __cplusplus
}
#endif

#endif
