#include <cstdint>

#include "fuzz/opened_maze.hpp"
#include "warren/formats/map_message.hpp"

using namespace warren;

namespace {

/// Answers as the legend's screen would, or by naming two of its symbols as the ends.
ReadOptions answer_to(const SymbolLegend& legend, std::size_t dice) {
    const auto& entries = legend.entries;
    if (dice % 2 == 0)
        return {.start = entries.back().name, .goal = entries[dice / 2 % entries.size()].name};
    SymbolUses uses;
    for (const SymbolLegend::Entry& entry : entries)
        uses.emplace(entry.name, static_cast<SymbolUse>((uses.size() + dice / 2) % 4));
    return {.legend = uses};
}

}  // namespace

/// Every kind of text, as a file and as a paste, with some of the answers that a user could give.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    if (const auto pasted = map_in_message(text)) testing::check_opened(read_maze_text(*pasted));
    const ReadResult opened = read_maze_text(text);
    testing::check_opened(opened);
    if (const auto& legend = opened ? opened->legend : opened.error().legend)
        testing::check_opened(read_maze_text(text, answer_to(*legend, size)));
    if (opened || opened.error().wall_choices.empty()) return 0;
    const auto& choices = opened.error().wall_choices;
    testing::check_opened(read_maze_text(text, {.wall = choices[size % choices.size()]}));
    return 0;
}
