tickpoint_test(screen SOURCES sample.c)

if(TARGET platform_sdl2_pads_test)
    tickpoint_find(found "the screen's tests with SDL2" sdl2)
    tickpoint_test(devices SOURCES sample.c ../platform/sdl2_rig.c LIBRARIES tickpoint::sdl2 PkgConfig::sdl2)
endif()
