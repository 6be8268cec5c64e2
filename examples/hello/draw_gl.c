#include <GLES2/gl2.h>

#include "hello.h"

void hello_draw_gl(hello_square square, tp_vec2 window) {
    glDisable(GL_SCISSOR_TEST);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glEnable(GL_SCISSOR_TEST);
    glScissor(square.x, (int)window.y - square.y - square.size, square.size, square.size);
    glClearColor((float)square.red / 255, (float)square.green / 255, (float)square.blue / 255, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}
