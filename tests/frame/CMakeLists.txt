tickpoint_test(handlers)
tickpoint_test(history)
tickpoint_test(pack)
tickpoint_test(rollback)
