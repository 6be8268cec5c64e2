tickpoint_find(found "the JSON library and the tickpoint command" jansson)
if(NOT found)
    return()
endif()

tickpoint_library(json
    binding.c event_log.c fields.c frame.c lines_device.c lines_game.c lines_region.c
    lines_world.c map.c parse.c replay.c rows.c saved_load.c saved_save.c stream.c words.c)
target_link_libraries(tickpoint_json PUBLIC tickpoint::tickpoint PRIVATE PkgConfig::jansson)

# A shared core hides its own copy.
if(TICKPOINT_SHARED)
    target_sources(tickpoint_json PRIVATE ../base/buffer.c ../base/names.c)
    tickpoint_system_files(tickpoint_json)
endif()
