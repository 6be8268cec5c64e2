/* A game that ends its process at tick 7, in the way that --end names. scripts/test-platforms.sh builds it for Windows
 * and WebAssembly, whose runners catch that by other means than Linux's. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifdef _WIN32
#include <windows.h>
#endif

#include <tickpoint/playtest.h>

static const char *ending = "";
static int32_t ticks;

static void start(void *user, uint64_t seed) {
    (void)user, (void)seed;
    ticks = 0;
}

#ifdef _WIN32

static DWORD WINAPI exit_at_once(void *unused) {
    (void)unused;
    _exit(0);
}

static void end_as_windows_can(void) {
    if (strcmp(ending, "ExitProcess") == 0) ExitProcess(0);
    if (strcmp(ending, "ExitThread") == 0) ExitThread(0);
    if (strcmp(ending, "TerminateProcess") == 0)
        TerminateProcess(OpenProcess(PROCESS_TERMINATE, FALSE, GetCurrentProcessId()), 0);
    if (strcmp(ending, "thread") == 0)
        WaitForSingleObject(CreateThread(NULL, 0, exit_at_once, NULL, 0, NULL), INFINITE);
}

#endif

static void step(void *user, const tp_frame *frames, tp_events *events) {
    (void)user, (void)frames, (void)events;
    if (++ticks != 7) return;
    if (strcmp(ending, "exit") == 0) exit(0);
    if (strcmp(ending, "_exit") == 0) _exit(0);
    if (strcmp(ending, "_Exit") == 0) _Exit(0);
#ifdef _WIN32
    end_as_windows_can();
#endif
}

int main(int argc, char **argv) {
    tp_schema *schema = tp_schema_create(NULL, NULL);
    const tp_option options[] = {{"--end", "FUNCTION", "call this at tick 7", &ending}, {0}};
    tp_game game = {"ending", schema, &ticks, start, step, .options = options, .save_size = sizeof ticks};
    int status = tp_playtest(&game, argc, argv);
    tp_schema_destroy(schema);
    return status;
}
