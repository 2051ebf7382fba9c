#include <array>
#include <utility>

#include "snake/opening.hpp"
#include "snake/players.hpp"
#include "warren/rules/snake/snake_game.hpp"

namespace warren {
namespace {

constexpr Size solo_field{30, 20};

constexpr std::array solo_catalogue{Level{"open-field", "level.open_field"_text}};

Result<std::shared_ptr<const Map>> solo_board(const Setup& setup, Progress& progress) {
    const std::optional<Blueprint> blueprint = setup.blueprint();
    if (!blueprint) return open_field(solo_field, snake_mode);

    if (const Status fits = check_snake_size(blueprint->size); !fits) return fits.failure();
    return std::make_shared<const Map>(
        Map{.grid = generate(*blueprint, progress), .start = {1, 1}, .mode = snake_mode});
}

}  // namespace

constinit const GameRules solo_rules{.name = "snake",
                                     .title = "mode.snake"_text,
                                     .levels = solo_catalogue,
                                     .ranking = Ranking::points,
                                     .timed = true,
                                     .has_chance = true,
                                     .takes_size = true,
                                     .parts = {.tunnels = true, .heading = true, .hug_walls = true},
                                     .start = &SoloGame::start};

GameResult SoloGame::start(const Setup& setup, const std::shared_ptr<const Map>& given,
                           Progress& progress) {
    const auto board = given ? given : solo_board(setup, progress);
    if (!board) return board.failure();
    auto opening = open_snake_game(*board, setup);
    if (!opening) return opening.failure();
    return {std::make_unique<SoloGame>(setup, opening->map, std::move(opening->arena))};
}

Outcome SoloGame::outcome() const {
    if (arena().crashed()) return Outcome::lost;
    return arena().food() ? Outcome::playing : Outcome::won;
}

Result<std::vector<Move>> SoloGame::solve(Progress& progress) const {
    if (outcome() == Outcome::won) return std::vector<Move>{};
    if (outcome() == Outcome::lost) return fail("snake.already_lost"_text);
    return fill_field(map(), arena(), progress);
}

std::unique_ptr<Game> SoloGame::clone() const {
    return std::make_unique<SoloGame>(*this);
}

}  // namespace warren
