/* Runs the yard from a command line, and keeps what it prints and the frames that it plays. */
#ifndef TICKPOINT_TEST_RUNS_H
#define TICKPOINT_TEST_RUNS_H

#include "test.h"

#include <stdio.h>

#include <tickpoint/pack.h>

#include "playtest/yard.h"

enum { KEPT_TEXT = 8192, KEPT_TICKS = 3600 };

typedef struct bench {
    yard yard; /* first, as the game's `user` is the whole of this */
    tp_game game;
    void (*step)(void *user, const tp_frame *frames, tp_events *events);
    char output[KEPT_TEXT], errors[KEPT_TEXT], line[1024];
    char *argv[32];
    int argc, ticks;
    tp_frame frames[KEPT_TICKS + 1][2]; /* by tick */
} bench;

static inline void keep_line(void *user, const char *line) {
    char *kept = user;
    snprintf(kept + strlen(kept), KEPT_TEXT - strlen(kept), "%s\n", line);
}

static inline void keep_frames(void *user, const tp_frame *frames, tp_events *events) {
    bench *test = user;
    test->ticks++;
    for (int i = 0; test->ticks <= KEPT_TICKS && i < (test->game.players == 2 ? 2 : 1); i++) {
        test->frames[test->ticks][i] = frames[i];
    }
    test->step(user, frames, events);
}

static inline bench *open_bench(const tp_pointer_desc *pointer) {
    bench *test = test_calloc(1, sizeof *test);
    test->game = yard_open(&test->yard, pointer);
    test->step = test->game.step;
    test->game.step = keep_frames;
    test->game.output = (tp_log){keep_line, test->output};
    test->game.errors = (tp_log){keep_line, test->errors};
    return test;
}

static inline void close_bench(bench *test) {
    yard_close(&test->yard);
    test_free(test);
}

static inline void set_arguments(bench *test, const char *arguments) {
    snprintf(test->line, sizeof test->line, "yard %s", arguments);
    test->argc = test->ticks = 0;
    for (char *word = strtok(test->line, " "); word; word = strtok(NULL, " ")) test->argv[test->argc++] = word;
    test->output[0] = test->errors[0] = '\0';
    test->yard.bug = NULL;
}

static inline int run(bench *test, const char *arguments) {
    set_arguments(test, arguments);
    return tp_playtest(&test->game, test->argc, test->argv);
}

#define assert_run(test, arguments, status, says)                                                                      \
    do {                                                                                                               \
        if (run(test, arguments) != (status)) fail_msg("\"%s\" gave another status: %s", arguments, (test)->errors);   \
        assert_contains((test)->errors, says);                                                                         \
    } while (0)

static inline void write_file(const char *path, const void *bytes, size_t size) {
    FILE *file = fopen(path, "wb");
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    fclose(file);
}

static inline size_t read_file(const char *path, char *bytes, size_t room) {
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    size_t size = fread(bytes, 1, room - 1, file);
    bytes[size] = '\0';
    fclose(file);
    return size;
}

/* The rest of the line that follows `lead`. */
typedef struct phrase {
    char text[512];
} phrase;

static inline phrase after(const char *printed, const char *lead) {
    phrase found = {""};
    const char *start = strstr(printed, lead);
    assert_non_null(start);
    if (start) sscanf(start + strlen(lead), " %511[^\n]", found.text);
    return found;
}

static inline phrase last_line(const bench *test) {
    return after(test->output, "ticks=");
}

#endif
