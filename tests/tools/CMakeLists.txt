if(NOT TARGET tickpoint_command OR NOT UNIX)
    return()
endif()
tickpoint_find_python(python jsonschema)
if(NOT python)
    return()
endif()

foreach(name IN ITEMS command schemas size)
    add_test(NAME tools.${name} COMMAND ${python} -B ${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.py)
    set_tests_properties(tools.${name} PROPERTIES ENVIRONMENT TICKPOINT=$<TARGET_FILE:tickpoint_command>)
endforeach()

# A sanitizer takes terabytes of addresses for itself, so nothing can be said of memory under one.
if(CMAKE_C_FLAGS MATCHES "-fsanitize")
    set_tests_properties(tools.size PROPERTIES DISABLED TRUE)
endif()
set_tests_properties(tools.size PROPERTIES LABELS slow)
