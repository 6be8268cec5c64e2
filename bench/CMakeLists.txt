include(${PROJECT_SOURCE_DIR}/cmake/peers.cmake)
tickpoint_find_peers(found "the benchmarks")
tickpoint_find(found_others "the benchmarks" cairo jansson)
if(NOT found OR NOT found_others)
    return()
endif()

add_executable(tickpoint-bench
    calls.c
    crowd.c
    explore.c
    ground_build.c
    ground_ray.c
    main.c
    measure.c
    path.c
    polygon.c
    route.c
    route_files.c
    route_group.c
    route_map.c
    route_peer.c
    route_worst.c
    things.c
    tick.c
)
tickpoint_options(tickpoint-bench)
target_compile_definitions(tickpoint-bench PRIVATE _POSIX_C_SOURCE=200809L)
target_link_libraries(tickpoint-bench PRIVATE tickpoint_peers tickpoint::json PkgConfig::cairo)

# `explore` runs the test games as programs. Their fuzzer takes clang, so it is built only when asked for.
set(genres ${PROJECT_SOURCE_DIR}/tests/playtest/genres)
set(genre_folder ${PROJECT_BINARY_DIR}/tests/playtest)
target_compile_definitions(tickpoint-bench PRIVATE GENRE_FOLDER="${genre_folder}")
if(TARGET genre)
    add_custom_target(genre-fuzzer
        COMMAND clang -O3 -DNDEBUG -ffp-contract=off -fsanitize=fuzzer -I${PROJECT_SOURCE_DIR}/include ${genres}/fuzzer.c
                ${genres}/by_menu_and_pointer.c ${genres}/by_stick.c ${genres}/genres.c $<TARGET_FILE:tickpoint> -lm
                -o ${genre_folder}/genre-fuzzer
        DEPENDS tickpoint genre VERBATIM)
    # Never built: it tells the linter how the file compiles.
    add_library(genre_fuzzer_source OBJECT EXCLUDE_FROM_ALL ${genres}/fuzzer.c)
    target_link_libraries(genre_fuzzer_source PRIVATE genres)
endif()

if(TICKPOINT_TESTS)
    add_test(NAME bench.answers_agree_with_the_peers COMMAND tickpoint-bench --quick)
    tickpoint_find_python(python unittest)
    if(python)
        add_test(NAME bench.lengths
            COMMAND ${python} ${PROJECT_SOURCE_DIR}/tests/bench/lengths_test.py $<TARGET_FILE:tickpoint-bench>)
    endif()
endif()
