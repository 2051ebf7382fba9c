#include <cassert>
#include <utility>

#include "snake/opening.hpp"
#include "snake/players.hpp"
#include "warren/rules/snake/duel.hpp"

namespace warren {
namespace {

/// Odd, so that there is a middle column for the first food.
constexpr Size duel_field{31, 21};

constexpr std::array duel_catalogue{
    Level{"open-field", "level.open_field"_text, "arena.open_field_note"_text},
    Level{"orchard", "arena.orchard"_text, "arena.orchard_note"_text, "maps/arenas/orchard.maze"},
    Level{"crossroads", "arena.crossroads"_text, "arena.crossroads_note"_text,
          "maps/arenas/crossroads.maze"},
    Level{"courtyard", "arena.courtyard"_text, "arena.courtyard_note"_text,
          "maps/arenas/courtyard.maze"},
    Level{"hourglass", "arena.hourglass"_text, "arena.hourglass_note"_text,
          "maps/arenas/hourglass.maze"},
};

/// How many rounds solve() plays, counting those that it takes back.
constexpr int max_tried_rounds = 100;

Status check_duel_map(const Map& map) {
    const Grid& grid = map.grid;
    if (grid.width() > max_duel_size.width || grid.height() > max_duel_size.height) {
        return fail("duel.too_big"_text, grid.width(), grid.height(), max_duel_size.width,
                    max_duel_size.height);
    }
    if (!map.tunnels.empty() || map.hug_walls) return fail("duel.plain_maps_only"_text);
    for (Point tile; tile.y < grid.height(); ++tile.y) {
        for (tile.x = 0; tile.x < grid.width() / 2; ++tile.x) {
            const Point image{grid.width() - 1 - tile.x, tile.y};
            if (grid.is_floor(tile) == grid.is_floor(image)) continue;
            return fail("duel.not_mirrored"_text, tile.x, image.x, tile.y);
        }
    }
    return {};
}

/// A player's own map keeps the tactics with which its recorded duels were fought.
Tactics tactics_in(const Setup& setup) {
    return setup.level() > 1 ? Tactics::for_hedges : Tactics::for_open_ground;
}

std::optional<std::size_t> round_winner(const SnakeArena& arena) {
    const auto standing = [&](const Snake& snake) {
        if (arena.crashed()) return snake.crash ? 0 : 1;
        return snake.length();
    };
    const int lead = standing(arena.snakes()[0]) - standing(arena.snakes()[1]);
    if (lead == 0) return std::nullopt;
    return lead > 0 ? 0U : 1U;
}

}  // namespace

constinit const GameRules duel_rules{.name = "duel",
                                     .title = "mode.duel"_text,
                                     .levels = duel_catalogue,
                                     .ranking = Ranking::winning_points,
                                     .score_unit = "result.rounds"_text,
                                     .seats = 2,
                                     .timed = true,
                                     .has_chance = true,
                                     .parts = {.heading = true, .mirrored = true},
                                     .start = &DuelGame::start};

GameResult DuelGame::start(const Setup& setup, const std::shared_ptr<const Map>& given,
                           Progress& /*progress*/) {
    if (setup.size()) return fail("duel.not_generated"_text);
    assert(given || setup.level() == 1);
    const auto board = given ? given : open_field(duel_field, duel_mode);
    if (const Status fair = check_duel_map(*board); !fair) return fair.failure();
    auto opening = open_snake_game(board, setup);
    if (!opening) return opening.failure();
    return {std::make_unique<DuelGame>(setup, opening->map, std::move(opening->arena))};
}

std::vector<int> DuelGame::scores() const {
    return {wins_.begin(), wins_.end()};
}

Outcome DuelGame::outcome() const {
    if (wins_[0] == duel_rounds_to_win) return Outcome::won;
    return wins_[1] == duel_rounds_to_win ? Outcome::lost : Outcome::playing;
}

// The strongest computer takes the first seat, and plays again any round that it does not win. A
// second player presses no key.
Result<std::vector<Move>> DuelGame::solve(Progress& progress) const {
    if (outcome() == Outcome::lost) return fail("snake.already_lost"_text);
    auto best = std::make_unique<DuelGame>(*this);
    Random whim(0);
    for (int tried = 0; best->outcome() != Outcome::won; ++tried) {
        if (tried == max_tried_rounds) return fail("snake.no_way_found"_text);
        auto trial = std::make_unique<DuelGame>(*best);
        do {
            progress.report(best->wins_[0], duel_rounds_to_win);
            trial->play({rival_turn(trial->arena(), 0, Opponent::fierce, whim.next(),
                                    tactics_in(setup()))});
        } while (!trial->finished_round_);

        // A round that was under way may be past saving.
        const bool affordable = best->arena().beats() > 0 && trial->outcome() != Outcome::lost;
        if (trial->finished_round_->winner == 0U || affordable) best = std::move(trial);
    }
    const std::span<const Move> added = std::span(best->moves()).subspan(moves().size());
    return std::vector<Move>(added.begin(), added.end());
}

std::unique_ptr<Game> DuelGame::clone() const {
    return std::make_unique<DuelGame>(*this);
}

bool DuelGame::advance(Move move) {
    if (setup().opponent != Opponent::human) {
        const std::uint64_t beat = round_ * std::uint64_t{duel_round_beats} + arena().beats();
        move.second = rival_turn(arena(), 1, setup().opponent, beat << 32 | setup().seed,
                                 tactics_in(setup()));
    }
    finished_round_.reset();
    SnakeGame::advance(move);
    if (arena().crashed() || arena().beats() == duel_round_beats) finish_round();
    return true;
}

void DuelGame::restart() {
    SnakeGame::restart();
    wins_ = {};
    round_ = 1;
    finished_round_.reset();
}

void DuelGame::finish_round() {
    finished_round_ = FinishedRound{arena(), round_winner(arena())};
    if (finished_round_->winner) ++wins_[*finished_round_->winner];
    if (outcome() != Outcome::playing) return;
    ++round_;
    set_arena(arena().next_round());
}

}  // namespace warren
