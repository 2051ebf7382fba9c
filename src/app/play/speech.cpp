#include "play/speech.hpp"

#include <algorithm>

namespace warren {
namespace {

Message joined_by(TextId pair, const std::vector<Message>& parts) {
    Message whole;
    for (const Message& part : parts) {
        if (!part.empty()) whole = whole.empty() ? part : Message(pair, whole, part);
    }
    return whole;
}

}  // namespace

Message sentences(const std::vector<Message>& parts) {
    return joined_by("ear.sentences"_text, parts);
}

Message comma_list(const std::vector<Message>& words) {
    return joined_by("save.list"_text, words);
}

Message way_word(std::optional<Direction> way) {
    constexpr std::array ways{"puzzles.up"_text, "puzzles.left"_text, "puzzles.down"_text,
                              "puzzles.right"_text};
    return way ? ways[static_cast<std::size_t>(*way)] : "puzzles.wait"_text;
}

Message open_ways(const std::function<Message(Direction)>& way_text) {
    const Message ways = comma_list({way_text(Direction::up), way_text(Direction::down),
                                     way_text(Direction::left), way_text(Direction::right)});
    return ways.empty() ? "ear.shut_in"_text : Message("ear.open"_text, ways);
}

Message noted_way(const Message& way, const Message& note) {
    return note.empty() ? way : Message("ear.noted"_text, way, note);
}

Message place_from(Point player, TextId thing, Point tile) {
    const auto leg = [](Point offset) {
        if (offset == Point()) return Message();
        return Message("ear.leg"_text, manhattan_distance({}, offset),
                       way_word(direction_between({}, offset)));
    };
    const Message legs = comma_list({leg({tile.x - player.x, 0}), leg({0, tile.y - player.y})});
    return {"ear.place"_text, Message(thing), legs.empty() ? "ear.here"_text : legs};
}

Message nearest_from(Point player, TextId thing, std::span<const Point> tiles) {
    const auto nearest = std::ranges::min_element(
        tiles, {}, [&](Point tile) { return manhattan_distance(player, tile); });
    return nearest == tiles.end() ? Message() : place_from(player, thing, *nearest);
}

void Speech::report(Message happened) {
    words_ = std::move(happened);
    is_answer_ = false;
    is_new_ = true;
}

void Speech::answer(Message words) {
    report(std::move(words));
    is_answer_ = true;
}

// A value that is the same as before is not read out, and in a corridor each step has the same
// words. So every other one ends in a space that is not spoken.
Message Speech::value(const Message& surroundings) {
    if (std::exchange(is_new_, false)) is_padded_ = !is_padded_;
    const Message words = is_answer_ ? words_ : sentences({words_, surroundings});
    return is_padded_ ? Message("ear.padded"_text, words, "\u00A0") : words;
}

}  // namespace warren
