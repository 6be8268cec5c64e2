/* Results as JUnit XML, which CI systems read. The cases wait in memory, as their counts come first. */
#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "playtest/report.h"

/* Names and messages are the game's or the user's, and one stray byte would make the whole file unreadable. */
static void add_escaped(tpi_buffer *tape, const char *text) {
    while (*text) {
        unsigned char first = (unsigned char)*text;
        size_t length = 1;
        while (first >= 0xc0 && length < 4 && (text[length] & 0xc0) == 0x80) length++;
        char letter[5] = "", checked[TP_NAME_SIZE];
        memcpy(letter, text, length);
        if (strchr("<>&\"\n\t ", first)) {
            first == ' ' ? tpi_buffer_print(tape, " ") : tpi_buffer_print(tape, "&#%d;", first);
        } else {
            tpi_buffer_print(tape, "%s", tpi_copy_name(checked, letter, "", NULL) ? letter : "?");
        }
        text += length;
    }
}

static void add_attribute(tpi_buffer *tape, const char *name, const char *value) {
    tpi_buffer_print(tape, " %s=\"", name);
    add_escaped(tape, value);
    tpi_buffer_print(tape, "\"");
}

bool tpi_junit_open(tpi_junit *junit, const tp_game *game, const char *path, tp_error *error) {
    *junit = (tpi_junit){.path = path, .file = path ? fopen(path, "wb") : NULL, .cases = {&game->allocator}};
    return !path || junit->file || tp_fail(error, TP_ERROR_IO, path, "can't create it: %s", strerror(errno));
}

void tpi_junit_add(tpi_junit *junit, const tpi_plan *plan, const tpi_outcome *outcome, double seconds) {
    if (!junit->file) return;
    tpi_buffer *tape = &junit->cases;
    char text[TPI_LINE_SIZE];
    tpi_name_play(&plan->options, outcome->seed, text);
    tpi_buffer_print(tape, "    <testcase");
    add_attribute(tape, "classname", plan->game->name);
    add_attribute(tape, "name", text);
    uint64_t milliseconds = (uint64_t)(seconds * 1000); /* as "%f" would follow the locale */
    tpi_buffer_print(tape, " time=\"%" PRIu64 ".%03d\">\n", milliseconds / 1000, (int)(milliseconds % 1000));
    junit->tests++;
    if (outcome->failure || outcome->unsaved.code) {
        bool failed = outcome->failure && outcome->failure != TPI_FAILURE_OF_FILE;
        (*(failed ? &junit->failures : &junit->errors))++;
        tpi_buffer_print(tape, "      <%s", failed ? "failure" : "error");
        tpi_describe_failure(plan->game, outcome, text);
        add_attribute(tape, "message", text);
        tpi_buffer_print(tape, ">");
        tpi_describe_repeat(plan, outcome, text);
        add_escaped(tape, text);
        tpi_buffer_print(tape, "</%s>\n", failed ? "failure" : "error");
    }
    tpi_buffer_print(tape, "      <system-out>ticks=%" PRIu64 " hash=%016" PRIx64 "</system-out>\n    </testcase>\n",
                     outcome->ticks, outcome->hash);
}

bool tpi_junit_close(tpi_junit *junit, const tp_game *game, tp_error *error) {
    if (!junit->file) return true;
    tpi_buffer head = {&game->allocator};
    tpi_buffer_print(&head, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n  <testsuite");
    add_attribute(&head, "name", game->name);
    tpi_buffer_print(&head, " tests=\"%" PRIu64 "\" failures=\"%" PRIu64 "\" errors=\"%" PRIu64 "\">\n", junit->tests,
                     junit->failures, junit->errors);
    tpi_buffer_print(&junit->cases, "  </testsuite>\n</testsuites>\n");
    bool whole = !head.out_of_memory && !junit->cases.out_of_memory;
    bool written = whole && fputs(head.bytes, junit->file) >= 0 && fputs(junit->cases.bytes, junit->file) >= 0;
    written &= fclose(junit->file) == 0;
    if (!written) {
        tp_fail(error, TP_ERROR_IO, junit->path, "can't write it: %s", whole ? strerror(errno) : "out of memory");
    }
    tpi_buffer_free(&head);
    tpi_buffer_free(&junit->cases);
    return written;
}
