#include <raylib.h>
#include <tickpoint/raylib.h>

#include "hello.h"

int main(void) {
    SetConfigFlags(FLAG_WINDOW_RESIZABLE | FLAG_VSYNC_HINT);
    SetTraceLogLevel(LOG_WARNING);
    InitWindow(HELLO_WIDTH, HELLO_HEIGHT, "hello");

    hello *game = hello_create();
    tp_raylib *platform = tp_raylib_attach(hello_input(game));
    if (!platform) TraceLog(LOG_FATAL, "hello: %s", tp_input_error(hello_input(game))->message);

    while (!WindowShouldClose()) {
        tp_raylib_update(platform);
        hello_square square = hello_advance(game, GetTime());

        BeginDrawing();
        ClearBackground(BLACK);
        DrawRectangle(square.x, square.y, square.size, square.size,
                      (Color){square.red, square.green, square.blue, 255});
        EndDrawing();
    }
    tp_raylib_detach(platform);
    hello_destroy(game);
    CloseWindow();
    return 0;
}
