/* The pointer stage: the aim, the hover, and the clicks and drags that UI left to the world. */
#ifndef TICKPOINT_POINTER_POINTER_H
#define TICKPOINT_POINTER_POINTER_H

#include "pointer/views.h"

enum { TPI_MOST_GESTURES = 32, TPI_CLICK_BUTTONS = 32 };

/* A press over the world, on its way to being a click or a drag. */
typedef struct tpi_gesture {
    uint16_t which;  /* its switch, unless it is a finger's */
    uint64_t finger; /* the serial at which that landed */
    uint8_t button, modifiers, count;
    tpi_place began;
    tp_pick pick;
    tpi_spot now;
    bool moved, released, cancelled;
    bool begun; /* a frame has said so */
} tpi_gesture;

typedef struct tpi_last_press {
    uint64_t tick;
    tp_vec2 at;
    uint8_t count;
} tpi_last_press;

typedef struct tpi_pointer {
    tpi_devices *devices;
    const tp_pointer_desc *settings;
    tpi_views views;
    uint64_t tick;
    tpi_gesture gestures[TPI_MOST_GESTURES]; /* in order of pressing; a frame has room for one */
    int gesture_count;
    uint64_t last_finger; /* the latest that began a drag */
    tpi_last_press last_presses[TPI_CLICK_BUTTONS];
    tpi_place cursor;
    tp_pointer_state drag; /* only its drag fields */
    bool over_usable;
} tpi_pointer;

/* What the earlier stages decided. */
typedef struct tpi_pointer_access {
    bool blocked;       /* by a modal context or screen */
    bool mouse_in_hand; /* no pad has been used since */
    bool (*covered)(const void *ui, tpi_spot spot);
    const void *ui;
} tpi_pointer_access;

/* pointer.c */
void tpi_pointer_locate(tpi_pointer *pointer);

/* Fills the pointer's fields of `frame`, which are zero. */
void tpi_pointer_tick(tpi_pointer *pointer, const tpi_pointer_access *access, tp_frame *frame);

/* gestures.c */
void tpi_follow_gestures(tpi_pointer *pointer, bool blocked);

/* The one that this tick's frame tells of, or NULL. */
tpi_gesture *tpi_gesture_to_tell(tpi_pointer *pointer);
void tpi_end_gesture(tpi_pointer *pointer, tpi_gesture *gesture);

#endif
