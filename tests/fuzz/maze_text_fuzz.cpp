#include <cstdint>

#include "fuzz/opened_maze.hpp"
#include "warren/formats/map_message.hpp"

using namespace warren;

namespace {

/// Answers as the legend's screen would, and then by naming two of its symbols as the ends.
void answer_legend(std::string_view text, const SymbolLegend& legend) {
    SymbolUses uses;
    for (const SymbolLegend::Entry& entry : legend.entries)
        uses[entry.name] = static_cast<SymbolUse>((uses.size() + text.size()) % 4);
    testing::check_opened(read_maze_text(text, {.legend = uses}));
    testing::check_opened(
        read_maze_text(text, {.start = legend.entries.back().name,
                              .goal = legend.entries[text.size() % legend.entries.size()].name}));
}

}  // namespace

/// Every kind of text, as a file and as a paste, with some of the answers that a user could give.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    if (const auto pasted = map_in_message(text)) testing::check_opened(read_maze_text(*pasted));
    const ReadResult opened = read_maze_text(text);
    testing::check_opened(opened);
    if (const auto& legend = opened ? opened->legend : opened.error().legend)
        answer_legend(text, *legend);
    if (opened || opened.error().wall_choices.empty()) return 0;
    const auto& choices = opened.error().wall_choices;
    testing::check_opened(read_maze_text(text, {.wall = choices[size % choices.size()]}));
    return 0;
}
