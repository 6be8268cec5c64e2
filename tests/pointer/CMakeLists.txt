tickpoint_test(click)
tickpoint_test(drag)
