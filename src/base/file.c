#include "base/file.h"

enum { MOST_DRAFTS = 1000 }; /* of one file at one time */

FILE *tp_file_open(const char *path, const char *mode) {
    return tpi_open_file(path, mode);
}

bool tp_same_file(const char *a, const char *b) {
    char target_a[TPI_PATH_SIZE], target_b[TPI_PATH_SIZE];
    tpi_resolve_file(a, target_a);
    tpi_resolve_file(b, target_b);
    return tpi_same_path(target_a, target_b);
}

/* A claim ends with its process, so the draft of a killed save is used again and none pile up. */
bool tpi_temp_file_open(tpi_temp_file *draft) {
    draft->file = NULL;
    errno = draft->target[0] ? EBUSY : ENOENT;
    for (int number = 1; !draft->file && errno == EBUSY && number <= MOST_DRAFTS; number++) {
        bool fits = snprintf(draft->name, TPI_PATH_SIZE, "%s.%d.tmp", draft->target, number) < TPI_PATH_SIZE;
        errno = ENAMETOOLONG;
        if (fits) draft->file = tpi_claim_file(draft->name, draft->target);
    }
    if (!draft->file) draft->name[0] = '\0';
    return draft->file != NULL;
}

bool tpi_temp_file_commit(tpi_temp_file *draft) {
    if (!tpi_move_file(draft->name, draft->target)) return false;
    draft->name[0] = '\0';
    return true;
}

/* The draft is removed while it is still claimed, or the name might already be another writer's. */
bool tpi_temp_file_close(tpi_temp_file *draft) {
    FILE *file = draft->file;
    if (!file) return true;
    if (draft->name[0]) tpi_remove_file(draft->name);
    draft->file = NULL;
    return fclose(file) == 0;
}

static bool fill_and_commit(tpi_temp_file *draft, tp_file_writer *write, void *user, tp_error *error) {
    bool filled = write(user, draft->file, error);
    if (ferror(draft->file) || (filled && !tpi_sync_file(draft->file))) return tpi_fail_system(error, "can't write it");
    return filled && (tpi_temp_file_commit(draft) || tpi_fail_system(error, "can't replace it"));
}

bool tp_replace_file(const char *path, tp_file_writer *write, void *user, tp_error *error) {
    tpi_temp_file draft;
    tp_error fault = {0};
    if (tpi_resolve_file(path, draft.target) == TPI_FILE_SPECIAL) {
        tp_fail(&fault, TP_ERROR_IO, NULL, "it isn't an ordinary file");
    } else if (!tpi_temp_file_open(&draft)) {
        tpi_fail_system(&fault, "can't write there");
    } else {
        bool replaced = fill_and_commit(&draft, write, user, &fault);
        tpi_temp_file_close(&draft);
        if (replaced) return true;
    }
    return tp_fail(error, fault.code, fault.place[0] ? fault.place : path, "%s", fault.message);
}
