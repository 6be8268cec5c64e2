/* Hears raylib's clicks on Windows, by subclassing its window. */
#ifndef TICKPOINT_PLATFORM_RAYLIB_WIN32_H
#define TICKPOINT_PLATFORM_RAYLIB_WIN32_H

#include <string.h>

#include "raylib_clicks.h"

struct HWND__;
typedef intptr_t(__stdcall *tpi_window_procedure)(struct HWND__ *, unsigned, uintptr_t, intptr_t);

#ifdef _WIN64
#define TPI_SET_WINDOW_VALUE SetWindowLongPtrW
#else
#define TPI_SET_WINDOW_VALUE SetWindowLongW
#endif
#ifdef _MSC_VER
#pragma comment(lib, "user32")
#endif

#ifndef _WINUSER_
__declspec(dllimport) unsigned long __stdcall GetCurrentThreadId(void);
__declspec(dllimport) int __stdcall EnumThreadWindows(unsigned long, int(__stdcall *)(struct HWND__ *, intptr_t),
                                                      intptr_t);
__declspec(dllimport) int __stdcall GetClassNameA(struct HWND__ *, char *, int);
__declspec(dllimport) int __stdcall IsWindow(struct HWND__ *);
__declspec(dllimport) intptr_t __stdcall TPI_SET_WINDOW_VALUE(struct HWND__ *, int, intptr_t);
__declspec(dllimport) intptr_t
    __stdcall CallWindowProcW(tpi_window_procedure, struct HWND__ *, unsigned, uintptr_t, intptr_t);
#endif

static struct {
    struct HWND__ *window;
    tpi_window_procedure chained;
} tpi_win32;

static intptr_t __stdcall tpi_on_window_message(struct HWND__ *window, unsigned message, uintptr_t detail,
                                                intptr_t position) {
    /* WM_LBUTTONDOWN and so on. Each button has three messages in a row: down, up, and down for a double click. */
    enum { LEFT = 0x201, RIGHT = 0x204, MIDDLE = 0x207, WHEEL = 0x20a, SIDE = 0x20b, SIDEWAYS_WHEEL = 0x20e };
    const float wheel_click = 120;
    int x = (int16_t)position, y = (int16_t)(position >> 16), which = (int16_t)(detail >> 16);
    if (message == WHEEL) {
        tpi_waiting_clicks.wheel_away += (float)which / wheel_click;
    } else if (message == SIDEWAYS_WHEEL) {
        tpi_waiting_clicks.wheel_right += (float)which / wheel_click;
    } else if (message >= LEFT && message < WHEEL) {
        int button = message >= MIDDLE ? TP_MOUSE_MIDDLE : message >= RIGHT ? TP_MOUSE_RIGHT : TP_MOUSE_LEFT;
        tpi_clicks_add(button, (message - LEFT) % 3 != 1, x, y);
    } else if (message >= SIDE && message < SIDEWAYS_WHEEL) {
        tpi_clicks_add(which == 1 ? TP_MOUSE_BACK : TP_MOUSE_FORWARD, message - SIDE != 1, x, y);
    }
    return CallWindowProcW(tpi_win32.chained, window, message, detail, position);
}

static inline tpi_window_procedure tpi_swap_window_procedure(tpi_window_procedure procedure) {
    enum { PROCEDURE = -4 }; /* GWLP_WNDPROC */
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): Windows keeps it as a number. */
    return (tpi_window_procedure)TPI_SET_WINDOW_VALUE(tpi_win32.window, PROCEDURE, (intptr_t)procedure);
}

static int __stdcall tpi_keep_window_of_sdl(struct HWND__ *window, intptr_t unused) {
    char name[16];
    (void)unused;
    if (GetClassNameA(window, name, sizeof name) && strcmp(name, "SDL_app") == 0) tpi_win32.window = window;
    return !tpi_win32.window;
}

/* On SDL, raylib's handle is SDL's own, so the window is found by its class. */
static inline tpi_hearing tpi_clicks_start(void *handle, tpi_backend_kind kind) {
    tpi_win32.window = kind == TPI_BACKEND_SDL ? NULL : handle;
    if (kind == TPI_BACKEND_SDL) EnumThreadWindows(GetCurrentThreadId(), tpi_keep_window_of_sdl, 0);
    if (!IsWindow(tpi_win32.window)) return TPI_UNHEARD;
    tpi_win32.chained = tpi_swap_window_procedure(tpi_on_window_message);
    return tpi_win32.chained ? TPI_HEARD : TPI_UNHEARD;
}

static inline void tpi_clicks_take(tpi_clicks *clicks) {
    tpi_clicks_move(clicks);
}

static inline void tpi_clicks_stop(void) {
    tpi_swap_window_procedure(tpi_win32.chained);
}

#endif
