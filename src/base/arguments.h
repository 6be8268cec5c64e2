/* Options on a command line, for a game's runner and for the tickpoint command. Each keeps its own table of them. */
#ifndef TICKPOINT_BASE_ARGUMENTS_H
#define TICKPOINT_BASE_ARGUMENTS_H

#include "base/names.h"

/* The words that are still to be read. */
typedef struct tpi_arguments {
    char *const *words;
    int count;
} tpi_arguments;

/* Returns the next word, and moves past it. There must be one. */
const char *tpi_take_word(tpi_arguments *arguments);

/* Returns the "--name" of "--name" or "--name=VALUE", and "--help" for "-h". */
tpi_text tpi_option_name(const char *word);

/* Takes the option that comes next, with its value. `argument` is what the help calls the value, or NULL for a flag.
 * Sets `value`, to `name` for a flag. It is an error if `value` is already set. */
bool tpi_take_option(tpi_arguments *arguments, const char *name, const char *argument, const char **value,
                     tp_error *error);

#endif
