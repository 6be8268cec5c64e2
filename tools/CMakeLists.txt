if(NOT TARGET tickpoint::json)
    return()
endif()

# The report's page goes into the program as two arrays of bytes, between which it writes the replay.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS report.html report.js)
file(READ report.html page)
file(READ report.js script)
string(REGEX MATCH "^(.*)@REPLAY@(.*)$" page "${page}")
set(before "${CMAKE_MATCH_1}")
string(REPLACE "@SCRIPT@" "${script}" after "${CMAKE_MATCH_2}")
foreach(half IN ITEMS before after)
    string(HEX "${${half}}" digits)
    string(REGEX REPLACE ".." "0x\\0," ${half} "${digits}")
endforeach()
file(CONFIGURE OUTPUT report_page.h @ONLY
    CONTENT "static const unsigned char page_before[] = {@before@};\nstatic const unsigned char page_after[] = {@after@};\n")

add_executable(tickpoint_command check.c diff.c dump.c files.c main.c replays.c report.c run.c)
tickpoint_options(tickpoint_command)
set_target_properties(tickpoint_command PROPERTIES OUTPUT_NAME tickpoint)
target_compile_definitions(tickpoint_command PRIVATE TICKPOINT_VERSION="${PROJECT_VERSION}")
target_include_directories(tickpoint_command SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(tickpoint_command PRIVATE tickpoint::json)
