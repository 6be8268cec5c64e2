/* Compiled twice: as a library with one of GLFW's functions, and as a program that must find that one and no other. */
#ifdef LIBRARY

int glfwGetPlatform(void);

int glfwGetPlatform(void) {
    return 7;
}

#else

#include "../../../src/platform/raylib_backend.h"

int main(void) {
    tpi_backend found = tpi_find_backend();
    return !found.glfwGetPlatform || found.glfwGetPlatform() != 7 || found.glfwGetCurrentContext ||
           found.SDL_AddEventWatch;
}

#endif
