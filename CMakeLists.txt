cmake_minimum_required(VERSION 3.25)
project(Warren VERSION 1.0.1 DESCRIPTION "A maze game for Windows" LANGUAGES CXX)

option(WARREN_TESTS "Build the tests and benchmarks (needs Catch2 2.13)" OFF)
option(WARREN_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_MSVC_RUNTIME_LIBRARY "MultiThreaded$<$<CONFIG:Debug>:Debug>")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(cmake/compiler.cmake)
include(cmake/layer.cmake)
include(cmake/resources.cmake)
find_package(Threads REQUIRED)

warren_layer(base)
warren_layer(maze USES base)
warren_layer(rules USES base maze)
warren_layer(paper USES base maze rules)
warren_layer(formats USES base maze rules paper)
warren_layer(store USES base maze rules formats)
warren_layer(audio USES base)
warren_layer(app USES base maze rules paper formats store audio)
warren_layer(cli USES base maze rules paper formats store)

warren_embed_text(warren_base strings maps tunes)
target_compile_definitions(warren_base PRIVATE WARREN_VERSION="${PROJECT_VERSION}")
target_link_libraries(warren_base PUBLIC Threads::Threads)

if(WIN32)
    include(cmake/windows.cmake)
endif()

if(WARREN_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
