/* The pointer in the world: the aim, the hover, and the clicks and drags that UI left to it. */
#ifndef TICKPOINT_INPUT_POINTER_H
#define TICKPOINT_INPUT_POINTER_H

#include "binding/slots.h"
#include "input/views.h"

enum { TPI_MAX_WORLD_PRESSES = 32, TPI_CLICK_BUTTONS = 32 };

/* A press over the world, on its way to being a click or a drag. */
typedef struct tpi_world_press {
    tpi_element element; /* a mouse's or pad's button, or a tap */
    int finger;          /* one that drags, whose element is TPI_TAP; or -1 */
    int player;
    uint8_t button; /* of the mouse, that it is or counts as */
    uint8_t press_number, modifiers, count;
    tpi_screen_point began, now;
    int view; /* in which it began */
    tp_pick pick;
    bool started;  /* its tick has come, and it has been picked */
    bool lifted;   /* it has really come up, at `now` */
    bool released; /* and a tick has shown that */
    bool moved, cancelled;
    bool begun; /* a frame has said that it is a drag */
} tpi_world_press;

typedef struct tpi_last_click {
    int64_t time;
    tp_vec2 at;
    uint8_t count;
} tpi_last_click;

typedef struct tpi_pointer {
    tpi_world_press presses[TPI_MAX_WORLD_PRESSES]; /* in order of pressing; a frame has room for one */
    int press_count;
    tpi_last_click last_clicks[TPI_CLICK_BUTTONS];
    tpi_press shot;        /* the first press of this tick that aims, or one that doesn't */
    tpi_view_point cursor; /* as of the last tick */
    tp_pointer_state drag; /* only its drag fields */
    tp_kind undeclared;    /* the kind that the log was last told of */
} tpi_pointer;

/* Whether a mouse button or a tap clicks or drags in the world. */
bool tpi_clicks_in_world(const tp_input *input, unsigned code);

/* Starts following a press that the game owns. `finger` is -1, or a finger that has strayed and so drags. */
void tpi_press_world(tp_input *input, const tpi_change *press, int finger);

/* The press that a finger or else an element has, and hasn't lifted; or NULL. */
tpi_world_press *tpi_world_press_of(tp_input *input, tpi_element element, int finger);

/* Fills the pointer's fields of every player's frames, and chooses the cursor's shape. */
void tpi_resolve_pointer(tp_input *input);

#endif
