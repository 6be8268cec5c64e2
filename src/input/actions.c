/* The calls of action.h. A declaration's error gets its place in a map here, and is kept. */
#include "input/input.h"

static void keep_error(tp_input *input, tp_error *error, const char *section, const char *name) {
    tpi_text shown = tpi_trim_string(name);
    tp_fail_at(error, "%s%s%.*s%s", section, shown.length ? "." : "", tpi_shown_length(shown), shown.start,
               error->place);
    tp_input_fail(input, error);
}

static tp_action add_action(tp_input *input, tp_type type, const tp_action_desc *desc) {
    tp_error error;
    tp_action action = tpi_declare_action(&input->map, type, desc, &error);
    if (!action.id) keep_error(input, &error, "actions", desc->name);
    return action;
}

tp_button_action tp_add_button(tp_input *input, const tp_action_desc *desc) {
    return (tp_button_action){add_action(input, TP_TYPE_BUTTON, desc)};
}

tp_axis_action tp_add_axis(tp_input *input, const tp_action_desc *desc) {
    return (tp_axis_action){add_action(input, TP_TYPE_AXIS, desc)};
}

tp_vec2_action tp_add_vec2(tp_input *input, const tp_action_desc *desc) {
    return (tp_vec2_action){add_action(input, TP_TYPE_VEC2, desc)};
}

tp_position_action tp_add_position(tp_input *input, const tp_action_desc *desc) {
    return (tp_position_action){add_action(input, TP_TYPE_POSITION, desc)};
}

tp_custom_action tp_add_custom(tp_input *input, const tp_action_desc *desc) {
    return (tp_custom_action){add_action(input, TP_TYPE_CUSTOM, desc)};
}

const tp_action_info *tp_find_action(const tp_input *input, const char *name, tp_error *error) {
    return tpi_find_action(&input->map, name, error);
}

bool tp_add_type(tp_input *input, const tp_type_desc *desc) {
    tp_error error;
    bool added = tpi_declare_type(&input->map, desc, &error);
    if (!added) keep_error(input, &error, "types", desc->name);
    return added;
}

bool tp_add_source(tp_input *input, const tp_source_desc *desc) {
    tp_error error;
    bool added = tpi_declare_source(&input->map, desc, &error);
    if (!added) keep_error(input, &error, "sources", desc->name);
    return added;
}

tp_kind tp_add_kind(tp_input *input, const char *name) {
    tp_error error;
    tp_kind kind = tp_schema_add_kind(input->map.schemas[0], name, &error);
    /* A local frame can carry a command. */
    if (kind.hash) kind = tp_schema_add_kind(input->map.schemas[1], name, &error);
    if (!kind.hash) keep_error(input, &error, "targets", name);
    return kind;
}

tp_context tp_add_context(tp_input *input, const tp_context_desc *desc) {
    tp_error error;
    tp_context context = tpi_declare_context(&input->map, desc, &error);
    if (!context.id) keep_error(input, &error, "contexts", desc->name);
    return context;
}

tp_context tp_find_context(const tp_input *input, const char *name, tp_error *error) {
    return tpi_find_context(&input->map, name, error);
}

const tp_context_desc *tp_get_context(const tp_input *input, tp_context context) {
    assert(context.id);
    return context.id <= input->map.context_count ? &input->map.contexts[context.id - 1].desc : NULL;
}

bool tp_context_active(const tp_input *input, int player, tp_context context) {
    assert(context.id && context.id <= input->map.context_count);
    return tpi_is_active(tpi_reader_for(&input->map, player).player, context.id - 1U);
}

void tp_set_player_context(tp_input *input, int player, tp_context context, bool active) {
    if (tp_context_active(input, player, context) == active) return;
    tpi_set_bit(&input->map.players[player].active_contexts, context.id - 1U, active);
    tpi_wire(&input->map, player);
}

void tp_set_context(tp_input *input, tp_context context, bool active) {
    for (int player = 0; player < input->settings.players; player++) {
        tp_set_player_context(input, player, context, active);
    }
}

tp_vec2 tp_peek(tp_input *input, int player, tp_action action) {
    tpi_take_in(input);
    tpi_ui_judge_spans(&input->ui);
    tpi_reader reader = tpi_reader_for(&input->map, player);
    return tpi_peek(&reader, tpi_action_of(&input->map, action));
}

tp_context tp_action_context(const tp_input *input, tp_action action) {
    return (tp_context){(uint8_t)(tpi_action_of(&input->map, action)->context + 1)};
}

tp_binding_state tp_explain_binding(const tp_input *input, int player, tp_action action, int slot) {
    tpi_reader reader = tpi_reader_for(&input->map, player);
    return tpi_explain(&reader, tpi_action_of(&input->map, action), slot);
}

bool tp_uses_control(const tp_input *input, tp_control control, unsigned modifiers) {
    if (!control.code) return false;
    const tp_pointer_desc *pointer = &input->settings.pointer;
    unsigned button = control.code - (unsigned)TPI_LANE_MOUSE;
    bool used = button < TPI_CLICK_BUTTONS && (pointer->button_mask >> button & 1) &&
                (pointer->click != TP_CLICK_NONE || pointer->drag);
    used |= tpi_ui_uses(&input->ui, control);
    for (int player = 0; player < input->settings.players && !used; player++) {
        tpi_reader reader = tpi_reader_for(&input->map, player);
        used = tpi_is_capturing(&input->map, player) || tpi_binds(&reader, control, modifiers);
    }
    return used;
}
