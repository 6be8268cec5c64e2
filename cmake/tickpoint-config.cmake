# find_package(tickpoint) gives the static libraries, and find_package(tickpoint COMPONENTS shared) the shared ones.
# Any other component names a target that must be usable, such as json.

# The adapters are C sources, which a project with only C++ enabled would skip without a word.
if(NOT CMAKE_C_COMPILER_LOADED)
    enable_language(C)
endif()

set(tickpoint_linkage static)
if("shared" IN_LIST tickpoint_FIND_COMPONENTS)
    set(tickpoint_linkage shared)
endif()
if(NOT EXISTS "${CMAKE_CURRENT_LIST_DIR}/tickpoint-${tickpoint_linkage}.cmake")
    set(tickpoint_FOUND FALSE)
    set(tickpoint_NOT_FOUND_MESSAGE "This Tickpoint was installed without shared libraries.")
    return()
endif()
include("${CMAKE_CURRENT_LIST_DIR}/tickpoint-${tickpoint_linkage}.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/tickpoint-adapters.cmake")

if(TARGET tickpoint::json)
    include("${CMAKE_CURRENT_LIST_DIR}/jansson.cmake")
    tickpoint_find_jansson()
endif()

foreach(tickpoint_part IN LISTS tickpoint_FIND_COMPONENTS)
    set(tickpoint_fault "")
    if(NOT TARGET tickpoint::${tickpoint_part} AND NOT tickpoint_part STREQUAL tickpoint_linkage)
        set(tickpoint_fault "This Tickpoint has no part named ${tickpoint_part}.")
    elseif(tickpoint_part MATCHES "^json$" AND tickpoint_linkage MATCHES "^static$" AND NOT TARGET tickpoint::jansson)
        set(tickpoint_fault "tickpoint::json needs Jansson, which is neither a target nor found by CMake or pkg-config.")
    endif()
    string(COMPARE EQUAL "${tickpoint_fault}" "" tickpoint_${tickpoint_part}_FOUND)
    if(tickpoint_fault AND tickpoint_FIND_REQUIRED_${tickpoint_part})
        set(tickpoint_FOUND FALSE)
        set(tickpoint_NOT_FOUND_MESSAGE "${tickpoint_fault}")
    endif()
endforeach()
