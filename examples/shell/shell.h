/* The shell that every example runs in: the window, the loop and the command line.
 *
 *     int main(int argc, char **argv) {
 *         tp_input *input = tp_input_create(NULL);
 *         pong game = {.actions = declare_actions(input)};
 *         tp_game rules = {.name = "pong", .user = &game, .start = start, .step = step, .hash = hash};
 *         return shell_main(input, &rules, SHELL_VIEW(pong_view), argc, argv);
 *     }
 *
 * The rules see only frames. The view has the window, the camera and the input, and only reads the game. A headless
 * build leaves the view out, and a run that needs no window never calls it.
 */
#ifndef SHELL_SHELL_H
#define SHELL_SHELL_H

#include <tickpoint/playtest.h>
#include <tickpoint/tickpoint.h>

typedef struct shell shell;

/* Each callback gets the view's own state first. Only `draw` is required. */
typedef struct shell_view {
    const char *title; /* the window's title is the game's name, and then this */
    int width, height; /* unless there is a --size: 960 by 540 */
    size_t size;       /* of the view's state, which starts as zero */

    /* The window is open and the game has started. `game` is the rules' `user`. Returns false if out of memory. */
    bool (*open)(void *view, shell *sh, const void *game);

    /* In live play, after each `tp_tick`: reads local actions, works menus, and may attach bytes to the frames, of
     * which there is one a player. Returns whether the game steps; a paused game records nothing. */
    bool (*control)(void *view, shell *sh, tp_frame *frames);

    /* After each step, live or watched, with the frames that it played: for effects, rumble and following cameras. */
    void (*stepped)(void *view, shell *sh, const tp_frame *frames);

    /* Draws everything, beginning with `draw_view`. The UI drawn here is what the next ticks hit. */
    void (*draw)(void *view, shell *sh);

    /* Frees what `open` made, even if that failed. The shell frees models itself. */
    void (*close)(void *view, shell *sh);
} shell_view;

#ifdef SHELL_HEADLESS
#define SHELL_VIEW(view) NULL
#else
#define SHELL_VIEW(view) (&(view))
#endif

/* Does what the command line asks, destroys `input` and returns the exit status. It reports a null input or one with
 * an error, and fills in the `schema` and `players` of the rules. In a browser it doesn't return. */
int shell_main(tp_input *input, const tp_game *rules, const shell_view *view, int argc, char **argv);

/* A log that prints to standard error, for `tp_input_desc.log`. */
tp_log shell_log(void);

/* The rest is for views. */

/* Returns the game's input. While a run is watched it hears only the window's size. */
tp_input *shell_input(const shell *sh);

/* Returns what kind of run this is, and how far it has come. */
const tp_run_info *shell_run(const shell *sh);

typedef struct shell_time {
    double now;     /* seconds since the window opened */
    float delta;    /* since the last drawn frame, at most a tenth of a second */
    float fraction; /* how far to draw from the step before the last towards the last; 1 while nothing steps */
} shell_time;

shell_time shell_get_time(const shell *sh);

/* Returns whether to show controls and prompts for fingers: one was used last, or nothing has been yet on a phone. */
bool shell_by_touch(const shell *sh);

/* Returns the design size for a game's view: 960 by 540. A phone would shrink that until nobody could read it, so there
 * it is a smaller size of the window's own shape, and at least 430 by 400. */
tp_vec2 shell_design_size(const shell *sh);

/* Ends the run after this frame. */
void shell_quit(shell *sh);

/* Writes the path of one of the player's own files, such as "bindings.json", and makes its folder. Returns false in a
 * recorded or scripted run, which must leave them alone, and where nothing can be kept. */
bool shell_saved_path(const shell *sh, const char *name, char *path, size_t size);

/* Says where the watched pointer is drawn: in which view, and on what ground. Without this it is view 0, and the ground
 * is at 0. `height` may be NULL. */
void shell_watch_ground(shell *sh, int view, float (*height)(const void *user, float x, float z), const void *user);

#endif
