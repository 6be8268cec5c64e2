# Joins sources into NAME.c and their public header into NAME.h:
#   cmake -DROOT=checkout -DOUTPUT=folder/NAME -DHEADER=tickpoint/sdl2.h -DSOURCES=a.c;b.c -P amalgamate.cmake
cmake_minimum_required(VERSION 3.21)

# Sets `result` to a file with the project's own includes written out. A file comes only the first time it is asked for.
function(expand result path)
    file(REAL_PATH ${path} path)
    set(text "")
    get_property(seen GLOBAL PROPERTY seen)
    if(NOT path IN_LIST seen)
        set_property(GLOBAL APPEND PROPERTY seen ${path})
        cmake_path(GET path PARENT_PATH folder)
        file(RELATIVE_PATH title ${ROOT} ${path})
        file(READ ${path} text)
        string(PREPEND text "\n/* ---- ${title} ---- */\n")
        string(REGEX MATCHALL "\n#include [<\"][^>\"]+[>\"]" lines "${text}")
        foreach(line IN LISTS lines)
            string(REGEX REPLACE "\n#include .(.*).$" "\\1" name "${line}")
            foreach(candidate IN ITEMS ${folder}/${name} ${ROOT}/src/${name} ${ROOT}/include/${name})
                if(EXISTS ${candidate} AND line MATCHES "\"|<tickpoint/")
                    expand(included ${candidate})
                    string(REPLACE "${line}" "${included}" text "${text}")
                    break()
                endif()
            endforeach()
        endforeach()
    endif()
    set(${result} "${text}" PARENT_SCOPE)
endfunction()

file(REAL_PATH ${ROOT} ROOT)
file(READ ${ROOT}/LICENSE licence)
set(banner "/* Generated from Tickpoint's sources; make changes there.\n\n${licence}*/\n")
cmake_path(GET OUTPUT FILENAME name)

expand(header ${ROOT}/include/tickpoint/tickpoint.h)
if(NOT name STREQUAL "tickpoint")
    expand(header ${ROOT}/include/${HEADER})
    string(PREPEND header "#include \"tickpoint.h\"\n")
endif()
file(WRITE ${OUTPUT}.h "${banner}${header}")

file(WRITE ${OUTPUT}.c "${banner}" [[

/* Strict C11 hides POSIX, which replacing a file safely needs. */
#ifndef _DEFAULT_SOURCE
#define _DEFAULT_SOURCE
#endif

/* Fields left out are meant to be zero, and a private header's inline functions aren't all used in each joined file. */
#if defined(__GNUC__) || defined(__clang__)
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"
#pragma GCC diagnostic ignored "-Wunused-function"
#endif

/* Fused multiply-add rounds differently, and only some processors have it. */
#if defined(__clang__)
#pragma STDC FP_CONTRACT OFF
#elif defined(__GNUC__)
#pragma GCC optimize("fp-contract=off")
#elif defined(_MSC_VER)
#pragma fp_contract(off)
#endif

]] "#include \"${name}.h\"\n")
# windows.h defines everyday words such as `near` as macros, so what includes it comes last.
set(windows ${SOURCES})
list(FILTER windows INCLUDE REGEX "_windows\\.c$")
list(FILTER SOURCES EXCLUDE REGEX "_windows\\.c$")
foreach(source IN LISTS SOURCES windows)
    expand(text ${source})
    file(APPEND ${OUTPUT}.c "${text}")
endforeach()
