#include "playtest/archive.h"

#include "base/bits.h"
#include "base/memory.h"

enum { FIRST_TABLE_SIZE = 1024, CELLS_COMPARED = 8, RECENT_CELLS = 64, HEAP_OVERHEAD = 16 };

/* ---- Memory ---- */

typedef union block_header {
    size_t size;
    max_align_t alignment;
} block_header;

static void *allocate_counted(void *user, size_t size) {
    tpi_archive *archive = user;
    block_header *block = tp_allocate(&archive->game->allocator, 1, sizeof *block + size, NULL);
    archive->out_of_memory |= !block;
    if (!block) return NULL;
    block->size = sizeof *block + size + HEAP_OVERHEAD;
    archive->bytes_used += block->size;
    return block + 1;
}

static void free_counted(void *user, void *memory) {
    tpi_archive *archive = user;
    block_header *block = (block_header *)memory - 1;
    archive->bytes_used -= block->size;
    tp_free(&archive->game->allocator, block);
}

void *tpi_archive_allocate(tpi_archive *archive, size_t count, size_t size) {
    return tp_allocate(&archive->allocator, count, size, NULL);
}

void tpi_archive_init(tpi_archive *archive, const tp_game *game) {
    *archive = (tpi_archive){game, {allocate_counted, free_counted, archive}, .words = (game->save_size + 7) / 8};
}

/* ---- Nodes ---- */

tpi_node *tpi_node_create(tpi_archive *archive, tpi_node *parent, const tpi_move *move) {
    tpi_node *node =
        tpi_archive_allocate(archive, 1, sizeof *node + (size_t)archive->game->players * sizeof *node->held);
    if (!node) return NULL;
    node->users = 1;
    if (!parent) return node;
    parent->children++;
    node->parent = parent;
    node->move = *move;
    node->ticks = parent->ticks + move->ticks;
    node->moves = parent->moves + 1;
    return node;
}

void tpi_node_release(tpi_archive *archive, tpi_node *node) {
    if (!node || --node->users) return;
    tp_free(&archive->allocator, node->state);
    node->state = NULL;
    while (node && !node->users && !node->children) {
        tpi_node *parent = node->parent;
        if (parent) parent->children--;
        tp_free(&archive->allocator, node);
        node = parent;
    }
}

static size_t bitmap_words(const tpi_archive *archive) {
    return (archive->words + 63) / 64;
}

bool tpi_node_store(tpi_archive *archive, tpi_node *node, const uint64_t *state, const tp_frame *last_frames) {
    size_t size = bitmap_words(archive);
    for (size_t i = 0; i < archive->words; i++) size += state[i] != archive->start[i];
    node->state = tpi_archive_allocate(archive, size, sizeof *state);
    if (!node->state) return false;
    uint64_t *next = node->state + bitmap_words(archive);
    for (size_t i = 0; i < archive->words; i++) {
        if (state[i] == archive->start[i]) continue;
        node->state[i / 64] |= (uint64_t)1 << i % 64;
        *next++ = state[i];
    }
    for (int i = 0; i < archive->game->players; i++) memcpy(node->held[i], last_frames[i].held, sizeof *node->held);
    return true;
}

void tpi_node_restore(const tpi_archive *archive, const tpi_node *node, uint64_t *state, tp_frame *last_frames) {
    memcpy(state, archive->start, archive->words * sizeof *state);
    const uint64_t *next = node->state + bitmap_words(archive);
    for (size_t i = 0; i < bitmap_words(archive); i++) {
        for (uint64_t bits = node->state[i]; bits; bits &= bits - 1) state[64 * i + tpi_lowest_bit(bits)] = *next++;
    }
    for (int i = 0; i < archive->game->players; i++) memcpy(last_frames[i].held, node->held[i], sizeof *node->held);
}

void tpi_node_write_way(const tpi_node *node, tpi_move *moves) {
    for (; node->parent; node = node->parent) moves[node->moves - 1] = node->move;
}

/* ---- Cells ---- */

/* Returns the slot with this key, or the empty one where it would go. The keys are hashes already. */
static tpi_archive_cell **slot_of(const tpi_archive *archive, uint64_t key) {
    size_t at = (size_t)(key >> 32) & (archive->table_size - 1);
    while (archive->table[at] && archive->table[at]->key != key) at = (at + 1) & (archive->table_size - 1);
    return &archive->table[at];
}

tpi_archive_cell *tpi_archive_find(const tpi_archive *archive, uint64_t key) {
    return archive->table ? *slot_of(archive, key) : NULL;
}

static void fill_table(tpi_archive *archive) {
    for (const tpi_cell_list *list = archive->lists; list; list = list->next) {
        for (int i = 0; i < list->count; i++) *slot_of(archive, list->cells[i]->key) = list->cells[i];
    }
}

static bool make_room_in_table(tpi_archive *archive) {
    if (2 * archive->cell_count < archive->table_size) return true;
    size_t size = archive->table ? 2 * archive->table_size : FIRST_TABLE_SIZE;
    tpi_archive_cell **table = tpi_archive_allocate(archive, size, sizeof(tpi_archive_cell *));
    if (!table) return false;
    tp_free(&archive->allocator, archive->table);
    archive->table = table;
    archive->table_size = size;
    fill_table(archive);
    return true;
}

tpi_archive_cell *tpi_archive_add(tpi_archive *archive, tpi_cell_list *list, uint64_t key, tpi_node *node) {
    tpi_archive_cell **cells = tpi_reserve(&archive->allocator, list->cells, &list->capacity, list->count + 1,
                                           sizeof(tpi_archive_cell *), NULL);
    if (!cells) return NULL;
    if (!list->cells) {
        list->next = archive->lists;
        archive->lists = list;
    }
    list->cells = cells;
    tpi_archive_cell *cell = make_room_in_table(archive) ? tpi_archive_allocate(archive, 1, sizeof *cell) : NULL;
    if (!cell) return NULL;
    *cell = (tpi_archive_cell){key, node};
    node->users++;
    archive->cell_count++;
    cells[list->count++] = *slot_of(archive, key) = cell;
    return cell;
}

void tpi_archive_replace(tpi_archive *archive, tpi_archive_cell *cell, tpi_node *node) {
    node->users++;
    tpi_node_release(archive, cell->node);
    cell->node = node;
    cell->tries = 0;
}

tpi_archive_cell *tpi_choose_cell(const tpi_cell_list *list, tp_random *random) {
    assert(list->count > 0);
    tpi_archive_cell *best = list->cells[list->count - 1];
    int first_recent = list->count > RECENT_CELLS ? list->count - RECENT_CELLS : 0;
    for (int i = 0; list->count > 1 && i < 2 * CELLS_COMPARED; i++) {
        tpi_archive_cell *other = list->cells[tp_random_between(random, i % 2 ? 0 : first_recent, list->count - 1)];
        if (other->wear < best->wear) best = other;
    }
    return best;
}

static void forget_cell(tpi_archive *archive, tpi_archive_cell *cell) {
    tpi_node_release(archive, cell->node);
    tp_free(&archive->allocator, cell);
    archive->cell_count--;
}

/* Many cells share a state, which is freed only if all of them go. So it is the states that are drawn. */
void tpi_archive_thin_out(tpi_archive *archive, tp_random *random, bool ruthless) {
    uint64_t salt = tp_random_next(random);
    for (tpi_cell_list *list = archive->lists; list; list = list->next) {
        int kept = 0;
        for (int i = 0; i < list->count; i++) {
            tpi_archive_cell *cell = list->cells[i];
            bool is_drawn = tp_hash_bytes(&cell->node->move.seed, sizeof cell->node->move.seed, salt) % 4 == 0;
            if (is_drawn && (ruthless || i + 1 < list->count)) {
                forget_cell(archive, cell);
            } else {
                list->cells[kept++] = cell;
            }
        }
        list->count = kept;
    }
    if (!archive->table) return;
    memset(archive->table, 0, archive->table_size * sizeof(tpi_archive_cell *));
    fill_table(archive);
}

void tpi_archive_destroy(tpi_archive *archive) {
    for (tpi_cell_list *list = archive->lists; list; list = list->next) {
        for (int i = 0; i < list->count; i++) forget_cell(archive, list->cells[i]);
        tp_free(&archive->allocator, list->cells);
    }
    tp_free(&archive->allocator, archive->table);
}
