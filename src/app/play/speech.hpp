#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "warren/base/text.hpp"
#include "warren/maze/geometry.hpp"

namespace warren {

// A board in words, for a player who hears it through a screen reader.

/// Sentences, one after another. Empty ones are left out.
Message sentences(const std::vector<Message>& parts);
/// Words with commas between them. Empty ones are left out.
Message comma_list(const std::vector<Message>& words);

/// Up, left, down or right, or for none, wait.
Message way_word(std::optional<Direction> way);

/// Such as "Open: up, left (ice)." `way_text` names a way that is open, and is empty for any other.
Message open_ways(const std::function<Message(Direction)>& way_text);
/// Such as "left (ice)", or the way alone if there is nothing to note.
Message noted_way(const Message& way, const Message& note);

/// Such as "The cat is 3 right, 2 up."
Message place_from(Point player, TextId thing, Point tile);
/// The same, for the nearest of them. Empty if there are none.
Message nearest_from(Point player, TextId thing, std::span<const Point> tiles);

/// What a board last said, which is its value for a screen reader.
class Speech {
public:
    /// The player's surroundings are said after it.
    void report(Message happened);
    /// It is said alone.
    void answer(Message words);

    /// Empty unless the last thing said was an answer.
    Message last_answer() const { return is_answer_ ? words_ : Message(); }
    Message value(const Message& surroundings);

private:
    Message words_;
    bool is_answer_ = false;
    bool is_new_ = false;
    bool is_padded_ = false;
};

}  // namespace warren
