/* Calls into a game, and hears of it if that crashes, exits or hangs. There is one source for each kind of system.
 * Signal handlers take no argument, so this state is global, and a process has one run at a time. */
#ifndef TICKPOINT_PLAYTEST_GUARD_H
#define TICKPOINT_PLAYTEST_GUARD_H

#include <tickpoint/base.h>

typedef enum tpi_crash_kind { TPI_NO_CRASH, TPI_CRASHED, TPI_EXITED, TPI_HUNG } tpi_crash_kind;

enum {
    TPI_UNKNOWN_STATUS = INT32_MIN,
    TPI_START_PATIENCE = 10, /* loading a level may take this many times as long as a step */
    TPI_ENDLESS_PATIENCE = 1 << 28
};

typedef struct tpi_crash {
    tpi_crash_kind kind;
    int signal;      /* of TPI_CRASHED */
    int exit_status; /* of TPI_EXITED, or TPI_UNKNOWN_STATUS */
    bool on_other_thread;
    uint64_t place; /* a hash of the innermost calls, the same in every process of one program; 0 if unknown */
} tpi_crash;

typedef struct tpi_guard_desc {
    bool may_exit; /* a person plays, so an exit is let through, even in a guarded call */

    /* Called where a guarded call can't come back: at a hang, at another thread's failure, and at an exit of any
     * kind. The process ends afterwards. */
    void (*last_call)(void *user, const tpi_crash *crash);
    void *user;
} tpi_guard_desc;

/* Starts to guard the calls that this thread makes, with no timeout. A crash of this thread outside them goes where it
 * would have gone. In a forked process, it takes over from the parent's guard. */
void tpi_guard_start(const tpi_guard_desc *desc);
void tpi_guard_stop(void);

/* The runner's own way to end the process, with no exit handlers. The guard would take `_Exit` for the game's doing. */
_Noreturn void tpi_guard_exit(int status);

/* Sets how long a call may take, or 0 for ever. */
void tpi_guard_set_timeout(double seconds);

/* Makes a call that may take `patience` times the timeout. Returns NULL, or what cut it short. */
const tpi_crash *tpi_guarded(void (*call)(void *user), void *user, int patience);

/* Gives the guarded call that is under way its time afresh, as it goes on to another step. */
void tpi_guard_beat(int patience);

/* Returns whether this process can still be trusted after a crash. If not, its heap or its locks may be broken, so
 * only guarded calls may use them. */
bool tpi_guard_can_go_on(const tpi_crash *crash);

bool tpi_errors_go_to_a_terminal(void);

/* From any origin. */
double tpi_seconds_now(void);

#endif
