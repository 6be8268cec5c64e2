tickpoint_test(changes)
tickpoint_test(declare)
tickpoint_test(fixed)
tickpoint_test(prompts)
tickpoint_test(rebind)
tickpoint_test(settings)
tickpoint_test(slot_label)

# The JSON tests make a locale that has a decimal comma.
if(TARGET tickpoint::json AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    set_tests_properties(binding.changes PROPERTIES
        FIXTURES_REQUIRED german ENVIRONMENT LOCPATH=${CMAKE_CURRENT_BINARY_DIR}/../json)
endif()
