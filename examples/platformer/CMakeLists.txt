if(TICKPOINT_HEADLESS OR EMSCRIPTEN)
    return()
endif()

tickpoint_find(found "the platformer" sdl2 jansson)
find_path(TICKPOINT_STB_INCLUDE stb/stb_easy_font.h)
if(NOT TICKPOINT_STB_INCLUDE)
    tickpoint_leave_out("the platformer" stb)
endif()
if(NOT found OR NOT TICKPOINT_STB_INCLUDE)
    return()
endif()

add_executable(platformer draw.c game.c main.c)
tickpoint_options(platformer)
target_include_directories(platformer SYSTEM PRIVATE ${TICKPOINT_STB_INCLUDE})
target_link_libraries(platformer PRIVATE tickpoint::json tickpoint::playtest tickpoint::sdl2 PkgConfig::sdl2)

if(TICKPOINT_TESTS)
    add_test(NAME platformer.tour.gems COMMAND platformer --tour ${CMAKE_CURRENT_SOURCE_DIR}/gems.tour --sync-test)
    add_test(NAME platformer.recording_with_the_older_hash_verifies
        COMMAND platformer --replay ${CMAKE_CURRENT_SOURCE_DIR}/recordings/gems_fnv_hash.tpr)
    add_test(NAME platformer.monkey COMMAND platformer --monkey --seeds 1..8 --sync-test)
endif()
