/* The few functions of GLFW and SDL through which the raylib adapter hears events.
 *
 * raylib installs neither library's headers, and its own doesn't say which one it was built on, if either. So they are
 * declared here, from interfaces that both libraries keep stable, and each is NULL unless the program has it.
 */
#ifndef TICKPOINT_PLATFORM_RAYLIB_BACKEND_H
#define TICKPOINT_PLATFORM_RAYLIB_BACKEND_H

#include <stddef.h>
#include <stdint.h>

#if defined(__unix__) || defined(__APPLE__)
#include <dlfcn.h>
#include <stdbool.h>
#include <string.h>

/* Sets the pointer at `found` from a library that is already loaded, or from any if that is NULL. So the game needn't
 * link what only raylib uses. */
static inline bool tpi_find_loaded(const char *library, const char *name, void *found) {
    void *handle = dlopen(library, RTLD_LAZY | RTLD_NOLOAD);
    void *address = handle ? dlsym(handle, name) : NULL;
    if (handle) dlclose(handle);
    memcpy(found, (const void *)&address, sizeof address);
    return address != NULL;
}
#endif

typedef enum tpi_backend_kind { TPI_BACKEND_OTHER, TPI_BACKEND_GLFW, TPI_BACKEND_SDL } tpi_backend_kind;

struct GLFWwindow;
typedef void (*tpi_glfw_on_key)(struct GLFWwindow *, int, int, int, int);
typedef void (*tpi_glfw_on_button)(struct GLFWwindow *, int, int, int);
typedef void (*tpi_glfw_on_pair)(struct GLFWwindow *, double, double);
typedef void (*tpi_glfw_on_flag)(struct GLFWwindow *, int);
typedef int (*tpi_sdl_watch)(void *, void *);

enum { TPI_GLFW_RELEASE = 0, TPI_GLFW_REPEAT = 2, TPI_GLFW_WAYLAND = 0x60003 };
enum { TPI_SDL_KEY_DOWN = 0x300, TPI_SDL_KEY_UP };
enum { TPI_SDL_MOTION = 0x400, TPI_SDL_BUTTON_DOWN, TPI_SDL_BUTTON_UP, TPI_SDL_WHEEL };

/* An SDL event after its type and time, which take 8 bytes in SDL2 and 16 in SDL3. */
typedef union tpi_sdl_number {
    int32_t sdl2;
    float sdl3;
} tpi_sdl_number;

typedef union tpi_sdl_event_body {
    struct {
        uint32_t window;
        uint8_t sdl2_state, sdl2_repeat;
        int32_t scancode;
        uint8_t unused[9], sdl3_repeat;
    } key;
    struct {
        uint32_t window, mouse;
        uint8_t button;
        tpi_sdl_number x, y, motion_x, motion_y;
    } mouse;
    struct {
        uint32_t window, mouse;
        float sdl3_x, sdl3_y;
        uint32_t direction;
        float sdl2_x, sdl2_y;
    } wheel;
} tpi_sdl_event_body;

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and lists of parameters. */
#define TPI_BACKEND_FUNCTIONS(X)                                                                                       \
    X(struct GLFWwindow *, glfwGetCurrentContext, (void))                                                              \
    X(int, glfwGetPlatform, (void))                                                                                    \
    X(void, glfwGetVersion, (int *, int *, int *))                                                                     \
    X(int, glfwJoystickIsGamepad, (int))                                                                               \
    X(const char *, glfwGetJoystickName, (int))                                                                        \
    X(const char *, glfwGetJoystickGUID, (int))                                                                        \
    X(const float *, glfwGetJoystickAxes, (int, int *))                                                                \
    X(const unsigned char *, glfwGetJoystickButtons, (int, int *))                                                     \
    X(const unsigned char *, glfwGetJoystickHats, (int, int *))                                                        \
    X(void, glfwGetCursorPos, (struct GLFWwindow *, double *, double *))                                               \
    X(void, glfwGetWindowSize, (struct GLFWwindow *, int *, int *))                                                    \
    X(tpi_glfw_on_key, glfwSetKeyCallback, (struct GLFWwindow *, tpi_glfw_on_key))                                     \
    X(tpi_glfw_on_button, glfwSetMouseButtonCallback, (struct GLFWwindow *, tpi_glfw_on_button))                       \
    X(tpi_glfw_on_pair, glfwSetCursorPosCallback, (struct GLFWwindow *, tpi_glfw_on_pair))                             \
    X(tpi_glfw_on_pair, glfwSetScrollCallback, (struct GLFWwindow *, tpi_glfw_on_pair))                                \
    X(tpi_glfw_on_flag, glfwSetWindowFocusCallback, (struct GLFWwindow *, tpi_glfw_on_flag))                           \
    X(void *, SDL_GetKeyboardFocus, (void))                                                                            \
    X(void *, SDL_GL_GetCurrentWindow, (void))                                                                         \
    X(void, SDL_AddEventWatch, (tpi_sdl_watch, void *))                                                                \
    X(void, SDL_DelEventWatch, (tpi_sdl_watch, void *))    /* only SDL2 has it */                                      \
    X(void, SDL_RemoveEventWatch, (tpi_sdl_watch, void *)) /* only SDL3 has it */

/* Each kind of linker has its own way to let a function be missing. */
#if defined(__APPLE__)
#define TPI_DECLARE(result, name, parameters)
#define TPI_FIND(result, name, parameters) tpi_find_loaded(NULL, #name, (void *)&found.name);
#elif defined(_MSC_VER)
#ifdef _M_IX86
#define TPI_STAND_IN(name) "/alternatename:_" #name "=_tpi_raylib_missing"
#else
#define TPI_STAND_IN(name) "/alternatename:" #name "=tpi_raylib_missing"
#endif
void tpi_raylib_missing(void);
void tpi_raylib_missing(void) {}
static void (*volatile tpi_missing)(void) = tpi_raylib_missing; /* or the compiler would take it to differ from all */
#define TPI_DECLARE(result, name, parameters)                                                                          \
    result name parameters;                                                                                            \
    __pragma(comment(linker, TPI_STAND_IN(name)))
#define TPI_FIND(result, name, parameters) found.name = (void (*)(void))name == tpi_missing ? NULL : name;
#else
#define TPI_DECLARE(result, name, parameters) __attribute__((weak)) result name parameters;
/* MinGW's GCC forgets that a function is weak unless its address is in data. */
#define TPI_FIND(result, name, parameters)                                                                             \
    static result(*const volatile address_of_##name) parameters = name;                                                \
    found.name = address_of_##name;
#endif

#define TPI_POINTER(result, name, parameters) result(*name) parameters;
/* NOLINTEND(bugprone-macro-parentheses) */

TPI_BACKEND_FUNCTIONS(TPI_DECLARE)

typedef struct tpi_backend {
    TPI_BACKEND_FUNCTIONS(TPI_POINTER)
} tpi_backend;

static inline tpi_backend tpi_find_backend(void) {
    tpi_backend found;
    TPI_BACKEND_FUNCTIONS(TPI_FIND)
    return found;
}

#endif
