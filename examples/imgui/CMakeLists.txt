if(TICKPOINT_HEADLESS OR EMSCRIPTEN OR CMAKE_CROSSCOMPILING)
    return()
endif()

# Debian ships Dear ImGui's backends as source, among its docs.
tickpoint_find(found "the Dear ImGui example" sdl2 imgui)
find_path(TICKPOINT_IMGUI_BACKENDS imgui_impl_sdlrenderer.cpp PATHS /usr/share/doc/libimgui-dev/examples/backends)
include(CheckLanguage)
check_language(CXX)
if(NOT found OR NOT TICKPOINT_IMGUI_BACKENDS OR NOT CMAKE_CXX_COMPILER)
    message(STATUS "Tickpoint leaves out the Dear ImGui example: it needs a C++ compiler and ImGui's SDL backends")
    return()
endif()
enable_language(CXX)

add_library(imgui_backends STATIC
    ${TICKPOINT_IMGUI_BACKENDS}/imgui_impl_sdl.cpp ${TICKPOINT_IMGUI_BACKENDS}/imgui_impl_sdlrenderer.cpp)
list(TRANSFORM imgui_INCLUDE_DIRS APPEND /backends OUTPUT_VARIABLE backend_headers)
target_include_directories(imgui_backends SYSTEM PUBLIC ${backend_headers})
target_link_libraries(imgui_backends PUBLIC PkgConfig::imgui PkgConfig::sdl2)
set_target_properties(imgui_backends PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

add_executable(imgui_controls main.cpp)
tickpoint_options(imgui_controls)
target_compile_features(imgui_controls PRIVATE cxx_std_20)
target_link_libraries(imgui_controls PRIVATE tickpoint::sdl2 imgui_backends)
# The C flags may ask for a sanitizer or for coverage, whose runtime only the C compiler then links.
set_target_properties(imgui_controls PROPERTIES LINKER_LANGUAGE C)
