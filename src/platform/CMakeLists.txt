target_sources(tickpoint PRIVATE mouse_system.c)

# An adapter is compiled inside the game, against the game's own copy of its platform library. So each is an interface
# target that carries its sources, and the game links that library beside it.
function(tickpoint_adapter name)
    set(target tickpoint_${name})
    add_library(${target} INTERFACE)
    add_library(tickpoint::${name} ALIAS ${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
    target_link_libraries(${target} INTERFACE tickpoint)
    target_compile_features(${target} INTERFACE c_std_11)
    foreach(source bridge.c ${ARGN})
        target_sources(${target} INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/${source}>)
        set_property(TARGET ${target} APPEND PROPERTY TICKPOINT_SOURCES ${CMAKE_CURRENT_SOURCE_DIR}/${source})
    endforeach()
    set_property(GLOBAL APPEND PROPERTY TICKPOINT_ADAPTERS ${target})
endfunction()

tickpoint_adapter(sdl2 sdl2.c)
target_link_libraries(tickpoint_sdl2 INTERFACE $<TARGET_NAME_IF_EXISTS:SDL2::SDL2>)

tickpoint_adapter(sdl3 sdl3.c)
target_link_libraries(tickpoint_sdl3 INTERFACE $<TARGET_NAME_IF_EXISTS:SDL3::SDL3>)

tickpoint_adapter(glfw glfw.c)
target_link_libraries(tickpoint_glfw INTERFACE $<TARGET_NAME_IF_EXISTS:glfw>)

# In a browser, the adapters of raylib and sokol_app are the browser's.
tickpoint_adapter(raylib raylib.c web.c)
target_link_libraries(tickpoint_raylib INTERFACE $<TARGET_NAME_IF_EXISTS:raylib> ${CMAKE_DL_LIBS})

tickpoint_adapter(sokol sokol.c web.c)

tickpoint_adapter(web web.c)

set(in_browser $<PLATFORM_ID:Emscripten>)
foreach(target IN ITEMS tickpoint_web tickpoint_raylib tickpoint_sokol)
    target_link_options(${target} INTERFACE
        $<BUILD_INTERFACE:$<${in_browser}:--js-library=${CMAKE_CURRENT_SOURCE_DIR}/web.js>>
        $<INSTALL_INTERFACE:$<${in_browser}:--js-library=$<INSTALL_PREFIX>/${CMAKE_INSTALL_DATADIR}/tickpoint/platform/web.js>>)
    set_property(TARGET ${target} PROPERTY INTERFACE_LINK_DEPENDS $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/web.js>)
endforeach()
