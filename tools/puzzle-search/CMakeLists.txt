add_executable(puzzle_search main.cpp planner.cpp review.cpp)
target_link_libraries(puzzle_search PRIVATE warren_rules)
target_include_directories(puzzle_search PRIVATE ${PROJECT_SOURCE_DIR}/src/rules)
