#include "binding/binding_fields.h"

#include <assert.h>
#include <float.h>

#include "base/exact.h"
#include "device/state.h"

#define AT(member) offsetof(tp_binding, member)

enum { MOST_TIMING_TICKS = 1000000 };

static const char timing_rule[] = "timing must be from 1 to the limit of 1000000 ticks";
static const char *const opposed_words[] = {"cancel", "last", "first", "positive", "negative", NULL};
static const char *const shape_words[] = {"round", "axial", NULL};

// clang-format off
const tpi_binding_field tpi_binding_fields[] = {
    {"scale", TPI_FIELD_NUMBER, TPI_GIVES_VALUE, {AT(scale.x), AT(scale.y)}, -FLT_MAX, FLT_MAX,
     "scale must be finite", .fallback = 1, .second_share = 1},
    {"dead_zone", TPI_FIELD_NUMBER, TPI_READS_TRAVEL, {AT(dead_zone)}, 0, 1 - FLT_EPSILON / 2,
     "dead_zone must be at least 0, and less than 1"},
    {"dead_zone_shape", TPI_FIELD_WORD, TPI_READS_A_STICK, {AT(dead_zone_shape)}, 0, TP_DEAD_ZONE_AXIAL,
     "dead_zone_shape must be round or axial", .words = shape_words},
    {"full_at", TPI_FIELD_NUMBER, TPI_READS_TRAVEL, {AT(full_at)}, 0, 1,
     "full_at must be past the dead zone, and at most 1", .fallback = 1},
    {"range", TPI_FIELD_NUMBER, TPI_HAS_RANGE, {AT(range[0]), AT(range[1])}, -1, 1,
     "range is [REST, FULL], each from -1 to 1"},
    {"threshold", TPI_FIELD_NUMBER, TPI_HAS_THRESHOLD, {AT(threshold_down), AT(threshold_up)}, 0, 1,
     "a threshold must be from 0 to 1", .fallback = TPI_THRESHOLD_DOWN,
     .second_share = TPI_THRESHOLD_UP / TPI_THRESHOLD_DOWN},
    {"curve", TPI_FIELD_NUMBER, TPI_READS_TRAVEL, {AT(curve)}, 0.25, 8, "curve must be from 0.25 to 8", .fallback = 1},
    {"directions", TPI_FIELD_WHOLE, TPI_GIVES_DIRECTION, {AT(directions)}, 4, 8, "directions must be 4 or 8"},
    {"per_second", TPI_FIELD_FLAG, TPI_GIVES_VALUE, {AT(per_second)}, .most = 1},
    {"analog", TPI_FIELD_FLAG, TPI_HAS_TRAVELLING_PARTS, {AT(analog)}, .most = 1},
    {"normalize", TPI_FIELD_FLAG, TPI_HAS_DIAGONALS, {AT(long_diagonal)}, .most = 1, .inverted = true},
    {"opposed", TPI_FIELD_WORD, TPI_HAS_OPPOSITES, {AT(opposed), AT(opposed_y)}, TP_OPPOSED_NEUTRAL,
     TP_OPPOSED_NEGATIVE, "opposed must be cancel, last, first, positive or negative", .second_share = 1,
     .words = opposed_words},
    {"any_order", TPI_FIELD_FLAG, TPI_HAS_CHORD_OF_BUTTONS, {AT(any_order)}, .most = 1},
    {"hold", TPI_FIELD_WHOLE, TPI_GIVES_BUTTON, {AT(hold)}, 1, MOST_TIMING_TICKS, timing_rule},
    {"tap", TPI_FIELD_WHOLE, TPI_GIVES_BUTTON, {AT(tap)}, 1, MOST_TIMING_TICKS, timing_rule},
    {"taps", TPI_FIELD_WHOLE, TPI_GIVES_BUTTON, {AT(taps)}, 1, MOST_TIMING_TICKS, timing_rule},
    {"within", TPI_FIELD_WHOLE, TPI_GIVES_BUTTON, {AT(within)}, 1, MOST_TIMING_TICKS, timing_rule},
    {"repeat", TPI_FIELD_WHOLE, TPI_GIVES_BUTTON, {AT(repeat_delay), AT(repeat_interval)}, 2, MOST_TIMING_TICKS,
     "repeat is [DELAY, INTERVAL], each of at least 2 ticks and at most the limit of 1000000"},
    {"toggle", TPI_FIELD_FLAG, TPI_GIVES_BUTTON, {AT(toggle)}, .most = 1},
    {NULL},
};
// clang-format on

const char *const tpi_part_fields[] = {"control", "up", "down", "left", "right", "negative", "positive"};

static const size_t part_offsets[] = {AT(control), AT(up), AT(down), AT(left), AT(right), AT(negative), AT(positive)};

#undef AT

const char **tpi_part_member(tp_binding *binding, tp_part part) {
    const size_t *offset = part_offsets + (unsigned)part;
    assert(offset <= part_offsets + TP_PART_POSITIVE);
    return (const char **)((char *)binding + *offset);
}

const char *tpi_control_in_part(const tp_binding *binding, tp_part part) {
    return *tpi_part_member((tp_binding *)binding, part);
}

double tpi_get_member(const tp_binding *binding, const tpi_binding_field *field, int member) {
    assert(member < tpi_member_count(field));
    const void *at = (const char *)binding + field->offsets[member];
    switch (field->type) {
    case TPI_FIELD_FLAG: return *(const bool *)at;
    case TPI_FIELD_NUMBER: return *(const float *)at;
    default: return *(const int *)at;
    }
}

void tpi_set_member(tp_binding *binding, const tpi_binding_field *field, int member, double value) {
    _Static_assert(sizeof(tp_opposed) == sizeof(int), "a word is kept as an int");
    assert(member < tpi_member_count(field));
    void *at = (char *)binding + field->offsets[member];
    switch (field->type) {
    case TPI_FIELD_FLAG: *(bool *)at = value != 0; break;
    case TPI_FIELD_NUMBER: *(float *)at = (float)value; break;
    default: *(int *)at = (int)value; break;
    }
}

double tpi_setting_for(const tpi_binding_field *field, double given, float fallback) {
    return field->type == TPI_FIELD_WORD && given == TP_OPPOSED_NEUTRAL ? 0 : tpi_given_or((float)given, fallback);
}

double tpi_given_for(const tpi_binding_field *field, double setting) {
    return field->type == TPI_FIELD_WORD && setting == 0 ? TP_OPPOSED_NEUTRAL : tpi_as_given(setting);
}

bool tpi_set_word(tp_binding *binding, const tpi_binding_field *field, int member, tpi_text typed) {
    int word = 0;
    while (field->words[word] && !tpi_text_is(typed, field->words[word])) word++;
    if (field->words[word]) tpi_set_member(binding, field, member, member ? tpi_given_for(field, word) : word);
    return field->words[word] != NULL;
}

bool tpi_gives_pair(const tp_binding *binding, const tpi_binding_field *field) {
    return tpi_member_count(field) == 2 && (tpi_get_member(binding, field, 1) != 0 || field->second_share == 0);
}

bool tpi_gives_field(const tp_binding *binding, const tpi_binding_field *field) {
    return tpi_get_member(binding, field, 0) != 0 || tpi_get_member(binding, field, tpi_member_count(field) - 1) != 0;
}
