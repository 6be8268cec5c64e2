/* What the parts of the tickpoint command share. */
#ifndef TICKPOINT_TOOLS_COMMAND_H
#define TICKPOINT_TOOLS_COMMAND_H

#include <tickpoint/json.h>

enum { STATUS_FINE, STATUS_CHECK_FAILED, STATUS_BAD_INPUT };

enum { MAX_FILES = 2, MAX_OPTIONS = 4 };

typedef struct option {
    const char *name;
    const char *value; /* what the help calls its value, or NULL if it takes none */
    const char *help;
    bool required;
} option;

typedef struct arguments {
    const char *files[MAX_FILES];
    const char *options[MAX_OPTIONS]; /* in the order of the command's own; NULL for one that wasn't given */
} arguments;

typedef struct command {
    const char *name;
    const char *files[MAX_FILES];
    const char *summary;
    const char *details;
    option options[MAX_OPTIONS];
    int (*run)(const arguments *given); /* returns the exit status */
} command;

extern const command run_command, check_command, dump_command, diff_command, report_command;

/* Writes each message to standard error. */
extern const tp_log warnings;

/* Writes "PLACE: MESSAGE" to standard error, and returns STATUS_BAD_INPUT. */
int complain(const tp_error *error);

/* Says what is wrong with a command line and how the command is used, and returns STATUS_BAD_INPUT. */
int complain_of_usage(const command *used, const char *format, ...) TP_PRINTF(2, 3);

/* Whether a path is "-", for standard input or output. */
bool is_standard(const char *path);

/* Opens a file to read, or standard input. */
FILE *open_input(const char *path, tp_error *error);
void close_input(FILE *file);

/* Returns false if writing `output` would replace `input`, by whatever name. Either may be NULL. */
bool spares_input(const char *output, const char *input, tp_error *error);

/* Writes a file whole or not at all, or standard output for "-". */
bool write_output(const char *path, tp_file_writer *write, void *user, tp_error *error);

/* Whatever the letter case; `ending` is in lower case. */
bool has_ending(const char *path, const char *ending);

/* Returns an input with the map's declarations, or NULL. */
tp_input *input_from_map(const char *path, int players, tp_log log, tp_error *error);

#endif
