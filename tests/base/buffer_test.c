#include "test.h"

#include "base/buffer.h"

TEST(a_buffer_grows_and_stays_a_string) {
    tpi_buffer buffer = {0};
    tpi_buffer_print(&buffer, "%2000d", 7);
    assert_true(tpi_buffer_write(&buffer, "abc", 3));
    assert_int_equal(buffer.size, 2003);
    tpi_buffer_remove(&buffer, 0, 1999);
    tpi_buffer_remove(&buffer, 2, 1);
    assert_string_equal(buffer.bytes, "7ac");
    tpi_buffer_free(&buffer);
}

TEST(after_one_write_fails_all_do_and_nothing_is_lost) {
    test_heap heap = {.fail_at = 2};
    tp_allocator allocator = test_allocator(&heap);
    tpi_buffer buffer = {&allocator};
    assert_true(tpi_buffer_write(&buffer, "kept", 4));
    assert_false(tpi_buffer_write(&buffer, "lost", 4));
    assert_false(tpi_buffer_write(&buffer, "", 0));
    assert_true(buffer.out_of_memory);
    assert_string_equal(buffer.bytes, "kept");
    tpi_buffer_free(&buffer);
    assert_int_equal(heap.live, 0);
    assert_null(tpi_buffer_extend(&buffer, SIZE_MAX));
}

TEST(lines_end_in_lf_crlf_or_cr) {
    static const char text[] = "a\nb\r\n\rc\r", *const lines[] = {"a", "b", "", "c"};
    tpi_text rest = {text, sizeof text - 1}, line;
    for (int i = 0; i < 4; i++) {
        if (i == 3) assert_false(tpi_split_line(&rest, true, &line));
        assert_true(tpi_split_line(&rest, i < 3, &line));
        assert_true(tpi_text_is(line, lines[i]));
    }
    assert_false(tpi_split_line(&rest, false, &line));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_buffer_grows_and_stays_a_string),
        cmocka_unit_test(after_one_write_fails_all_do_and_nothing_is_lost),
        cmocka_unit_test(lines_end_in_lf_crlf_or_cr),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
