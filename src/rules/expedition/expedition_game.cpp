#include "warren/rules/expedition/expedition_game.hpp"

#include <utility>

namespace warren {
namespace {

constexpr std::array expedition_catalogue{Level{"endless", "expedition.endless"_text}};

}  // namespace

constinit const GameRules expedition_rules{.name = "expedition",
                                           .title = "mode.expedition"_text,
                                           .levels = expedition_catalogue,
                                           .ranking = Ranking::points,
                                           .score_unit = "expedition.mazes"_text,
                                           .has_chance = true,
                                           .on_cells = true,
                                           .start = &ExpeditionGame::start};

GameResult ExpeditionGame::start(const Setup& setup, const std::shared_ptr<const Map>& /*given*/,
                                 Progress& /*progress*/) {
    return ExpeditionGame(setup, expedition_leg(setup.seed, 1)).clone();
}

ExpeditionGame::ExpeditionGame(const Setup& setup, ExpeditionLeg first)
    : ShapedGame(setup, first.maze, Progress::unwatched()),
      leg_(std::move(first)),
      steps_left_(packed_steps + leg_.steps) {}

Outcome ExpeditionGame::outcome() const {
    return steps_left_ == 0 && !is_at_goal() ? Outcome::lost : Outcome::playing;
}

std::vector<Fact> ExpeditionGame::board_facts() const {
    std::vector<Fact> facts = ShapedGame::board_facts();
    facts.insert(facts.end(),
                 {{"depth", depth_}, {"carrot_cells", leg_.carrots}, {"steps_left", steps_left_}});
    return facts;
}

std::vector<Fact> ExpeditionGame::play_facts() const {
    return {{"player_cell", rabbit()}, {"score", score()}};
}

Message ExpeditionGame::describe_board() const {
    return {"expedition.about"_text, depth_, shortest()};
}

Message ExpeditionGame::describe_play() const {
    return {"expedition.progress"_text, score(), rabbit(), steps_left_};
}

Result<std::vector<Move>> ExpeditionGame::solve(Progress& progress) const {
    if (is_at_goal()) {
        ExpeditionGame onward = *this;
        onward.begin_leg(depth_ + 1);
        Result<std::vector<Move>> moves = onward.solve(progress);
        moves->insert(moves->begin(), {.cell = rabbit()});
        return moves;
    }
    if (steps_to_goal() > steps_left_) return fail("expedition.out_of_reach"_text);
    return ShapedGame::solve(progress);
}

std::unique_ptr<Game> ExpeditionGame::clone() const {
    return std::make_unique<ExpeditionGame>(*this);
}

bool ExpeditionGame::advance(Move move) {
    if (is_at_goal()) {
        if (move.cell != rabbit()) return false;
        begin_leg(depth_ + 1);
        return true;
    }
    if (!ShapedGame::advance(move)) return false;
    const auto eaten = static_cast<int>(std::erase(leg_.carrots, rabbit()));
    carrots_eaten_ += eaten;
    steps_left_ += eaten * steps_a_carrot - 1;
    return true;
}

void ExpeditionGame::restore() {
    steps_left_ = packed_steps;
    carrots_eaten_ = 0;
    begin_leg(1);
    for (const Move move : moves()) advance(move);
}

void ExpeditionGame::begin_leg(int depth) {
    depth_ = depth;
    leg_ = expedition_leg(setup().seed, depth);
    steps_left_ += leg_.steps;
    enter(leg_.maze, Progress::unwatched());
}

}  // namespace warren
