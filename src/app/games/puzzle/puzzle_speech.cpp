#include "games/puzzle/puzzle_play.hpp"

namespace warren {
namespace {

Message piece_in_words(Piece piece) {
    switch (piece) {
        case Piece::carrot: return "ear.carrot"_text;
        case Piece::key: return "ear.key"_text;
        case Piece::gate: return "ear.gate"_text;
        case Piece::ice: return "ear.ice"_text;
        case Piece::crate: return "ear.crate"_text;
        case Piece::water: return "ear.water"_text;
        case Piece::fox: return "ear.fox"_text;
        default: return {"ear.arrow"_text, way_word(static_cast<Direction>(piece))};
    }
}

Message use_in_words(Piece used, const Position& after) {
    if (used == Piece::carrot) return {"ear.took_carrot"_text, Puzzle::carrots_left(after)};
    return used == Piece::key ? "ear.took_key"_text : "ear.opened_gate"_text;
}

}  // namespace

Message PuzzleView::turn_in_words(const TurnReport& turn, const Position& after) const {
    std::vector<Message> parts;
    if (!turn.crate.empty()) parts.emplace_back("ear.pushed"_text, turn.crate.size());
    if (turn.crate_sank) parts.emplace_back("ear.sank"_text);
    if (turn.rabbit.size() > 1) parts.emplace_back("ear.ran"_text, turn.rabbit.size());
    if (turn.used) parts.push_back(use_in_words(*turn.used, after));
    if (turn.tunnel_exit) parts.emplace_back("ear.tunnelled"_text);
    if (parts.empty())
        parts.emplace_back(turn.rabbit.empty() ? "ear.waited"_text : "ear.moved"_text);
    if (Puzzle::is_caught(after)) {
        parts.emplace_back("ear.caught"_text);
    } else if (!turn.fox.empty()) {
        parts.push_back(place_from(puzzle_.rabbit(after), "ear.fox"_text, turn.fox.back()));
    }
    return sentences(parts);
}

Message PuzzleView::what_is_on(Point tile) const {
    const Map& map = game_.map();
    const Position& position = game_.position();
    std::vector<Message> things;
    if (tile == game_.player()) things.emplace_back("ear.rabbit"_text);
    if (tile == puzzle_.fox(position)) things.emplace_back("ear.fox"_text);
    if (std::ranges::count(puzzle_.crates(position), tile) > 0)
        things.emplace_back("ear.crate"_text);
    if (const auto piece = puzzle_.lying_at(position, tile))
        things.push_back(piece_in_words(*piece));
    if (std::ranges::count(map.goals, tile) > 0) things.emplace_back("ear.burrow"_text);
    for (std::size_t i = 0; i < map.tunnels.size(); ++i) {
        const Tunnel tunnel = map.tunnels[i];
        if (tile == tunnel.first || tile == tunnel.second)
            things.emplace_back("ear.tunnel"_text, i + 1);
    }
    return comma_list(things);
}

Message PuzzleView::describe_tile(Point tile) const {
    if (game_.map().grid.is_wall(tile)) return "ear.hedge"_text;
    const Message things = what_is_on(tile);
    return things.empty() ? "ear.path"_text : things;
}

Message PuzzleView::surroundings() const {
    if (game_.outcome() != Outcome::playing) {
        return game_.outcome() == Outcome::won ? "ear.won"_text : Message();
    }
    const Message ways = open_ways([this](Direction way) {
        Position position = game_.position();
        if (!puzzle_.play(position, way)) return Message();
        return noted_way(way_word(way), what_is_on(neighbour(game_.player(), way)));
    });
    return sentences({ways, game_.moves().empty() ? "ear.keys"_text : Message()});
}

Message PuzzleView::whereabouts() const {
    const Position& position = game_.position();
    std::vector<Point> carrots;
    for (const auto& [tile, piece] : game_.map().pieces) {
        if (puzzle_.lying_at(position, tile) == Piece::carrot) carrots.push_back(tile);
    }
    const std::optional<Point> fox = puzzle_.fox(position);
    return sentences({nearest_from(game_.player(), "ear.carrot"_text, carrots),
                      nearest_from(game_.player(), "ear.burrow"_text, game_.map().goals),
                      fox ? place_from(game_.player(), "ear.fox"_text, *fox) : Message()});
}

void PuzzleView::report_outlook(Direction way) {
    Position position = game_.position();
    TurnReport turn;
    puzzle_.play(position, way, &turn);
    speech().report(
        sentences({{"ear.preview"_text, way_word(way)}, turn_in_words(turn, position)}));
}

}  // namespace warren
