#include "games/maze/rabbit_view.hpp"
#include "warren/maze/measures.hpp"

namespace warren {

Message RabbitView::facing_in_words() const {
    constexpr std::array points{"ear.north"_text, "ear.west"_text, "ear.south"_text,
                                "ear.east"_text};
    if (!facing()) return {};
    return {"ear.facing"_text, Message(points[static_cast<std::size_t>(*facing())])};
}

Message RabbitView::name_of_key(Direction key) const {
    if (facing() && key == Direction::up) return "ear.ahead"_text;
    return facing() && key == Direction::down ? "ear.behind"_text : way_word(key);
}

void RabbitView::report_moves(bool forward, std::size_t steps) {
    Message happened = steps > 1 ? Message("ear.ran"_text, steps) : "ear.moved"_text;
    if (steps == 0) happened = forward ? "ear.waited"_text : "ear.undone"_text;
    const bool is_dead_end = forward && game().outcome() == Outcome::playing &&
                             count_exits(game().map().grid, path_.back()) == 1;
    speech().report(sentences({happened, is_dead_end ? "ear.dead_end"_text : Message()}));
}

void RabbitView::report_hint() {
    std::vector<Message> keys;
    Point from = path_.back();
    Direction ahead = facing().value_or(Direction::up);
    for (const Point tile : hint_) {
        if (tile == from) {
            keys.push_back(way_word(std::nullopt));
            continue;
        }
        const Direction way = direction_between(std::exchange(from, tile), tile);
        keys.push_back(name_of_key(
            static_cast<Direction>((4 + static_cast<int>(way) - static_cast<int>(ahead)) % 4)));
        if (facing()) ahead = way;
    }
    if (keys.empty()) return;
    // From inside, the arrows may lie behind the rabbit, so the words are shown too.
    const Message words("ear.hint"_text, comma_list(keys));
    facing() ? speech().answer(words) : speech().report(words);
}

std::vector<Point> RabbitView::known_goals() const {
    std::vector<Point> goals = game().map().goals;
    std::erase_if(goals, [this](Point goal) { return !knows(goal); });
    return goals;
}

Message RabbitView::what_is_on(Point tile) const {
    const std::vector<Point>& goals = game().map().goals;
    if (tile == cat_tile()) return "ear.cat"_text;
    if (std::ranges::find(goals, tile) != goals.end()) return "ear.carrot"_text;
    return was_walked(tile) ? "ear.walked"_text : Message();
}

// The paw prints lag behind a rabbit that is still gliding.
bool RabbitView::was_walked(Point tile) const {
    const auto latest =
        std::span(path_).last(std::min(rabbit_.tiles_behind(now()) + 1, path_.size()));
    return trail_.at(tile) != Mark::none || std::ranges::find(latest, tile) != latest.end();
}

Message RabbitView::surroundings() const {
    if (game().outcome() != Outcome::playing) {
        return game().outcome() == Outcome::won ? "ear.won"_text : "ear.lost"_text;
    }
    const Point rabbit = path_.back();
    const Message ways = open_ways([&](Direction key) {
        const Point tile = neighbour(rabbit, seen_from(facing().value_or(Direction::up), key));
        return game().map().grid.is_floor(tile) ? noted_way(name_of_key(key), what_is_on(tile))
                                                : Message();
    });
    // Nearer than this, the cat is the first thing that a player who can see would notice.
    constexpr int cat_is_near = 4;
    const bool warns = cat_tile() && manhattan_distance(rabbit, *cat_tile()) <= cat_is_near;
    return sentences({warns ? place_from(rabbit, "ear.cat"_text, *cat_tile()) : Message(), ways,
                      game().moves().empty() ? "ear.keys"_text : Message()});
}

Message RabbitView::whereabouts() const {
    const Point rabbit = path_.back();
    Message carrot = nearest_from(rabbit, "ear.carrot"_text, known_goals());
    if (carrot.empty()) carrot = seen() ? "ear.not_seen"_text : "ear.no_carrot"_text;
    return sentences({carrot,
                      cat_tile() ? place_from(rabbit, "ear.cat"_text, *cat_tile()) : Message(),
                      facing_in_words()});
}

Message RabbitView::describe_tile(Point tile) const {
    if (!knows(tile)) return "ear.dark"_text;
    if (game().map().grid.is_wall(tile)) return "ear.hedge"_text;
    if (tile == path_.back()) return "ear.rabbit"_text;
    return noted_way("ear.path"_text, what_is_on(tile));
}

}  // namespace warren
