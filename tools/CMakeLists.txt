if(NOT TARGET tickpoint::json)
    return()
endif()

add_executable(tickpoint_command check.c files.c main.c run.c)
tickpoint_options(tickpoint_command)
set_target_properties(tickpoint_command PROPERTIES OUTPUT_NAME tickpoint)
target_compile_definitions(tickpoint_command PRIVATE TICKPOINT_VERSION="${PROJECT_VERSION}")
target_link_libraries(tickpoint_command PRIVATE tickpoint::json)
