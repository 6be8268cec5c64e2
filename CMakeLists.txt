cmake_minimum_required(VERSION 3.21)
project(tickpoint VERSION 0.1.0 LANGUAGES C DESCRIPTION "Game input as one small frame a tick")

include(CMakeDependentOption)
option(TICKPOINT_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(TICKPOINT_TOOLS "Build the tickpoint command" ${PROJECT_IS_TOP_LEVEL})
option(TICKPOINT_EXAMPLES "Build the examples" ${PROJECT_IS_TOP_LEVEL})
option(TICKPOINT_HEADLESS "Build the games with no window, and so with no SDL, OpenGL or Jansson" OFF)
option(TICKPOINT_BENCH "Build the benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(TICKPOINT_INSTALL "Make the rules for installing and packaging" ${PROJECT_IS_TOP_LEVEL})
cmake_dependent_option(TICKPOINT_SHARED "Install shared libraries too" ON "TICKPOINT_INSTALL;NOT EMSCRIPTEN" OFF)
option(TICKPOINT_REQUIRE_ALL "Stop when a package is missing, in place of leaving a part out" OFF)
option(TICKPOINT_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
    endif()
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
endif()

include(cmake/dependencies.cmake)
include(cmake/targets.cmake)

add_subdirectory(src)

if(TICKPOINT_TOOLS)
    add_subdirectory(tools)
endif()

if(TICKPOINT_INSTALL)
    include(cmake/install.cmake)
endif()

if(TICKPOINT_TESTS)
    enable_testing()
endif()

if(TICKPOINT_EXAMPLES)
    add_subdirectory(examples)
endif()

if(TICKPOINT_TESTS)
    add_subdirectory(tests)
endif()

if(TICKPOINT_BENCH)
    add_subdirectory(bench)
endif()
