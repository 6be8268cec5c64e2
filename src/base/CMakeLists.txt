target_sources(tickpoint PRIVATE buffer.c clock.c error.c exact.c file.c hash.c memory.c names.c)

# Strict C11 hides POSIX. A library that calls these itself lists them too, as a shared core hides its own copy.
function(tickpoint_system_files target)
    set(sources ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/file_posix.c ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/file_windows.c)
    target_sources(${target} PRIVATE ${sources})
    set_source_files_properties(${sources} TARGET_DIRECTORY ${target} PROPERTIES COMPILE_DEFINITIONS _DEFAULT_SOURCE)
endfunction()

tickpoint_system_files(tickpoint)
