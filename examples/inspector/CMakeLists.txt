if(TICKPOINT_HEADLESS)
    return()
endif()

shell_game(inspector NO_MONKEY RULES main.c VIEW actions.c bindings.c controllers.c devices.c keyboard.c view.c)

# The sample map is built in, so that the program needs no file.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS sample.json)
file(READ sample.json bytes HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
file(CONFIGURE OUTPUT sample_map.inc CONTENT "${bytes}0\n")
target_include_directories(inspector PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
