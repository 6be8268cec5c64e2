#include "playtest/report.h"

#include <inttypes.h>
#include <string.h>

int tpi_status_of(const tpi_outcome *outcome) {
    if (outcome->failure) return outcome->failure == TPI_FAILURE_OF_FILE ? TPI_BAD_INPUT : TPI_CHECK_FAILED;
    return outcome->unsaved.code ? TPI_BAD_INPUT : TPI_PASSED;
}

void tpi_describe_failure(const tp_game *game, const tpi_outcome *outcome, char text[TPI_LINE_SIZE]) {
    const tp_error *error = outcome->failure ? &outcome->error : &outcome->unsaved;
    char tick[32] = "";
    if (tpi_failed_in_play(outcome)) snprintf(tick, sizeof tick, "tick %" PRIu64 ": ", outcome->failed_at);
    snprintf(text, TPI_LINE_SIZE, "%s: %s%s", *error->place ? error->place : game->name, tick, error->message);
}

static void describe_repeat(const tpi_plan *plan, const tpi_outcome *outcome, char text[TPI_LINE_SIZE]) {
    bool by_replay = outcome->failure == TPI_FAILURE_IN_GAME && *outcome->replay;
    tpi_options options = by_replay ? tpi_options_for_replay(&plan->options, outcome->replay, "") : plan->options;
    tpi_write_command(&options, plan->game, text);
}

void tpi_report(const tpi_plan *plan, const tpi_outcome *outcome) {
    const tp_game *game = plan->game;
    char text[TPI_LINE_SIZE];
    if (outcome->failure) {
        tpi_describe_failure(game, outcome, text);
        tpi_complain(game, "%s", text);
    } else if (outcome->cut_short) {
        tpi_complain(game, "%s: stopped by --ticks, so any later steps or goals weren't played", game->name);
    }
    if (outcome->unsaved.code) tpi_complain_of(game, &outcome->unsaved);
    if (!outcome->failure && *outcome->replay) {
        const char *goal = plan->options.given[TPI_OPTION_GOAL];
        tpi_say(game, "the goal \"%s\" can be met in %" PRIu64 " ticks: %s", goal, outcome->way_ticks, outcome->replay);
    }
    if (!outcome->failure || outcome->failure >= TPI_FAILURE_OF_HASH) return;
    describe_repeat(plan, outcome, text);
    if (*outcome->replay) tpi_complain(game, "  its replay:  %s", outcome->replay);
    if (*outcome->replay || plan->options.source != TPI_SOURCE_LIVE) tpi_complain(game, "  repeat it:   %s", text);
}

static void add_attribute(tpi_buffer *xml, const char *name, const char *value) {
    tpi_buffer_print(xml, " %s=\"", name);
    tpi_add_escaped(xml, value);
    tpi_buffer_print(xml, "\"");
}

void tpi_junit_add(tpi_junit *junit, const tpi_plan *plan, const tpi_outcome *outcome) {
    if (!junit->path) return;
    tpi_buffer *xml = &junit->cases;
    char text[TPI_LINE_SIZE];
    tpi_name_play(&plan->options, text);
    tpi_buffer_print(xml, "    <testcase");
    add_attribute(xml, "classname", plan->game->name);
    add_attribute(xml, "name", text);
    uint64_t milliseconds = (uint64_t)(outcome->seconds * 1000); /* as "%f" would follow the locale */
    tpi_buffer_print(xml, " time=\"%" PRIu64 ".%03d\">\n", milliseconds / 1000, (int)(milliseconds % 1000));
    junit->tests++;
    if (tpi_status_of(outcome) != TPI_PASSED) {
        bool failed = tpi_status_of(outcome) == TPI_CHECK_FAILED;
        (*(failed ? &junit->failures : &junit->errors))++;
        tpi_buffer_print(xml, "      <%s", failed ? "failure" : "error");
        tpi_describe_failure(plan->game, outcome, text);
        add_attribute(xml, "message", text);
        tpi_buffer_print(xml, ">");
        describe_repeat(plan, outcome, text);
        tpi_add_escaped(xml, text);
        tpi_buffer_print(xml, "</%s>\n", failed ? "failure" : "error");
    }
    tpi_buffer_print(xml, "      <system-out>ticks=%" PRIu64 " hash=%016" PRIx64 "</system-out>\n    </testcase>\n",
                     outcome->ticks, outcome->hash);
}

static bool write_junit(const tpi_junit *junit, const tp_game *game, tp_error *error) {
    tpi_buffer xml = {&game->allocator};
    tpi_buffer_print(&xml, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n  <testsuite");
    add_attribute(&xml, "name", game->name);
    tpi_buffer_print(&xml, " tests=\"%" PRIu64 "\" failures=\"%" PRIu64 "\" errors=\"%" PRIu64 "\">\n", junit->tests,
                     junit->failures, junit->errors);
    tpi_buffer_write(&xml, junit->cases.bytes, junit->cases.size);
    tpi_buffer_print(&xml, "  </testsuite>\n</testsuites>\n");
    xml.out_of_memory |= junit->cases.out_of_memory;
    bool written = tpi_write_buffer(junit->path, &xml, error);
    tpi_buffer_free(&xml);
    return written;
}

bool tpi_junit_open(tpi_junit *junit, const tpi_plan *plan, tp_error *error) {
    *junit = (tpi_junit){plan->options.given[TPI_OPTION_JUNIT], .cases = {&plan->game->allocator}};
    if (!junit->path || tpi_is_device(junit->path)) return true;
    tpi_junit unfinished = *junit;
    tpi_outcome outcome = {.failure = TPI_FAILURE_OF_PROCESS};
    tp_fail(&outcome.error, TP_ERROR_INVALID, NULL, "the process ended before the run did");
    tpi_junit_add(&unfinished, plan, &outcome);
    bool written = write_junit(&unfinished, plan->game, error);
    tpi_buffer_free(&unfinished.cases);
    if (written) tpi_pin_path(junit->path, junit->pinned);
    junit->path = written ? junit->pinned : NULL;
    return written;
}

bool tpi_junit_close(tpi_junit *junit, const tp_game *game, tp_error *error) {
    bool written = !junit->path || write_junit(junit, game, error);
    tpi_buffer_free(&junit->cases);
    return written;
}
