#include "test.h"

#include <stdio.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <tickpoint/hash.h>

TEST(hash_is_xxh64_at_any_size_and_alignment) {
    uint8_t bytes[300];
    tp_random random = tp_random_start(1, 0);
    for (size_t i = 0; i < sizeof bytes; i++) bytes[i] = (uint8_t)tp_random_next(&random);
    for (size_t size = 0; size < 290; size++) {
        uint64_t seed = size % 2 ? 0 : tp_random_next(&random) * UINT64_C(0x100000001);
        assert_int_equal(tp_hash_bytes(bytes + size % 9, size, seed), XXH64(bytes + size % 9, size, seed));
    }
    assert_int_equal(tp_hash_bytes(NULL, 0, 0), 0xef46db3751d8e999);
}

/* Takes names and their data in turn. */
#define PARTS(...) parts_of((const char *[]){__VA_ARGS__, NULL})

static tp_hash_parts *parts_of(const char *const *words) {
    static tp_hash_parts made[2];
    static int next;
    tp_hash_parts *parts = &made[next++ % 2];
    *parts = (tp_hash_parts){0};
    for (; words[0]; words += 2) tp_hash_add(parts, words[0], words[1], strlen(words[1]));
    return parts;
}

static const char *difference(const tp_hash_parts *a, const tp_hash_parts *b) {
    static tp_error error;
    bool same = tp_hash_compare(a, b, 95, &error);
    assert_int_equal(same, tp_hash_total(a) == tp_hash_total(b));
    return same ? "" : error.message;
}

TEST(mismatch_names_the_parts_that_differ) {
    assert_string_equal(difference(PARTS("hero", "a", "enemies", "b"), PARTS("Enemies ", "b", "hero", "a")), "");
    assert_string_equal(difference(PARTS("hero", "a", "enemies", "b"), PARTS("hero", "a", "enemies", "c")),
                        "enemies differ at tick 95");
    assert_string_equal(difference(PARTS("hero", "a"), PARTS("hero", "a", "boss fight", "")),
                        "boss fight differs at tick 95");
    assert_string_equal(difference(PARTS("a", "1", "b", "2", "c", "3"), PARTS("a", "2", "b", "1")),
                        "a, b and c differ at tick 95");
}

TEST(part_gathers_its_pieces_in_order) {
    assert_int_equal(PARTS("enemies", "a", "hero", "b", "ENEMIES", "c")->count, 2);
    assert_contains(difference(PARTS("enemies", "a", "enemies", "b"), PARTS("enemies", "b", "enemies", "a")),
                    "enemies");
}

TEST(data_past_the_limit_of_parts_still_counts) {
    char names[TP_MAX_HASH_PARTS + 1][TP_NAME_SIZE];
    tp_hash_parts a = {0}, b = {0};
    for (int i = 0; i <= TP_MAX_HASH_PARTS; i++) {
        snprintf(names[i], sizeof names[i], "part %d", i);
        tp_hash_add(&a, names[i], "a", 1);
        tp_hash_add(&b, names[i], i < TP_MAX_HASH_PARTS ? "a" : "b", 1);
    }
    assert_string_equal(difference(&a, &b), "part 15 differs at tick 95");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hash_is_xxh64_at_any_size_and_alignment),
        cmocka_unit_test(mismatch_names_the_parts_that_differ),
        cmocka_unit_test(part_gathers_its_pieces_in_order),
        cmocka_unit_test(data_past_the_limit_of_parts_still_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
