if(NOT TARGET village)
    return()
endif()

foreach(name IN ITEMS clicks devices saving)
    tickpoint_test(${name} LIBRARIES village_rules)
endforeach()

if(NOT CMAKE_CROSSCOMPILING)
    add_test(NAME village.monkey_replays
        COMMAND ${CMAKE_COMMAND} -DGAME=$<TARGET_FILE:village> -DSEEDS=10 -P ${CMAKE_CURRENT_SOURCE_DIR}/monkey_replays.cmake)
endif()
