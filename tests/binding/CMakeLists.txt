tickpoint_test(declare)
tickpoint_test(fixed)
tickpoint_test(rebind)
tickpoint_test(slot_label)
