/* The part of the shell that needs no window. */
#include <stdio.h>

#include "internal.h"

enum { STATUS_BAD_INPUT = 2 };

static void print_line(void *user, const char *message) {
    (void)user;
    fprintf(stderr, "%s\n", message);
}

tp_log shell_log(void) {
    return (tp_log){.write = print_line};
}

static int report(const tp_game *rules, const tp_error *error) {
    fprintf(stderr, "%s: %s\n", error->place[0] ? error->place : rules->name, error->message);
    return STATUS_BAD_INPUT;
}

static bool show(tp_input *input, const tp_game *rules, tp_run *run, const shell_view *view, tp_error *error) {
#ifdef SHELL_HEADLESS
    (void)input, (void)rules, (void)view;
    if (tp_run_get_info(run)->watched) return tp_fail(error, TP_ERROR_PLATFORM, NULL, "this build has no window");
    tp_run_to_end(run);
    return true;
#else
    return play_in_window(input, rules, run, view, error);
#endif
}

static int play(tp_input *input, tp_game rules, const shell_view *view, int argc, char **argv) {
    if (!input) return report(&rules, &(tp_error){.message = "out of memory"});
    rules.schema = tp_input_schema(input);
    rules.players = tp_input_settings(input)->players;

    int status = 0;
    tp_run *run = tp_run_create(&rules, argc, argv, &status);
    if (!run) return status;

    tp_error error = {0};
    if (!tp_run_get_info(run)->window) {
        tp_run_to_end(run);
    } else if (!show(input, &rules, run, view, &error)) {
        status = report(&rules, &error);
        tp_run_finish(run);
        return status;
    }
    return tp_run_finish(run);
}

int shell_main(tp_input *input, const tp_game *rules, const shell_view *view, int argc, char **argv) {
    int status = play(input, *rules, view, argc, argv);
    tp_input_destroy(input);
    return status;
}
