tickpoint_test(buffer)
tickpoint_test(clock)
tickpoint_test(numbers)
