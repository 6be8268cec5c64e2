#include <tickpoint/history.h>

#include "base/memory.h"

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
