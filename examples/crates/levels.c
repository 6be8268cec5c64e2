#include "crates.h"

#include <string.h>

const level levels[LEVELS] = {
    {"First catch",
     {
         ".....~~",
         ".@.x...",
         "..#..o.",
         "..x..o.",
         "~......",
     },
     "rrurdlllddrrrlur"},
    {"Round the rocks",
     {
         "~~....~",
         "...#.o.",
         ".x.x.o.",
         ".@.#...",
         "~...~~~",
     },
     "rurrdrullldllurrrr"},
    {"Tide pools",
     {
         "~...~...~",
         ".o.....o.",
         "..~x.x~..",
         "#..x@x..#",
         ".o.~.~.o.",
         "~.......~",
     },
     "rrllllrruurrrddllulurrlllllddrrurull"},
    {"The jetty",
     {
         "....~~~~",
         ".x..~~..",
         ".@x...oo",
         ".x..~~.o",
         "....~~~~",
     },
     "rrrrrurdllllddllulurrrrrrlllluuldldrrrrr"},
    {"Last boat",
     {
         "~...~~...",
         "..x...x#.",
         ".#.oo#...",
         "..xo*..x.",
         "~.#o..#@.",
         "~....~~..",
     },
     "ruuuulldllddlddlluurlluurrurdrrrdrdlldlurrrrddlurulll"},
};

const tp_cell ways[WAYS] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
const char way_letters[WAYS + 1] = "rdlu";

tp_cell level_size(const level *plan) {
    tp_cell size = {(int32_t)strlen(plan->rows[0]), 0};
    while (size.y < MOST_ROWS && plan->rows[size.y]) size.y++;
    return size;
}

char level_tile(const level *plan, tp_cell cell) {
    tp_cell size = level_size(plan);
    if (cell.x < 0 || cell.y < 0 || cell.x >= size.x || cell.y >= size.y) return '~';
    return plan->rows[cell.y][cell.x];
}

bool is_deck(const level *plan, tp_cell cell) {
    return !strchr("~#", level_tile(plan, cell));
}

bool is_mark(const level *plan, tp_cell cell) {
    return strchr("o*", level_tile(plan, cell)) != NULL;
}
