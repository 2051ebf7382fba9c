#include <utility>

#include "snake/field_filler.hpp"
#include "snake/opening.hpp"
#include "warren/rules/snake_game.hpp"

namespace warren {
namespace {

constexpr Size solo_field{30, 20};

std::optional<Blueprint> solo_blueprint(const Setup& setup) {
    if (setup.map || !setup.size) return std::nullopt;
    return Blueprint{*setup.size, setup.algorithm, setup.loops_percent, setup.seed};
}

Result<std::shared_ptr<const Map>> solo_board(const Setup& setup, Progress& progress) {
    if (setup.map) return setup.map;
    const std::optional<Blueprint> blueprint = solo_blueprint(setup);
    if (!blueprint) return open_field(solo_field, Mode::snake);

    if (const Status fits = check_snake_size(blueprint->size); !fits) return fits.failure();
    return std::make_shared<const Map>(
        Map{.grid = generate(*blueprint, progress), .start = {1, 1}, .mode = Mode::snake});
}

}  // namespace

GameResult SoloGame::start(const Setup& setup, Progress& progress) {
    const auto board = solo_board(setup, progress);
    if (!board) return board.failure();
    auto opening = open_snake_game(*board, setup);
    if (!opening) return opening.failure();
    return {std::make_unique<SoloGame>(setup, opening->map, std::move(opening->arena))};
}

SoloGame::SoloGame(Setup setup, std::shared_ptr<const Map> map, SnakeArena opening)
    : SnakeGame(std::move(setup), std::move(map), std::move(opening)) {}

Outcome SoloGame::outcome() const {
    if (arena().crashed()) return Outcome::lost;
    return arena().food() ? Outcome::playing : Outcome::won;
}

Result<std::vector<Move>> SoloGame::solve(Progress& progress) const {
    if (outcome() == Outcome::won) return std::vector<Move>{};
    if (outcome() == Outcome::lost) return fail("snake.already_lost"_text);
    return fill_field(map(), arena(), progress);
}

std::optional<Blueprint> SoloGame::blueprint() const {
    return solo_blueprint(setup());
}

std::unique_ptr<Game> SoloGame::clone() const {
    return std::make_unique<SoloGame>(*this);
}

}  // namespace warren
