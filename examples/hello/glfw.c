#include <stdio.h>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <tickpoint/glfw.h>

#include "hello.h"

static void complain(int code, const char *reason) {
    (void)code;
    fprintf(stderr, "hello: %s\n", reason);
}

int main(void) {
    glfwSetErrorCallback(complain);
    if (!glfwInit()) return 1;
    glfwWindowHint(GLFW_CLIENT_API, GLFW_OPENGL_ES_API);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 2);
    GLFWwindow *window = glfwCreateWindow(HELLO_WIDTH, HELLO_HEIGHT, "hello", NULL, NULL);
    if (!window) return 1;
    glfwMakeContextCurrent(window);
    glfwSwapInterval(1);

    hello *game = hello_create();
    tp_glfw *platform = tp_glfw_attach(hello_input(game), window);
    if (!platform) {
        complain(0, tp_input_error(hello_input(game))->message);
        return 1;
    }
    while (!glfwWindowShouldClose(window)) {
        glfwPollEvents();
        tp_glfw_update(platform);
        hello_square square = hello_advance(game, glfwGetTime());
        hello_draw_gl(square, tp_window_size(hello_input(game)));
        glfwSwapBuffers(window);
    }
    tp_glfw_detach(platform);
    hello_destroy(game);
    glfwTerminate();
    return 0;
}
