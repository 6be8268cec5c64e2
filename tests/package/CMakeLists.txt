find_program(GIT_PROGRAM git)
if(NOT GIT_PROGRAM OR NOT TARGET tickpoint_json_shared OR NOT TARGET tickpoint_command OR NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
    tickpoint_leave_out("the tests of the package" "Linux, git or a part of the package")
    return()
endif()

set(rules
    archive_holds_every_part
    shared_libraries_export_the_public_functions_only
    static_libraries_keep_to_the_prefixes
    find_package_gives_static_libraries
    find_package_gives_shared_libraries
    core_is_found_without_jansson
    jansson_is_found_as_a_cmake_package
    subfolder_takes_its_parents_jansson
    adapters_give_no_warning_under_a_games_flags
    pkg_config_gives_both_kinds_of_library
    fetched_core_builds_without_jansson
    amalgamation_builds_alone)

set(archives ${CMAKE_CURRENT_BINARY_DIR}/archives)
add_test(NAME package.archive COMMAND ${CMAKE_CPACK_COMMAND} --config ${PROJECT_BINARY_DIR}/CPackConfig.cmake -B ${archives})
set_tests_properties(package.archive PROPERTIES FIXTURES_SETUP archive LABELS package)

foreach(rule IN LISTS rules)
    add_test(NAME package.${rule}
        COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/package_test.sh ${archives}/${TICKPOINT_ARCHIVE}.tar.gz ${rule})
    set_tests_properties(package.${rule} PROPERTIES
        FIXTURES_REQUIRED archive LABELS package ENVIRONMENT CC=${CMAKE_C_COMPILER})
endforeach()
