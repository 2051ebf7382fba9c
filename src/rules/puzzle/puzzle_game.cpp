#include "warren/rules/puzzle/puzzle_game.hpp"

#include <algorithm>
#include <utility>

#include "warren/rules/puzzle/fresh.hpp"
#include "warren/rules/puzzle/rows.hpp"

namespace warren {
namespace {

/// A map that was drawn for another game loses its cat and its limit.
std::shared_ptr<const Map> as_puzzle(std::shared_ptr<const Map> map) {
    if (map->mode == puzzle_mode) return map;
    return std::make_shared<const Map>(Map{.grid = map->grid,
                                           .start = map->start,
                                           .goals = map->goals,
                                           .title = map->title,
                                           .comments = map->comments,
                                           .mode = puzzle_mode,
                                           .tunnels = map->tunnels,
                                           .pieces = map->pieces});
}

/// Without what makes no difference, so that one puzzle has one share code.
Setup bare_setup(const Setup& setup) {
    Setup bare{.mode = setup.mode, .board = setup.board};
    if (setup.map()) bare.board = DrawnMap{setup.map()};
    if (setup.is_fresh()) {
        bare.seed = setup.seed;
        bare.difficulty = setup.difficulty;
    }
    return bare;
}

}  // namespace

GameResult PuzzleGame::start(const Setup& setup, const std::shared_ptr<const Map>& given,
                             Progress& progress) {
    if (setup.size()) return fail("puzzles.takes_no_size"_text);
    const std::shared_ptr<const Map> map = as_puzzle(
        given ? given
              : std::make_shared<const Map>(fresh_puzzle(setup.seed, setup.difficulty, progress)));
    if (const auto sound = check_puzzle(*map); !sound) return Failure<Message>{sound.error().cause};
    return PuzzleGame(bare_setup(setup), map, progress).clone();
}

PuzzleGame::PuzzleGame(const Setup& setup, std::shared_ptr<const Map> map, Progress& progress)
    : Game(setup, std::move(map)),
      puzzle_(std::make_shared<const Puzzle>(Game::map())),
      answer_(
          std::make_shared<const PuzzleAnswer>(solve_puzzle(*puzzle_, puzzle_->start(), progress))),
      position_(puzzle_->start()) {}

Outcome PuzzleGame::outcome() const {
    if (Puzzle::is_caught(position_)) return Outcome::lost;
    return puzzle_->is_won(position_) ? Outcome::won : Outcome::playing;
}

void PuzzleGame::trace_last_move(std::vector<Point>& tiles) const {
    tiles.insert(tiles.end(), last_turn_.rabbit.begin(), last_turn_.rabbit.end());
    if (last_turn_.rabbit.empty() || last_turn_.tunnel_exit) tiles.push_back(player());
}

std::optional<int> PuzzleGame::fastest() const {
    if (winnable() != Winnable::yes) return std::nullopt;
    return static_cast<int>(answer_->moves.size());
}

std::optional<int> PuzzleGame::turns_for(int star_count) const {
    const std::optional<int> par = fastest();
    return par && star_count < 3 ? *par + *par / 4 : par;
}

int PuzzleGame::stars(bool assisted) const {
    if (outcome() != Outcome::won) return 0;
    if (steps() <= turns_for(3) && !assisted) return 3;
    return steps() <= turns_for(2) ? 2 : 1;
}

std::vector<Fact> PuzzleGame::board_facts() const {
    Position end = puzzle_->start();
    for (const PuzzleMove move : answer_->moves) puzzle_->play(end, move);
    return {{"goal", fastest() ? puzzle_->rabbit(end) : map().goals.front()},
            {"shortest", fastest()}};
}

std::vector<Fact> PuzzleGame::play_facts() const {
    return {{"player", player()},
            {"fox", puzzle_->fox(position_)},
            {"crates", puzzle_->crates(position_)},
            {"keys", Puzzle::keys_held(position_)},
            {"carrots_left", Puzzle::carrots_left(position_)}};
}

Message PuzzleGame::describe_board() const {
    if (const auto par = fastest()) return {"puzzles.par_is"_text, *par};
    return winnable() == Winnable::no ? "puzzles.no_win"_text : "puzzles.not_proven"_text;
}

Message PuzzleGame::describe_play() const {
    const std::optional<Point> fox = puzzle_->fox(position_);
    if (!fox) return Game::describe_play();
    return {"puzzles.fox_at"_text, Game::describe_play(), fox->x, fox->y};
}

Proof PuzzleGame::prove(Progress& progress) const {
    const PuzzleAnswer answer =
        position_ == puzzle_->start() ? *answer_ : solve_puzzle(*puzzle_, position_, progress);
    Proof proof{answer.winnable};
    for (const PuzzleMove move : answer.moves) proof.moves.push_back({move});
    return proof;
}

Result<std::vector<Move>> PuzzleGame::solve(Progress& progress) const {
    Proof proof = prove(progress);
    if (proof.winnable == Winnable::yes) return std::move(proof.moves);
    return fail(proof.winnable == Winnable::no ? "puzzles.no_win"_text : "puzzles.not_proven"_text);
}

std::unique_ptr<Game> PuzzleGame::clone() const {
    return std::make_unique<PuzzleGame>(*this);
}

bool PuzzleGame::advance(Move move) {
    TurnReport turn;
    if (!puzzle_->play(position_, move.first, &turn)) return false;
    last_turn_ = std::move(turn);
    return true;
}

void PuzzleGame::restore() {
    position_ = puzzle_->start();
    last_turn_ = {};
    for (const Move move : moves()) advance(move);
}

}  // namespace warren
