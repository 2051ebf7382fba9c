# Each NAME_test.py drives the real exe under Wine, on a virtual display of its own.
if(NOT CMAKE_CROSSCOMPILING)
    return()
endif()

file(GLOB scripts CONFIGURE_DEPENDS *_test.py)
foreach(script IN LISTS scripts)
    cmake_path(GET script STEM module)
    string(REGEX REPLACE "(.*)_test" "window_\\1" name ${module})
    add_test(NAME ${name}
             COMMAND ${PROJECT_SOURCE_DIR}/tools/offscreen python3 -B -m unittest -v ${module}
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT WARREN_EXE=$<TARGET_FILE:warren>)
endforeach()

# Without ../shared, unittest passes with every test skipped.
set_tests_properties(window_wild window_wild_judge PROPERTIES SKIP_REGULAR_EXPRESSION "is absent")

# The longest goes first, or it would run on alone at the end.
set_tests_properties(window_wild PROPERTIES COST 100)

# It checks the replays that the monkey of the native tests leaves.
set_tests_properties(window_command_line PROPERTIES DEPENDS app)
