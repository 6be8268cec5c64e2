/* The pictures of crates. All are drawn in the world, where a cell is one unit. */
#ifndef CRATES_ART_H
#define CRATES_ART_H

#include "crates.h"
#include "draw.h"

static inline tp_vec2 cell_middle(tp_cell cell) {
    return (tp_vec2){(float)cell.x + 0.5f, (float)cell.y + 0.5f};
}

/* `seen` is the part of the world to cover. */
void draw_sea(shell *sh, const level *plan, tp_rect seen, float seconds);
void draw_quay(shell *sh, const level *plan, float seconds);
void draw_rock(shell *sh, tp_cell cell);

/* `home` runs from 0 to 1 as the crate settles on a mark. */
void draw_crate(shell *sh, tp_vec2 at, float home);

typedef struct crab_pose {
    tp_vec2 at;
    float angle;  /* the way that it faces */
    float stride; /* how far its legs have run */
    float reach;  /* 1 with its claws thrust out */
} crab_pose;

void draw_crab(shell *sh, const crab_pose *crab, float seconds);

#endif
