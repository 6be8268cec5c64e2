/* The files that a command reads and writes. */
#include <ctype.h>
#include <errno.h>
#include <string.h>

#include "command.h"

bool is_standard(const char *path) {
    return strcmp(path, "-") == 0;
}

FILE *open_input(const char *path, tp_error *error) {
    FILE *file = is_standard(path) ? stdin : tp_file_open(path, "rb");
    if (!file) tp_fail(error, TP_ERROR_IO, path, "can't open it: %s", strerror(errno));
    return file;
}

void close_input(FILE *file) {
    if (file && file != stdin) fclose(file);
}

bool spares_input(const char *output, const char *input, tp_error *error) {
    if (!output || !input || !tp_same_file(output, is_standard(input) ? "/dev/stdin" : input)) return true;
    return tp_fail(error, TP_ERROR_INVALID, output, "the output would replace the input; name another file");
}

bool write_output(const char *path, tp_file_writer *write, void *user, tp_error *error) {
    return is_standard(path) ? write(user, stdout, error) : tp_replace_file(path, write, user, error);
}

bool has_ending(const char *path, const char *ending) {
    size_t length = strlen(path), ending_length = strlen(ending);
    bool same = length >= ending_length;
    for (size_t i = 0; same && i < ending_length; i++) {
        same = tolower((unsigned char)path[length - ending_length + i]) == ending[i];
    }
    return same;
}

tp_input *input_from_map(const char *path, int players, tp_log log, tp_error *error) {
    tp_input *input = tp_input_create(&(tp_input_desc){.players = players, .log = log});
    if (!input) tp_fail(error, TP_ERROR_MEMORY, NULL, "out of memory");
    if (!input || tp_load_map(input, path, error)) return input;
    tp_input_destroy(input);
    return NULL;
}
