/* The calls of rebind.h that take an input. */
#include "input/input.h"

int tp_get_bindings(const tp_input *input, int player, tp_action action, tp_binding_list *list) {
    return tpi_list_bound(&input->map, player, action, list);
}

int tp_get_declared_bindings(const tp_input *input, int player, tp_action action, tp_binding_list *list) {
    assert(player >= 0 && player < input->settings.players);
    return tpi_list_declared(tpi_action_of(&input->map, action), player, list);
}

bool tp_set_bindings(tp_input *input, int player, const tp_binding_list *lists, int count, tp_error *error) {
    return tpi_install(&input->map, player, lists, count, error);
}

bool tp_check_binding(const tp_input *input, tp_action action, const tp_binding *binding, tp_error *error) {
    tpi_draft draft;
    return tpi_draft_for(&input->map, (tp_type)tpi_action_of(&input->map, action)->type, binding, &draft, error);
}

bool tp_reset_bindings(tp_input *input, int player, tp_action action, tp_error *error) {
    return tpi_reset(&input->map, player, action, error);
}

bool tp_bindings_changed(const tp_input *input, int player, tp_action action) {
    return tpi_differs_from_declared(&input->map, player, tpi_action_of(&input->map, action));
}

const char *tp_binding_label(const tp_input *input, int player, const tp_binding *binding, char label[TP_LABEL_SIZE]) {
    return tpi_binding_prompt(&input->map, player, binding, label);
}

const char *tp_action_label(const tp_input *input, int player, tp_action action, char label[TP_LABEL_SIZE]) {
    return tpi_action_prompt(&input->map, player, action, label);
}

const char *tp_slot_label(const tp_input *input, const tp_rebind_desc *where, char label[TP_LABEL_SIZE]) {
    assert(where->slot >= 0 && (unsigned)where->part <= TP_PART_POSITIVE);
    tp_binding_list list;
    tp_binding shown = {0};
    if (where->slot < tp_get_bindings(input, where->player, where->action, &list)) shown = list.bindings[where->slot];
    if (where->part != TP_PART_WHOLE) shown = (tp_binding){.control = *tpi_field_of(&shown, where->part)};
    return tp_binding_label(input, where->player, &shown, label);
}

int tp_find_clashes(const tp_input *input, int player, tp_action action, const tp_binding *binding, tp_clash *clashes,
                    int capacity) {
    tpi_draft draft;
    if (!tpi_read_draft(&draft, binding, NULL)) return 0;
    return tpi_clashes_of(&input->map, player, tpi_action_of(&input->map, action), &draft.binding, false, clashes,
                          capacity);
}

bool tp_rebind(tp_input *input, const tp_rebind_desc *where, const char *control, tp_error *error) {
    return tpi_rebind(&input->map, where, control, error);
}

bool tp_capture_start(tp_input *input, const tp_capture_desc *desc, tp_error *error) {
    return tpi_start_capture(&input->map, desc, error);
}

void tp_capture_cancel(tp_input *input) {
    tpi_end_capture(&input->map, TP_CAPTURE_CANCELLED);
}

const tp_capture *tp_get_capture(const tp_input *input) {
    return &input->map.capture.shown;
}
