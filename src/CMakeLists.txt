tickpoint_library(tickpoint)
if(UNIX)
    target_link_libraries(tickpoint PUBLIC m)
endif()

add_subdirectory(base)
add_subdirectory(frame)
add_subdirectory(platform)
