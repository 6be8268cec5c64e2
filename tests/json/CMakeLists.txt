if(NOT TARGET tickpoint::json)
    return()
endif()

add_library(json_test OBJECT json_test.c)
tickpoint_options(json_test)
target_include_directories(json_test PRIVATE ..)
target_compile_definitions(json_test PUBLIC SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples/" _XOPEN_SOURCE=700)
target_link_libraries(json_test PUBLIC tickpoint::json PkgConfig::cmocka tickpoint::jansson)

foreach(name IN ITEMS event_log map memory replay schema)
    tickpoint_test(${name} LIBRARIES json_test)
endforeach()
if(UNIX)
    tickpoint_test(saved LIBRARIES json_test)
endif()

# Few Linux machines have a German locale, so the tests make their own.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_test(NAME json.make_locale COMMAND localedef -i de_DE -f UTF-8 ${CMAKE_CURRENT_BINARY_DIR}/de_DE.UTF-8)
    set_tests_properties(json.make_locale PROPERTIES FIXTURES_SETUP german)
    set_tests_properties(json.replay PROPERTIES FIXTURES_REQUIRED german ENVIRONMENT LOCPATH=${CMAKE_CURRENT_BINARY_DIR})
endif()
