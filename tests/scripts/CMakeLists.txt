tickpoint_find_python(python unittest)
if(python)
    add_test(NAME scripts.checks COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/checks_test.py)
endif()
