include(GNUInstallDirs)

# Fast math drops the checks for NaN, and fused multiply-add rounds differently on the processors that have it. As a
# library's options, these come after any that a parent project sets, and SHELL keeps CMake from dropping a repeat.
add_library(tickpoint_exact_math INTERFACE)
if(NOT MSVC)
    target_compile_options(tickpoint_exact_math INTERFACE "SHELL:-fno-fast-math -ffp-contract=off -fno-math-errno")
elseif(CMAKE_C_COMPILER_ID STREQUAL Clang)
    target_compile_options(tickpoint_exact_math INTERFACE "SHELL:/fp:precise /clang:-fno-fast-math /clang:-ffp-contract=off")
else()
    target_compile_options(tickpoint_exact_math INTERFACE /fp:precise)
endif()

# The language, warnings and arithmetic that every target of the project is built with.
function(tickpoint_options target)
    set_target_properties(${target} PROPERTIES C_STANDARD 11 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF)
    target_link_libraries(${target} PRIVATE $<BUILD_INTERFACE:tickpoint_exact_math>)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 $<$<BOOL:${TICKPOINT_WERROR}>:/WX>)
        target_compile_definitions(${target} PRIVATE _CRT_SECURE_NO_WARNINGS)
    else()
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wvla -Wundef -Wformat=2
            $<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes -Wmissing-prototypes -Wno-missing-field-initializers>
            $<$<BOOL:${TICKPOINT_WERROR}>:-Werror>)
        # MinGW's own isfinite and isnan narrow a double in a branch that isn't taken.
        target_compile_options(${target} PRIVATE $<$<BOOL:${MINGW}>:-Wno-float-conversion>)
    endif()
endfunction()

# tickpoint_library(json a.c b.c) makes the target tickpoint_json, which games link as tickpoint::json.
function(tickpoint_library name)
    set(target tickpoint_${name})
    if(name STREQUAL "tickpoint")
        set(target tickpoint)
    endif()
    add_library(${target} STATIC ${ARGN})
    set_property(GLOBAL APPEND PROPERTY TICKPOINT_LIBRARIES ${target})
    add_library(tickpoint::${name} ALIAS ${target})
    tickpoint_options(${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} C_VISIBILITY_PRESET hidden)
    if(UNIX AND NOT EMSCRIPTEN)
        # The same objects make the shared library, or go into a game's own.
        set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
        target_compile_options(${target} PRIVATE $<$<PLATFORM_ID:Linux>:-fno-semantic-interposition>)
    endif()
    target_include_directories(${target}
        PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
        PRIVATE ${PROJECT_SOURCE_DIR}/src)
    if(NOT MSVC)
        # Lets a game's linker leave out the functions that it doesn't call.
        target_compile_options(${target} PRIVATE -ffunction-sections -fdata-sections)
    endif()
endfunction()
