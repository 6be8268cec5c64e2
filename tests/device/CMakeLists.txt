tickpoint_test(controls)
tickpoint_test(latch)
tickpoint_test(mouse)
tickpoint_test(pads)
