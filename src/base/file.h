/* How a file is replaced: a temporary file, the draft, is written beside it, and takes its name in one step. */
#ifndef TICKPOINT_BASE_FILE_H
#define TICKPOINT_BASE_FILE_H

#include <tickpoint/file.h>

#include "base/file_system.h"

typedef struct tpi_temp_file {
    FILE *file;
    char target[TPI_PATH_SIZE];
    char name[TPI_PATH_SIZE]; /* empty once the draft has taken the target's name */
} tpi_temp_file;

/* Opens an empty draft for `target`, which `tpi_resolve_file` has filled. Returns false with the cause in errno. */
bool tpi_temp_file_open(tpi_temp_file *draft);

/* Gives the draft the target's name, and leaves it open. Returns false with the cause in errno. */
bool tpi_temp_file_commit(tpi_temp_file *draft);

/* Closes the draft, and removes it unless it was committed. Returns false with the cause in errno. */
bool tpi_temp_file_close(tpi_temp_file *draft);

#endif
