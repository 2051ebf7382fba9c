// A network in words. A way goes by the name of the key that takes it.

#include "games/shaped/shaped_play.hpp"
#include "warren/maze/network_steering.hpp"

namespace warren {

Message ShapedView::what_is_in(CellId cell) const {
    if (cell == maze_.network()->goal) return "ear.carrot"_text;
    // The paw prints lag behind a rabbit that is still gliding.
    const auto latest =
        std::span(maze_.path()).subspan(static_cast<std::size_t>(rabbit_.along(now())));
    const bool was_walked =
        trail_.onward_from(cell) != no_cell || std::ranges::count(latest, cell) > 0;
    return was_walked ? "ear.walked"_text : Message();
}

Message ShapedView::ways_from(CellId cell) const {
    const std::array<CellId, 4> ways = ways_by_key(maze_.cells(), cell);
    return open_ways([&](Direction key) {
        const CellId way = ways[static_cast<std::size_t>(key)];
        if (way == no_cell) return Message();
        return noted_way(way_word(key), knows(way) ? what_is_in(way) : "ear.dark"_text);
    });
}

Message ShapedView::what_happened(int steps) const {
    if (steps <= 0) return "ear.undone"_text;
    const bool is_dead_end = !maze_.is_at_goal() && maze_.cells().way_count(maze_.rabbit()) == 1;
    return sentences({steps > 1 ? Message("shaped.ran"_text, steps) : "ear.moved"_text,
                      is_dead_end ? "ear.dead_end"_text : Message()});
}

Message ShapedView::hint_in_words() const {
    std::vector<Message> keys;
    CellId from = maze_.rabbit();
    for (const CellId cell : hinted_cells_) {
        const std::array<CellId, 4> ways = ways_by_key(maze_.cells(), std::exchange(from, cell));
        keys.push_back(
            way_word(static_cast<Direction>(std::ranges::find(ways, cell) - ways.begin())));
    }
    return {"ear.hint"_text, comma_list(keys)};
}

Message ShapedView::surroundings() const {
    if (maze_.outcome() != Outcome::playing)
        return maze_.outcome() == Outcome::won ? "ear.won"_text : "ear.lost"_text;
    return sentences(
        {ways_from(maze_.rabbit()), maze_.moves().empty() ? "ear.keys"_text : Message()});
}

Message ShapedView::place_of(TextId thing, CellId cell) const {
    const Place offset = maze_.cells().centre(cell) - maze_.cells().centre(maze_.rabbit());
    return place_from({}, thing, Spot{offset.x, offset.y}.rounded());
}

Message ShapedView::whereabouts() const {
    const CellId goal = maze_.network()->goal;
    return knows(goal) ? place_of("ear.carrot"_text, goal) : "ear.not_seen"_text;
}

// Cells lie in no rows, so the cursor follows the paths.
void ShapedView::read_toward(Direction direction) {
    const CellId way = way_for_key(maze_.cells(), read_cell_.value_or(maze_.rabbit()), direction);
    if (way == no_cell || !knows(way)) {
        return speech().answer(way == no_cell ? "ear.hedge"_text : "ear.dark"_text);
    }
    read_cell_ = way;
    const Message here =
        way == maze_.rabbit() ? "ear.rabbit"_text : noted_way("ear.path"_text, what_is_in(way));
    speech().answer({"shaped.read"_text, here, ways_from(way)});
}

}  // namespace warren
