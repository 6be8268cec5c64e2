# These are no programs for anyone to run.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

# probe_PLATFORM is that platform's hello example, with probe.c for its game.
foreach(platform IN ITEMS sdl2 sdl3 glfw raylib sokol web)
    if(TARGET hello_${platform}_main)
        add_executable(probe_${platform} probe.c)
        tickpoint_options(probe_${platform})
        target_link_libraries(probe_${platform} PRIVATE hello_${platform}_main)
    endif()
endforeach()

if(EMSCRIPTEN)
    add_executable(page_probe page_probe.c probe.c)
    tickpoint_options(page_probe)
    target_include_directories(page_probe PRIVATE ${PROJECT_SOURCE_DIR}/examples/hello)
    target_link_libraries(page_probe PRIVATE tickpoint::web)
    target_link_options(page_probe PRIVATE
        --shell-file=${CMAKE_CURRENT_SOURCE_DIR}/page_probe.html -sMINIFY_HTML=0 -sEXPORTED_RUNTIME_METHODS=ccall)
    set_target_properties(page_probe probe_web PROPERTIES SUFFIX .html)
endif()
if(CMAKE_CROSSCOMPILING)
    return()
endif()

set(platform_folder ${PROJECT_SOURCE_DIR}/src/platform)

tickpoint_test(bridge SOURCES ${platform_folder}/bridge.c)
tickpoint_test(mouse_system)
tickpoint_test(ecs_example SOURCES ${PROJECT_SOURCE_DIR}/examples/ecs/world.c)
target_include_directories(platform_ecs_example_test PRIVATE ${PROJECT_SOURCE_DIR}/examples/ecs)

# The raylib adapter runs on a stand-in for raylib, with whichever backend the libraries give it.
function(tickpoint_raylib_test backend source)
    set(target platform_raylib_${backend}_test)
    add_executable(${target} raylib/${source} raylib/rig.c ${platform_folder}/bridge.c ${platform_folder}/raylib.c)
    tickpoint_options(${target})
    target_include_directories(${target} PRIVATE .. raylib)
    target_compile_definitions(${target} PRIVATE $<$<STREQUAL:${backend},sdl3>:WITH_SDL3>)
    target_link_libraries(${target} PRIVATE tickpoint::tickpoint PkgConfig::cmocka ${CMAKE_DL_LIBS} ${ARGN})
    add_test(NAME platform.raylib_${backend} COMMAND ${on_display} $<TARGET_FILE:${target}>)
endfunction()

tickpoint_raylib_test(polled polled_test.c)

function(tickpoint_sdl_tests sdl library)
    tickpoint_raylib_test(${sdl} sdl_test.c ${library})
    set(topics events pads gyro)
    if(TARGET tickpoint::json)
        list(APPEND topics joysticks)
    endif()
    foreach(topic IN LISTS topics)
        set(target platform_${sdl}_${topic}_test)
        add_executable(${target} sdl_${topic}_test.c ${sdl}_rig.c)
        tickpoint_options(${target})
        target_include_directories(${target} PRIVATE ..)
        target_link_libraries(${target} PRIVATE tickpoint::${sdl} ${library} PkgConfig::cmocka
            $<$<STREQUAL:${topic},joysticks>:tickpoint::json>)
        add_test(NAME platform.${sdl}_${topic} COMMAND ${target})
    endforeach()
endfunction()

tickpoint_find(found "the tests of SDL2" sdl2)
if(found AND sdl2_VERSION VERSION_GREATER_EQUAL 2.26)
    tickpoint_sdl_tests(sdl2 PkgConfig::sdl2)
    tickpoint_test(sdl2 LIBRARIES tickpoint::sdl2 PkgConfig::sdl2)
elseif(found)
    message(STATUS "Tickpoint leaves out the tests with virtual pads: they need SDL 2.26")
endif()

if(TARGET imgui_backends)
    enable_language(CXX)
    add_executable(platform_imgui_test imgui_test.cpp)
    tickpoint_options(platform_imgui_test)
    target_compile_features(platform_imgui_test PRIVATE cxx_std_20)
    target_link_libraries(platform_imgui_test PRIVATE tickpoint::sdl2 imgui_backends)
    set_target_properties(platform_imgui_test PROPERTIES LINKER_LANGUAGE C) # as for the example
    add_test(NAME platform.imgui COMMAND platform_imgui_test)
endif()

find_package(SDL3 CONFIG QUIET)
if(TARGET SDL3::SDL3)
    tickpoint_sdl_tests(sdl3 SDL3::SDL3)
endif()

tickpoint_find(found "the tests of GLFW" glfw3)
find_program(XVFB_RUN xvfb-run)
if(NOT XVFB_RUN)
    tickpoint_leave_out("the tests of GLFW" xvfb-run)
elseif(found)
    add_executable(platform_glfw_test glfw_test.c glfw_joystick.c)
    tickpoint_options(platform_glfw_test)
    target_include_directories(platform_glfw_test PRIVATE ..)
    target_compile_definitions(platform_glfw_test PRIVATE _POSIX_C_SOURCE=200809L)
    target_link_libraries(platform_glfw_test PRIVATE tickpoint::glfw PkgConfig::glfw3 PkgConfig::cmocka)
    set(on_display ${XVFB_RUN} -a -s "-screen 0 800x600x24 -noreset")
    add_test(NAME platform.glfw COMMAND ${on_display} $<TARGET_FILE:platform_glfw_test>)
    tickpoint_raylib_test(glfw glfw_test.c PkgConfig::glfw3)
    target_sources(platform_raylib_glfw_test PRIVATE glfw_joystick.c)
    # Two runs of xvfb-run at once may choose the same display.
    set_tests_properties(platform.glfw platform.raylib_glfw PROPERTIES LABELS window TIMEOUT 120 RESOURCE_LOCK xvfb-run)
    tickpoint_find(found "the test of a shared raylib" x11)
    if(found)
        tickpoint_raylib_test(x11 x11_test.c PkgConfig::glfw3 PkgConfig::x11)
        target_compile_definitions(platform_raylib_x11_test PRIVATE SHARED_RAYLIB)
        # The graphics driver keeps memory until the process ends.
        set_tests_properties(platform.raylib_x11 PROPERTIES LABELS window TIMEOUT 120 RESOURCE_LOCK xvfb-run
            ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
    endif()
endif()

# `make test-platforms` runs the same script through SDL3, Wayland, Wine and three browsers too.
tickpoint_find_python(python unittest)
if(python AND XVFB_RUN AND TARGET probe_sdl2 AND TARGET probe_glfw)
    add_test(NAME platform.real_events COMMAND ${python} -B ${CMAKE_CURRENT_SOURCE_DIR}/real_events_test.py Sdl2 Glfw)
    set_tests_properties(platform.real_events PROPERTIES LABELS window TIMEOUT 600
        ENVIRONMENT "TICKPOINT_BIN=${CMAKE_CURRENT_BINARY_DIR};PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/window")
endif()
