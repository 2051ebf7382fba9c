# A folder that holds only Catch2, so that no Linux header leaks into the cross build.
find_path(CATCH2_FOLDER catch.hpp PATHS /usr/include PATH_SUFFIXES catch2 REQUIRED)
file(COPY ${CATCH2_FOLDER}/catch.hpp DESTINATION ${PROJECT_BINARY_DIR}/catch/catch2)

add_library(warren_test_support STATIC support/catch_main.cpp)
target_include_directories(warren_test_support SYSTEM PUBLIC ${PROJECT_BINARY_DIR}/catch)
target_include_directories(warren_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(warren_test_support PUBLIC CATCH_CONFIG_FAST_COMPILE
                           CATCH_CONFIG_DISABLE_MATCHERS)

# Optimising Catch2's macros takes far longer than it saves; the code under test stays optimised.
target_compile_options(warren_test_support INTERFACE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
if(MINGW)
    # Unoptimised, it has so many sections that each link takes half a minute.
    target_compile_options(warren_test_support PRIVATE -Os)
elseif(NOT MSVC)
    target_compile_options(warren_test_support PRIVATE -O0)
endif()

if(CMAKE_CROSSCOMPILING)
    set(test_prefix wine_)
endif()

# warren_test(LAYER) makes one test program of tests/LAYER. Tests run in the project's top folder.
function(warren_test layer)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*.cpp)
    if(NOT sources)
        return()
    endif()
    add_executable(${layer}_tests ${sources})
    target_link_libraries(${layer}_tests PRIVATE warren_${layer} warren_test_support)
    target_include_directories(${layer}_tests PRIVATE ${PROJECT_SOURCE_DIR}/src/${layer})
    add_test(NAME ${test_prefix}${layer} COMMAND ${layer}_tests
             WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endfunction()

# The hidden cases that read ../shared run apart, so that without it they count as skipped.
function(warren_shared_test layer)
    add_test(NAME ${test_prefix}${layer}_shared COMMAND ${layer}_tests [shared]
             WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(${test_prefix}${layer}_shared PROPERTIES SKIP_REGULAR_EXPRESSION "Skipped:")
endfunction()

# Pictures of mazes to test on. Making them is slow unless it is optimised.
add_library(warren_test_pictures STATIC EXCLUDE_FROM_ALL pictures/compression.cpp
            pictures/made_picture.cpp pictures/maze_plan.cpp)
target_link_libraries(warren_test_pictures PUBLIC warren_vision)

# These also run under Wine, which pins every seed on a second compiler.
warren_test(maze)
warren_test(rules)

if(WIN32)
    warren_test(win32)
    warren_shared_test(win32)
    add_subdirectory(bench)
    add_subdirectory(window)
else()
    foreach(layer base paper formats store audio app cli)
        warren_test(${layer})
    endforeach()
    # A million events in all, in parts that can run side by side.
    foreach(seed 1 2 3 4)
        add_test(NAME app_monkey_${seed} CONFIGURATIONS Soak
                 COMMAND app_tests [monkey] --rng-seed ${seed}
                 WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    endforeach()
    warren_test(vision)
    target_link_libraries(vision_tests PRIVATE warren_test_pictures)
    target_link_libraries(formats_tests PRIVATE warren_test_pictures)
    warren_shared_test(formats)
    add_subdirectory(fuzz)
    if(WARREN_SANITIZE)
        # Optimising these takes longer than it saves their tests.
        target_compile_options(warren_cli PRIVATE -O0)
        target_compile_options(warren_store PRIVATE -O0)
    endif()
endif()
