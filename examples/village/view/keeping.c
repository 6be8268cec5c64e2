/* The save that lasts from one run to the next: a story's bytes, and then their hash. The shell gives no path in a
 * recorded or scripted run, so those neither read nor write it. */
#include <tickpoint/file.h>

#include "view.h"

enum { PATH_SIZE = 1024 };

typedef struct save_file {
    story told;
    uint64_t hash;
} save_file;

void keeping_read(view *seen) {
    char path[PATH_SIZE];
    FILE *file = shell_saved_path(seen->sh, "story.sav", path, sizeof path) ? tp_file_open(path, "rb") : NULL;
    if (!file) return;
    save_file saved;
    bool whole = fread(&saved, sizeof saved, 1, file) == 1 && fgetc(file) == EOF;
    fclose(file);
    if (!whole || saved.hash != tp_hash_bytes(&saved.told, sizeof saved.told, 0)) {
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

static bool write_save(void *saved, FILE *file, tp_error *error) {
    (void)error;
    fwrite(saved, sizeof(save_file), 1, file);
    return true;
}

void keeping_write(view *seen) {
    const story *told = &seen->game->state.saved;
    char path[PATH_SIZE];
    if (!shell_saved_path(seen->sh, "story.sav", path, sizeof path)) {
        view_notify(seen, "Saved, for this run only");
    } else if (!tp_replace_file(path, write_save, &(save_file){*told, tp_hash_bytes(told, sizeof *told, 0)}, NULL)) {
        view_notify(seen, "Saved for this run, but the file couldn't be written");
    }
}
