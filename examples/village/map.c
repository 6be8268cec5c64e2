#include "map.h"

/* clang-format off */
static const char rows[MAP_HEIGHT][MAP_WIDTH + 1] = {
    "^^^^^^^^^^^^^^^^^^~~~^^^^^^^^^^^^^^^^^^^^^^^^^",
    "^^^^^^^^^^^^^^^^^^~~~^^^^^^^^^^^^^^^..^^^^^^^^",
    "^^^^^^^^^^^^^^^^^^~~~^^^^^^^^^^^^^..I.I.^^^^^^",
    "^^^^^^^^^^^^^^^^^^~~~^^^^^^^^^^^^.I......^^^^^",
    "^^^^^^^^^^^^^^^^^^~~~~^^^^^^^^^^....F...I.^^^^",
    "^^^^^^^^^^^^^^^^^^~~~~^^^^^^^^^^.I........^^^^",
    "^^^^^^^^^^^^^^^^^^^~~~~^^^^^^^^^..........^^^^",
    "^^^^^^^^^^^^^^^^^^^~~~~^^^^^^^^^.I......I.^^^^",
    "^^^^^^..^^^^^^^..^^^~~~~^^^^^^^^....::....^^^^",
    "^^^^^....^^^^^....^^~~~~^^^^^^^^^...::...^^^^^",
    "^^^^.......MM..T...^^~~~~^^^^^^^^^^.::.^^^^^^^",
    "^^.........MM........~~~~^^^^^^^^^^^::^^^^^^^^",
    "^^..........::........~~~~.^^^^^----GG-----^^^",
    "^^..........:::....T...~~~~........L::L.....^^",
    "^..HHHH.......:::....T.~~~~..T......::.......^",
    "^..HHHH..T......:.......o~~~......o.::...T..^^",
    "^..HHHH.........:..HHHH..~~~...T....::......^^",
    "^^...:.....HHHH.:..HHHH..~~~~....b..::......^^",
    "^^..::.....HHHH.:..HHHH.T~~~~.......::.......^",
    "^...::.HHH.HHHHx:......x..~~~.......::.HHH...^",
    "^...::.HHH......::::SS....~~~..b...::..HHH..^^",
    "^^...::HHHx...L::::::....L~~~L....:::..HHH...^",
    "^...o.:::......::W::::::::===:::::::.........^",
    "^.....::::::::::::::::::::===::::::.........^^",
    "^.........::::.::::::.....~~~.............T..^",
    "^..T............::::...b..~~~.o.............^^",
    "^^....--------.L::.......~~~~...b...........^^",
    "^......vvvvvv...:.....b..~~~.........vvvvv...^",
    "^......vvvvvv..::........~~~...b.....vvvvv..^^",
    "^......vvvvvv..::....o~~~~~~...............o.^",
    "^..T..--------.::....~~~~~~~.................^",
    "^..............:.....~~~~~~~.o....T.........^^",
    "^.............::.....~~~~~~~............T...^^",
    "^^............::......~~.~~~................^^",
    "^.............:..........~~~.................^",
    "^^^^^^^^^^^^^--^^^^^^^^^^~~~^^^^^^^^^^^^^^^^^^",
};
/* clang-format on */

static int nearest_index(int index, int count) {
    if (index < 0) return 0;
    return index < count ? index : count - 1;
}

tile map_tile(int x, int y) {
    int column = nearest_index(x, MAP_WIDTH);
    int row = nearest_index(y, MAP_HEIGHT);
    tile found = (tile)rows[row][column];
    return (column == x && row == y) || found == TILE_WATER ? found : TILE_FOREST;
}

static bool is_open(tile kind) {
    return kind == TILE_GRASS || kind == TILE_PATH || kind == TILE_BRIDGE || kind == TILE_GATE;
}

bool map_walkable(tp_point point) {
    return point.x >= 0 && point.y >= 0 && is_open(map_tile(point.x / TP_POINT_ONE, point.y / TP_POINT_ONE));
}

int map_find(tile wanted, tp_point *found, int capacity) {
    int count = 0;
    for (int y = 0; y < MAP_HEIGHT; y++) {
        for (int x = 0; x < MAP_WIDTH && count < capacity; x++) {
            if (map_tile(x, y) == wanted) found[count++] = (tp_point)MAP_SPOT(x, y);
        }
    }
    return count;
}

tp_grid *map_create_grid(tp_error *error) {
    uint8_t blocked[MAP_HEIGHT * MAP_WIDTH];
    for (int i = 0; i < MAP_HEIGHT * MAP_WIDTH; i++) blocked[i] = !is_open(map_tile(i % MAP_WIDTH, i / MAP_WIDTH));
    return tp_grid_create(&(tp_grid_desc){.width = MAP_WIDTH, .height = MAP_HEIGHT, .blocked = blocked}, error);
}
