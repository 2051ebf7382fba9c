#pragma once

#include <string>

#include "ui/page.hpp"
#include "warren/rules/games.hpp"

namespace warren {

// What the two pages of the Custom dialog share.

/// The dialog with its two tabs. Returns the room below them.
Rect add_custom_frame(Layout& layout, bool of_cells, const Action& turn_page);

/// A field whose arrows give `stepped(number, by)`, from 0 to `most`.
void add_number_field(Layout& layout, Rect row, TextId label, std::string& text, std::int64_t most,
                      const std::function<std::int64_t(std::int64_t, int)>& stepped);
void add_loops_field(Layout& layout, Rect row, std::string& text);
void add_seed_field(Layout& layout, Rect row, std::string& text);
Result<int> typed_loops(const std::string& text);
Result<std::uint32_t> typed_seed(const std::string& text);

/// Those that the game can use, in rows cut from the room, and a line on the chosen one.
void add_algorithms(Layout& layout, Rect& room, const GameRules& rules, Algorithm& chosen);

void add_complaint(Layout& layout, Rect box, const Message& fault);

}  // namespace warren
