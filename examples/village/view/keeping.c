/* The save that lasts from one run to the next: a story's bytes, and then their hash. The shell gives no path in a
 * recorded or scripted run, so those neither read nor write it. */
#include <stdio.h>

#include "view.h"

enum { PATH_SIZE = 1024 };

typedef struct save_file {
    story told;
    uint64_t hash;
} save_file;

void keeping_read(view *seen) {
    char path[PATH_SIZE];
    FILE *file = shell_saved_path(seen->sh, "story.sav", path, sizeof path) ? fopen(path, "rb") : NULL;
    if (!file) return;
    save_file saved;
    bool whole = fread(&saved, sizeof saved, 1, file) == 1 && fgetc(file) == EOF;
    fclose(file);
    if (!whole || saved.hash != shell_hash(&saved.told, sizeof saved.told)) {
        tp_log log = shell_log();
        tp_log_write(&log, "%s: this save is damaged or from another version, so it can't be continued", path);
        return;
    }
    seen->kept = saved.told;
    seen->has_kept = true;
}

void keeping_attach(view *seen, tp_frame *frame) {
    if (!seen->has_kept || seen->kept_sent >= sizeof seen->kept) return;
    attach_save_piece(frame, &seen->kept, seen->kept_sent);
    seen->kept_sent += SAVE_PIECE_BYTES;
}

/* The old save stays whole until the new one is. */
static bool replace_file(const char *path, const save_file *saved) {
    char draft[PATH_SIZE + 4];
    snprintf(draft, sizeof draft, "%s.new", path);
    FILE *file = fopen(draft, "wb");
    if (!file) return false;
    bool written = fwrite(saved, sizeof *saved, 1, file) == 1;
    written &= fclose(file) == 0;
#ifdef _WIN32
    if (written) remove(path); /* its rename won't replace a file */
#endif
    return written && rename(draft, path) == 0;
}

void keeping_write(view *seen) {
    const story *told = &seen->game->state.saved;
    char path[PATH_SIZE];
    if (!shell_saved_path(seen->sh, "story.sav", path, sizeof path)) {
        view_notify(seen, "Saved, for this run only");
    } else if (!replace_file(path, &(save_file){*told, shell_hash(told, sizeof *told)})) {
        view_notify(seen, "Saved for this run, but the file couldn't be written");
    }
}
