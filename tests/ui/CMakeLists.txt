tickpoint_test(regions)
tickpoint_test(touch)
