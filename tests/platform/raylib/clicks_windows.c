/* Sends Windows's own messages to a window that the raylib adapter hears. Run under Wine, it exits with 0 if all is
 * well. */
#include <stdio.h>
#include <windows.h>

#include "../../../src/platform/raylib_win32.h"

static int failures, raylib_heard;

#define CHECK(condition) (failures += !(condition) && printf("line %d: %s\n", __LINE__, #condition))

static LRESULT CALLBACK raylib_procedure(HWND window, UINT message, WPARAM detail, LPARAM position) {
    raylib_heard += message >= WM_MOUSEFIRST && message <= WM_MOUSEHWHEEL;
    return DefWindowProcW(window, message, detail, position);
}

static HWND open_window(const wchar_t *class_name) {
    RegisterClassW(&(WNDCLASSW){.lpfnWndProc = raylib_procedure, .lpszClassName = class_name});
    return CreateWindowW(class_name, L"", 0, 0, 0, 0, 0, NULL, NULL, NULL, NULL);
}

static void check_hearing(HWND window) {
    static const struct {
        UINT message;
        WORD which;
        int button;
        bool down;
    } sent[] = {
        {WM_LBUTTONDOWN, 0, TP_MOUSE_LEFT, true},          {WM_LBUTTONUP, 0, TP_MOUSE_LEFT, false},
        {WM_LBUTTONDBLCLK, 0, TP_MOUSE_LEFT, true},        {WM_RBUTTONDOWN, 0, TP_MOUSE_RIGHT, true},
        {WM_MBUTTONUP, 0, TP_MOUSE_MIDDLE, false},         {WM_XBUTTONDOWN, XBUTTON1, TP_MOUSE_BACK, true},
        {WM_XBUTTONUP, XBUTTON2, TP_MOUSE_FORWARD, false},
    };
    enum { SENT = sizeof sent / sizeof *sent };
    raylib_heard = 0;
    for (int i = 0; i < SENT; i++)
        SendMessageW(window, sent[i].message, MAKEWPARAM(0, sent[i].which), MAKELPARAM(-5, i));
    for (int i = 0; i < 3; i++) SendMessageW(window, WM_MOUSEWHEEL, MAKEWPARAM(0, -WHEEL_DELTA / 2), 0);
    SendMessageW(window, WM_MOUSEHWHEEL, MAKEWPARAM(0, WHEEL_DELTA), 0);
    tpi_clicks heard;
    tpi_clicks_take(&heard);
    CHECK(heard.count == SENT && raylib_heard == SENT + 4);
    CHECK(heard.wheel_away == -1.5F && heard.wheel_right == 1);
    for (int i = 0; i < SENT; i++) {
        const tpi_button_edge *click = &heard.list[i];
        CHECK(click->button == sent[i].button && click->down == sent[i].down);
        CHECK(click->at.x == -5 && click->at.y == (float)i);
    }

    tpi_clicks_stop();
    CHECK(GetWindowLongPtrW(window, GWLP_WNDPROC) == (LONG_PTR)raylib_procedure);
}

int main(void) {
    HWND window = open_window(L"GLFW30");
    CHECK(!tpi_clicks_start(NULL, TPI_BACKEND_GLFW) && !tpi_clicks_start(window, TPI_BACKEND_SDL));
    CHECK(tpi_clicks_start(window, TPI_BACKEND_GLFW));
    check_hearing(window);

    window = open_window(L"SDL_app");
    open_window(L"a tool of the game's");
    CHECK(tpi_clicks_start(&(int){0}, TPI_BACKEND_SDL));
    check_hearing(window);
    return failures;
}
