/* Another process of the same program, and the connection to it. It dies with the process that started it. Windows and
 * WebAssembly start none. Only starting one uses the heap, so a process that has crashed can do all the rest. */
#ifndef TICKPOINT_PLAYTEST_PROCESS_H
#define TICKPOINT_PLAYTEST_PROCESS_H

#include <tickpoint/base.h>

typedef struct tpi_process {
    int id; /* 0 for none */
    int socket;
} tpi_process;

/* Copies this process, without its other threads. Returns true in the copy, where `process` is then the parent. If it
 * can't, `process` is none. With `quiet`, what the copy prints is dropped. */
bool tpi_process_fork(tpi_process *process, bool quiet);

/* Runs the program again from `main`, so that it has all its threads, and waits until it calls `tpi_process_adopt`.
 * That is safe only if these are the program's own arguments, and `process` is none if not. */
void tpi_process_respawn(tpi_process *process, int argc, char *const *argv, bool quiet);

/* Returns whether this process was respawned, and if so connects it to its parent. */
bool tpi_process_adopt(tpi_process *parent);

/* Each returns false if the other process has gone. */
bool tpi_process_send(const tpi_process *process, const void *bytes, size_t size);
bool tpi_process_receive(const tpi_process *process, void *bytes, size_t size);

/* Kills a child, if there is one, and leaves none. */
void tpi_process_end(tpi_process *process);

/* Returns whether the program has other threads, or had them before a fork, or can't tell. */
bool tpi_process_has_threads(void);

bool tpi_process_is_debugged(void);

/* While this is on, a program that `exec` puts in this one's place dies of SIGALRM before it has run at all. The
 * caller must handle that signal. Only Linux can do it. */
void tpi_process_forbid_exec(bool on);

#endif
