tickpoint_library(playtest
    bot.c edit.c events.c help.c junit.c monkey.c monkey_pointer.c options.c pilot.c play.c report.c run.c shrink.c
    steer.c tick.c tour.c tour_moves.c tour_names.c tour_parse.c tour_words.c)
target_link_libraries(tickpoint_playtest PUBLIC tickpoint::tickpoint)

if(EMSCRIPTEN)
    target_sources(tickpoint_playtest PRIVATE system_wasm.c)
elseif(WIN32)
    target_sources(tickpoint_playtest PRIVATE system_windows.c)
else()
    target_sources(tickpoint_playtest PRIVATE system_posix.c)
    set_source_files_properties(system_posix.c PROPERTIES COMPILE_DEFINITIONS _XOPEN_SOURCE=700)
endif()

# A shared core hides its own copy.
target_sources(tickpoint_playtest PRIVATE ../base/arguments.c ../base/buffer.c ../base/names.c)
