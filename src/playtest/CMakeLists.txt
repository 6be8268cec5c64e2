tickpoint_library(playtest
    archive.c bot.c coverage.c explore.c game.c monkey.c moves.c options.c page.c play.c report.c run.c script.c
    shrink.c tactics.c tape.c tour.c tour_parse.c variables.c worker.c
    ../base/arguments.c)
target_link_libraries(tickpoint_playtest PUBLIC tickpoint::tickpoint)

# Every system's files are always compiled, so that one amalgamation serves them all.
target_sources(tickpoint_playtest PRIVATE guard_posix.c guard_wasm.c guard_windows.c process_none.c process_posix.c)
set_source_files_properties(guard_posix.c process_posix.c PROPERTIES COMPILE_DEFINITIONS _DEFAULT_SOURCE)
if(CMAKE_SYSTEM_NAME MATCHES "Linux|BSD")
    target_link_libraries(tickpoint_playtest PRIVATE pthread)
endif()

# A shared core hides its own copy.
if(TICKPOINT_SHARED)
    target_sources(tickpoint_playtest PRIVATE ../base/buffer.c ../base/names.c)
    tickpoint_system_files(tickpoint_playtest)
endif()
