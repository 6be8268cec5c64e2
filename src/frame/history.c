/* Presses over time: the input buffer that answers combos, and the handlers of presses and releases. */
#include <tickpoint/history.h>

#include "base/bits.h"
#include "base/memory.h"

/* A history is a ring of presses, the oldest first. Ticks wrap, so a press is forgotten before its age would. */
_Static_assert(sizeof(tp_history) == 8 + 4 * TP_HISTORY_PRESSES, "a history has no hidden padding");
_Static_assert(TP_HISTORY_PRESSES == UINT8_MAX + 1, "the ring's index wraps as a byte does");

static uint8_t ring_index(const tp_history *history, uint32_t place) {
    return (uint8_t)(history->oldest + place);
}

static int32_t age_of_press(const tp_history *history, uint32_t place) {
    return (uint16_t)(history->tick - history->presses[ring_index(history, place)].tick);
}

static void forget_oldest_press(tp_history *history) {
    history->oldest++;
    history->count--;
}

void tp_history_add(tp_history *history, const tp_frame *frame) {
    history->tick++;
    while (history->count && age_of_press(history, 0) == TP_HISTORY_TICKS) forget_oldest_press(history);
    for (unsigned word = 0; word < TP_MAX_ACTIONS / 64; word++) {
        for (uint64_t pressed = frame->held[word] & ~frame->was_held[word]; pressed; pressed &= pressed - 1) {
            if (history->count == TP_HISTORY_PRESSES) forget_oldest_press(history);
            tp_past_press press = {history->tick, (uint8_t)(word * 64 + tpi_lowest_bit(pressed)), false};
            history->presses[ring_index(history, history->count++)] = press;
        }
    }
}

/* Marks the earliest presses that spell the sequence. Taking the earliest each time never spoils a match. */
static bool find_combo(const tp_history *history, const tp_action *sequence, int count, int ticks, uint64_t *taken) {
    assert(count >= 1);
    int32_t oldest_age = ticks > 0 ? ticks - 1 : -1;
    uint32_t first = history->count;
    while (first && age_of_press(history, first - 1) <= oldest_age) first--;
    for (int i = 0; i < count; i++) {
        assert(sequence[i].id);
        uint32_t place = first;
        for (; place < history->count; place++) {
            uint8_t index = ring_index(history, place);
            const tp_past_press *press = &history->presses[index];
            bool open = !press->used && !tpi_bit(taken, index) && age_of_press(history, place) <= oldest_age;
            if (open && press->action == sequence[i].id - 1) break;
        }
        if (place == history->count) return false;
        tpi_set_bit(taken, ring_index(history, place), true);
        oldest_age = age_of_press(history, place);
    }
    return true;
}

bool tp_has_combo(const tp_history *history, const tp_action *sequence, int count, int ticks) {
    uint64_t taken[TP_HISTORY_PRESSES / 64] = {0};
    return find_combo(history, sequence, count, ticks, taken);
}

bool tp_take_combo(tp_history *history, const tp_action *sequence, int count, int ticks) {
    uint64_t taken[TP_HISTORY_PRESSES / 64] = {0};
    if (!find_combo(history, sequence, count, ticks, taken)) return false;
    for (unsigned i = 0; i < TP_HISTORY_PRESSES; i++) {
        if (tpi_bit(taken, i)) history->presses[i].used = true;
    }
    return true;
}

bool tp_has_press(const tp_history *history, tp_action action, int ticks) {
    return tp_has_combo(history, &action, 1, ticks);
}

bool tp_take_press(tp_history *history, tp_action action, int ticks) {
    return tp_take_combo(history, &action, 1, ticks);
}

/* ---- Handlers ---- */

typedef struct subscriber {
    uint64_t id;
    tp_handler_desc desc;
} subscriber;

struct tp_handlers {
    tp_allocator allocator;
    subscriber *list; /* in the order of their ids */
    int count, capacity;
    uint64_t last_id;
};

tp_handlers *tp_handlers_create(const tp_allocator *allocator, tp_error *error) {
    tp_handlers *handlers = tp_allocate(allocator, 1, sizeof *handlers, error);
    if (handlers && allocator) handlers->allocator = *allocator;
    return handlers;
}

void tp_handlers_destroy(tp_handlers *handlers) {
    if (!handlers) return;
    tp_free(&handlers->allocator, handlers->list);
    tp_free(&handlers->allocator, handlers);
}

tp_subscription tp_subscribe(tp_handlers *handlers, const tp_handler_desc *desc, tp_error *error) {
    assert(desc->action.id);
    subscriber *list = tpi_reserve(&handlers->allocator, handlers->list, &handlers->capacity, handlers->count + 1,
                                   sizeof *list, error);
    if (!list) return (tp_subscription){0};
    handlers->list = list;
    list[handlers->count++] = (subscriber){++handlers->last_id, *desc};
    return (tp_subscription){handlers->last_id};
}

void tp_unsubscribe(tp_handlers *handlers, tp_subscription subscription) {
    int kept = 0;
    for (int i = 0; i < handlers->count; i++) {
        if (handlers->list[i].id != subscription.id) handlers->list[kept++] = handlers->list[i];
    }
    handlers->count = kept;
}

static void call_handlers(const tp_handlers *handlers, const tp_frame *frame, uint64_t last_id, bool presses) {
    for (int i = 0; i < handlers->count && handlers->list[i].id <= last_id; i++) {
        subscriber heard = handlers->list[i];
        tp_action action = heard.desc.action;
        tp_handler *handler = presses ? heard.desc.pressed : heard.desc.released;
        if (!handler || !action.local != !frame->local) continue;
        if (!(presses ? tp_action_pressed(frame, action) : tp_action_released(frame, action))) continue;
        handler(heard.desc.user, action, frame);
        /* The handler may have unsubscribed any of them, which moves the rest down. */
        while (i >= 0 && (i >= handlers->count || handlers->list[i].id > heard.id)) i--;
    }
}

void tp_dispatch(tp_handlers *handlers, const tp_frame *frame) {
    uint64_t last_id = handlers->last_id;
    call_handlers(handlers, frame, last_id, false);
    call_handlers(handlers, frame, last_id, true);
}
