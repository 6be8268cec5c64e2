tickpoint_test(clock)
tickpoint_test(numbers)
