tickpoint_find(found "the JSON library and the tickpoint command" jansson)
if(NOT found)
    return()
endif()

tickpoint_library(json
    binding.c event_log.c event_log_scene.c fields.c frame.c map.c parse.c replay.c saved_bindings.c stream.c words.c)
target_link_libraries(tickpoint_json PUBLIC tickpoint::tickpoint PRIVATE tickpoint::jansson)

# A shared core hides its own copy.
if(TICKPOINT_SHARED)
    target_sources(tickpoint_json PRIVATE ../base/buffer.c ../base/names.c ../binding/binding_fields.c ../binding/binding_text.c)
    tickpoint_system_files(tickpoint_json)
endif()
