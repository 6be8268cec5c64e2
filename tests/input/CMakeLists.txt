find_package(Threads REQUIRED)

tickpoint_test(memory SOURCES chaos.c)
tickpoint_test(property SOURCES chaos.c)
tickpoint_test(threads LIBRARIES Threads::Threads)
