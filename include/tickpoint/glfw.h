/* The adapter for GLFW 3.3 and later. Link tickpoint::glfw beside the game's own GLFW.
 *
 *     tp_glfw *platform = tp_glfw_attach(input, window);
 *     while (running) {
 *         glfwPollEvents();
 *         tp_glfw_update(platform);
 *         ... tick ...
 *     }
 *     tp_glfw_detach(platform);
 *
 * It sets the window's callbacks and calls those that were there, so set the game's own first. Dear ImGui chains too,
 * and may start before or after; shut the two down in the reverse order. The window's user pointer stays the game's.
 * Call everything on the main thread.
 */
#ifndef TICKPOINT_GLFW_H
#define TICKPOINT_GLFW_H

#include <tickpoint/input.h>

#ifdef __cplusplus
extern "C" {
#endif

struct GLFWwindow;

typedef struct tp_glfw tp_glfw;

/* Connects `input` to a window, before ticking starts. Returns NULL if the input has an error, the window has an
 * adapter already, or attaching fails; `tp_input_error` says why. */
TP_API tp_glfw *tp_glfw_attach(tp_input *input, struct GLFWwindow *window);

/* Reads the pads, and applies what the game has asked for: lock and cursor shape. Call it once a drawn frame. */
TP_API void tp_glfw_update(tp_glfw *platform);

/* Releases every control, puts back the callbacks and the cursor's mode, and frees the adapter. Call it before the
 * window is destroyed. `platform` may be NULL. */
TP_API void tp_glfw_detach(tp_glfw *platform);

#ifdef __cplusplus
}
#endif

#endif
