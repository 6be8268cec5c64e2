tickpoint_test(clock)
