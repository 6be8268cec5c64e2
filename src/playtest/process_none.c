/* For systems that can't fork, where the runner plays everything in its own process. */
#include "playtest/process.h"

#if defined(_WIN32) || defined(__EMSCRIPTEN__)

bool tpi_process_fork(tpi_process *process, bool quiet) {
    (void)process, (void)quiet;
    return false;
}

void tpi_process_respawn(tpi_process *process, int argc, char *const *argv, bool quiet) {
    (void)process, (void)argc, (void)argv, (void)quiet;
}

bool tpi_process_adopt(tpi_process *parent) {
    (void)parent;
    return false;
}

bool tpi_process_send(const tpi_process *process, const void *bytes, size_t size) {
    (void)process, (void)bytes, (void)size;
    return false;
}

bool tpi_process_receive(const tpi_process *process, void *bytes, size_t size) {
    (void)process, (void)bytes, (void)size;
    return false;
}

void tpi_process_end(tpi_process *process) {
    (void)process;
}

bool tpi_process_has_threads(void) {
    return false;
}

void tpi_process_forbid_exec(bool on) {
    (void)on;
}

#endif
