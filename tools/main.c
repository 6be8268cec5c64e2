/* The tickpoint command: finds the part that is asked for, and reads its arguments. */
#include <errno.h>
#include <stdarg.h>
#include <string.h>

#include "base/arguments.h"
#include "command.h"

static const command *const commands[] = {&run_command,  &check_command,  &dump_command,
                                          &diff_command, &report_command, NULL};

/* A message quotes the input, which must neither break its line nor drive the terminal. */
static void warn(void *user, const char *message) {
    (void)user;
    char shown[sizeof(tp_error) + 1] = "";
    for (size_t i = 0; message[i] && i < sizeof shown - 1; i++) {
        shown[i] = (char)((unsigned char)message[i] < ' ' ? '?' : message[i]);
    }
    fprintf(stderr, "%s\n", shown);
}

const tp_log warnings = {warn, NULL};

int complain(const tp_error *error) {
    /* What was printed before the fault comes first, where both streams go to one place. */
    fflush(stdout);
    tp_log_write(&warnings, "%s: %s", error->place[0] ? error->place : "tickpoint", error->message);
    return STATUS_BAD_INPUT;
}

static int print_option(FILE *file, const option *shown) {
    return fprintf(file, "%s%s%s", shown->name, shown->value ? " " : "", shown->value ? shown->value : "");
}

static void print_usage(FILE *file, const command *used) {
    fprintf(file, "usage: tickpoint %s", used->name);
    for (int i = 0; i < MAX_FILES && used->files[i]; i++) fprintf(file, " %s", used->files[i]);
    for (int i = 0; i < MAX_OPTIONS && used->options[i].name; i++) {
        fputs(used->options[i].required ? " " : " [", file);
        print_option(file, &used->options[i]);
        fputs(used->options[i].required ? "" : "]", file);
    }
    fputs("\n", file);
}

int complain_of_usage(const command *used, const char *format, ...) {
    va_list values;
    va_start(values, format);
    fprintf(stderr, "tickpoint %s: ", used->name);
    vfprintf(stderr, format, values);
    va_end(values);
    fputs("\n", stderr);
    print_usage(stderr, used);
    return STATUS_BAD_INPUT;
}

static int print_help(const command *used) {
    print_usage(stdout, used);
    printf("\n%s\n%s\n", used->summary, used->details);
    for (int i = 0; i < MAX_OPTIONS && used->options[i].name; i++) {
        fputs(i ? "  " : "\n  ", stdout);
        int width = print_option(stdout, &used->options[i]);
        printf("%*s%s\n", 18 - width, "", used->options[i].help);
    }
    return STATUS_FINE;
}

static void print_commands(FILE *file) {
    fputs("usage: tickpoint COMMAND ...\n\n", file);
    for (int i = 0; commands[i]; i++) {
        const char *const *files = commands[i]->files;
        int width = fprintf(file, "  %s %s %s", commands[i]->name, files[0], files[1] ? files[1] : "");
        fprintf(file, "%*s%s\n", 19 - width, "", commands[i]->summary);
    }
    fputs("\n\"tickpoint COMMAND --help\" says more, and \"tickpoint --version\" prints the version.\n"
          "Exit status: 0 fine, 1 a check failed or two replays differ, 2 bad usage or bad input.\n",
          file);
}

static bool asks_for_help(const char *word) {
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

static bool take_option(const command *used, tpi_arguments *words, arguments *given, tp_error *error) {
    tpi_suggestion suggestion = tpi_suggest_for(tpi_option_name(*words->words));
    for (int i = 0; i < MAX_OPTIONS && used->options[i].name; i++) {
        const option *known = &used->options[i];
        if (tpi_text_is(suggestion.wanted, known->name)) {
            return tpi_take_option(words, known->name, known->value, &given->options[i], error);
        }
        tpi_suggest(&suggestion, known->name);
    }
    return tpi_fail_unknown(&suggestion, "option", error);
}

static int run_with(const command *used, tpi_arguments words) {
    arguments given = {0};
    int files = 0;
    for (bool options_ended = false; words.count;) {
        const char *word = *words.words;
        tp_error error;
        if (options_ended || word[0] != '-' || !word[1]) {
            if (files == MAX_FILES || !used->files[files]) return complain_of_usage(used, "unexpected \"%s\"", word);
            given.files[files++] = tpi_take_word(&words);
        } else if (asks_for_help(word)) {
            return print_help(used);
        } else if (strcmp(word, "--") == 0) {
            options_ended = true;
            tpi_take_word(&words);
        } else if (!take_option(used, &words, &given, &error)) {
            return complain_of_usage(used, "%s", error.message);
        }
    }
    if (files < MAX_FILES && used->files[files]) return complain_of_usage(used, "%s is missing", used->files[files]);
    for (int i = 0; i < MAX_OPTIONS; i++) {
        const option *needed = &used->options[i];
        if (needed->required && !given.options[i]) return complain_of_usage(used, "%s is missing", needed->name);
    }
    return used->run(&given);
}

static int dispatch(int count, char **words) {
    for (int i = 0; *words && commands[i]; i++) {
        if (strcmp(*words, commands[i]->name) == 0) return run_with(commands[i], (tpi_arguments){words + 1, count - 1});
    }
    if (*words && strcmp(*words, "--version") == 0) {
        puts("tickpoint " TICKPOINT_VERSION);
        return STATUS_FINE;
    }
    if (*words && (asks_for_help(*words) || strcmp(*words, "help") == 0)) {
        print_commands(stdout);
        return STATUS_FINE;
    }
    if (*words) fprintf(stderr, "tickpoint: unknown command \"%s\"\n", *words);
    print_commands(stderr);
    return STATUS_BAD_INPUT;
}

int main(int count, char **words) {
    int status = count ? dispatch(count - 1, words + 1) : dispatch(0, words);
    if (fflush(stdout) == 0 && !ferror(stdout)) return status;
    fprintf(stderr, "tickpoint: can't write standard output: %s\n", strerror(errno));
    return STATUS_BAD_INPUT;
}
