tickpoint_test(grid SOURCES maps.c)
tickpoint_test(search SOURCES maps.c)
tickpoint_test(waypoints SOURCES maps.c)
