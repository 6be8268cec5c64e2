find_package(PkgConfig REQUIRED)
pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET GLOBAL cmocka)

# tickpoint_test(clock SOURCES more.c LIBRARIES tickpoint::json) builds clock_test.c and runs it as FOLDER.clock.
function(tickpoint_test name)
    cmake_parse_arguments(PARSE_ARGV 1 test "" "" "SOURCES;LIBRARIES")
    get_filename_component(folder ${CMAKE_CURRENT_SOURCE_DIR} NAME)
    set(target ${folder}_${name}_test)
    add_executable(${target} ${name}_test.c ${test_SOURCES})
    tickpoint_options(${target})
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/tests ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(${target} PRIVATE tickpoint::tickpoint PkgConfig::cmocka ${test_LIBRARIES})
    add_test(NAME ${folder}.${name} COMMAND ${target})
endfunction()

add_subdirectory(base)
add_subdirectory(frame)
