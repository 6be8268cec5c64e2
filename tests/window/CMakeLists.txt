find_program(TICKPOINT_PYTHON NAMES python3)
find_program(TICKPOINT_XVFB Xvfb)
find_program(TICKPOINT_XDOTOOL xdotool)
if(NOT TICKPOINT_PYTHON OR NOT TICKPOINT_XVFB OR NOT TICKPOINT_XDOTOOL)
    tickpoint_leave_out("the tests with real windows" "Python, Xvfb or xdotool")
    return()
endif()

# tickpoint_window_test(arena) runs arena_test.py as window.arena, if the game of that name and the command are built.
function(tickpoint_window_test name)
    if(TARGET ${name} AND TICKPOINT_TOOLS AND NOT TICKPOINT_HEADLESS)
        add_test(NAME window.${name} COMMAND ${TICKPOINT_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.py -v)
        set_tests_properties(window.${name} PROPERTIES
            LABELS window TIMEOUT 600 ENVIRONMENT TICKPOINT_BIN=$<TARGET_FILE_DIR:${name}>)
    endif()
endfunction()

tickpoint_window_test(arena)
tickpoint_window_test(crates)
tickpoint_window_test(cubes)
tickpoint_window_test(platformer)
tickpoint_window_test(squad)
tickpoint_window_test(village)
tickpoint_window_test(inspector)
