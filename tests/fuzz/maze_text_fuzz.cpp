#include <cstdint>

#include "fuzz/opened_maze.hpp"

using namespace warren;

/// Every kind of text. One of the walls that an error offers is tried too.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    const ReadResult opened = read_maze_text(text);
    testing::check_opened(opened);
    if (opened || opened.error().wall_choices.empty()) return 0;
    const auto& choices = opened.error().wall_choices;
    testing::check_opened(read_maze_text(text, {.wall = choices[size % choices.size()]}));
    return 0;
}
