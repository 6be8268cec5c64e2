/* The same small program on every platform: WASD or a stick moves a square, the wheel resizes it, and Space, the left
 * button or A lights it. Each platform's file opens a window, attaches its adapter and fills the square. */
#ifndef HELLO_H
#define HELLO_H

#include <tickpoint/tickpoint.h>

enum { HELLO_WIDTH = 640, HELLO_HEIGHT = 480 };

typedef struct hello hello;

typedef struct hello_square {
    int x, y, size; /* physical pixels, from the top left */
    uint8_t red, green, blue;
} hello_square;

/* Declares the actions, or exits if there is no memory. */
hello *hello_create(void);
void hello_destroy(hello *game);
tp_input *hello_input(const hello *game);

/* Runs the ticks that are due, and returns what to draw. */
hello_square hello_advance(hello *game, double seconds);

/* Draws with OpenGL ES, for the platforms that have no renderer of their own. */
void hello_draw_gl(hello_square square, tp_vec2 window);

#endif
