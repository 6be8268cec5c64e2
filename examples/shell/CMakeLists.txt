add_library(shell STATIC shell.c)
tickpoint_options(shell)
target_include_directories(shell PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(shell PUBLIC tickpoint::playtest tickpoint::tickpoint)

if(TICKPOINT_HEADLESS)
    target_compile_definitions(shell PUBLIC SHELL_HEADLESS)
    return()
endif()

add_custom_command(OUTPUT fonts.c
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=fonts.c -DREGULAR=${SHELL_REGULAR_FONT} -DBOLD=${SHELL_BOLD_FONT}
        -P ${CMAKE_CURRENT_SOURCE_DIR}/embed_fonts.cmake
    DEPENDS embed_fonts.cmake ${SHELL_REGULAR_FONT} ${SHELL_BOLD_FONT}
    VERBATIM)
add_library(shell_fonts STATIC ${CMAKE_CURRENT_BINARY_DIR}/fonts.c)
set_target_properties(shell_fonts PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

target_sources(shell PRIVATE batch.c canvas.c loop.c mesh.c models.c screen.c shapes.c text.c watch.c widgets.c)
target_link_libraries(shell PUBLIC tickpoint::json shell_fonts $<$<BOOL:${UNIX}>:m>)

if(EMSCRIPTEN)
    set(page ${CMAKE_CURRENT_SOURCE_DIR}/page)
    target_sources(shell PRIVATE window_web.c)
    target_link_libraries(shell PRIVATE tickpoint::web)
    target_link_options(shell INTERFACE "SHELL:--shell-file \"${page}.html\"" "SHELL:--pre-js \"${page}.js\""
        -sENVIRONMENT=web -sALLOW_MEMORY_GROWTH -sFORCE_FILESYSTEM -sEXPORTED_RUNTIME_METHODS=FS)
    # Debian's Emscripten stops with an error when it tries to minify a page.
    target_link_options(shell INTERFACE -sMINIFY_HTML=0)
    set_property(TARGET shell PROPERTY INTERFACE_LINK_DEPENDS ${page}.html ${page}.js)
else()
    target_sources(shell PRIVATE window_sdl2.c)
    target_link_libraries(shell PRIVATE tickpoint::sdl2 PkgConfig::sdl2 PkgConfig::glesv2)
endif()
