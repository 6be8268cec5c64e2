#include "json/words.h"

#include "base/names.h"

const char *const tpi_click_words[] = {"none", "walk", "use", "select", NULL};

int tpi_read_mouse_button(const json_t *json, tp_error *error) {
    tpi_text word = tpi_trim_string(json_string_value(json));
    for (int number = TP_MOUSE_LEFT; number <= TP_MOUSE_FORWARD; number++) {
        if (tpi_text_is(word, tpi_mouse_button_names[number])) return number;
    }
    uint32_t number = 0;
    if (tpi_take_prefix(&word, "button") && tpi_read_number(word, UINT8_MAX, &number) && number) return (int)number;
    return tp_fail(error, TP_ERROR_INVALID, NULL,
                   "expected \"left\", \"right\", \"middle\", \"back\", \"forward\", or \"button6\" and up");
}

const char *tpi_mouse_button_word(int number, char name[TP_NAME_SIZE]) {
    if (number >= TP_MOUSE_LEFT && number <= TP_MOUSE_FORWARD) return tpi_mouse_button_names[number];
    snprintf(name, TP_NAME_SIZE, "button%d", number);
    return name;
}

static uint32_t read_click_buttons(tpi_object *object) {
    json_t *json = tpi_field(object, "button");
    if (!json) return 0;
    uint32_t buttons = 0;
    size_t count = json_array_size(json);
    for (size_t i = 0; i < count || i == 0; i++) {
        int number = tpi_read_mouse_button(count ? json_array_get(json, i) : json, object->error);
        if (!number) return tpi_blame(object, "button");
        if (number > TPI_LAST_CLICK_BUTTON) {
            return tpi_expected(object, "button", "a button within the limit of \"button%d\"", TPI_LAST_CLICK_BUTTON);
        }
        buttons |= 1U << number;
    }
    return buttons;
}

bool tpi_read_pointer(json_t *json, tp_pointer_desc *pointer, tp_error *error) {
    tpi_object object = tpi_open_object(json, error);
    pointer->aim = tpi_flag(&object, "aim", false);
    pointer->click = (tp_click_mode)tpi_word(&object, "click", tpi_click_words, TP_CLICK_NONE);
    pointer->button_mask = read_click_buttons(&object);
    pointer->hover = tpi_flag(&object, "hover", false);
    pointer->drag = tpi_flag(&object, "drag", false);
    return tpi_close_object(&object) || tpi_fail_under(error, "pointer");
}

tp_type tpi_type_named(const char *name) {
    int type = 0;
    while (tpi_type_names[type] && !tpi_same_name(name, tpi_type_names[type])) type++;
    return (tp_type)type;
}

tp_target tpi_target_field(tpi_object *object, const tp_schema *schema, const char *name) {
    const char *text = tpi_string(object, name);
    tp_target target = text ? tp_parse_target(schema, text, object->error) : (tp_target){{0}, 0};
    if (text && !target.kind.hash) tpi_blame(object, name);
    return target;
}

tp_action tpi_action_field(const tp_input *input, tpi_object *line, const char *name) {
    const char *text = tpi_string(line, name);
    const tp_action_info *info = text ? tp_find_action(input, text, line->error) : NULL;
    if (text && !info) tpi_blame(line, name);
    return info ? info->action : (tp_action){0};
}

tp_control tpi_control_field(tpi_object *line, const char *name) {
    const char *text = tpi_string(line, name);
    tp_control control = text ? tp_find_control(text, line->error) : (tp_control){0};
    if (text && !control.code) tpi_blame(line, name);
    return control;
}

tp_vec2 tpi_vec2_field(tpi_object *line, const char *name) {
    double numbers[2] = {0};
    tpi_numbers(line, name, numbers, 2, 2);
    return (tp_vec2){(float)numbers[0], (float)numbers[1]};
}
