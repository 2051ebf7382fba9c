# Each NAME_fuzz.cpp is a libFuzzer target that starts from the files in seeds/NAME.
if(NOT WARREN_SANITIZE OR NOT CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    return()
endif()

target_compile_options(warren_formats PRIVATE -fsanitize=fuzzer-no-link)
# Tracing each comparison of pixels would slow this layer many times over.
target_compile_options(warren_vision PRIVATE -fsanitize=fuzzer-no-link
                       -fno-sanitize-coverage=trace-cmp)
target_compile_options(warren_store PRIVATE -fsanitize=fuzzer-no-link)

file(GLOB fuzzers CONFIGURE_DEPENDS *_fuzz.cpp)
foreach(source IN LISTS fuzzers)
    cmake_path(GET source STEM program)
    string(REPLACE _fuzz "" name ${program})
    add_executable(${program} ${source})
    target_link_libraries(${program} PRIVATE warren_store warren_vision)
    target_include_directories(${program} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_link_options(${program} PRIVATE -fsanitize=fuzzer)

    set(seeds ${CMAKE_CURRENT_SOURCE_DIR}/seeds/${name})
    set(corpus ${CMAKE_CURRENT_BINARY_DIR}/corpus/${name})
    file(MAKE_DIRECTORY ${corpus} ${corpus}_long)
    add_test(NAME fuzz_${name}
             COMMAND ${program} -seed=1 -runs=5000 -max_total_time=10 ${corpus} ${seeds})
    add_test(NAME fuzz_${name}_long CONFIGURATIONS Soak
             COMMAND ${program} -max_total_time=600 ${corpus}_long ${seeds})
endforeach()
