#include "warren/formats/load_game.hpp"

#include <cassert>

#include "warren/base/resources.hpp"
#include "warren/formats/map_file.hpp"

namespace warren {

std::shared_ptr<const Map> level_map(const Level& level) {
    if (level.map_file.empty()) return nullptr;
    auto map = read_map(resource_text(level.map_file));
    assert(map);
    return std::make_shared<const Map>(std::move(*map));
}

GameResult load_game(const Setup& setup, std::span<const Move> moves, Progress& progress) {
    constexpr std::size_t moves_per_report = 64;
    if (const Status sound = check_setup(setup); !sound) return sound.failure();
    const auto map =
        setup.level() > 0 ? level_map(rules_of(setup.mode).level(setup.level())) : nullptr;
    GameResult game = start_game(setup, progress, map);
    if (!game) return game;
    for (std::size_t i = 0; i < moves.size(); ++i) {
        if (i % moves_per_report == 0) {
            progress.report(static_cast<double>(i), static_cast<double>(moves.size()));
        }
        (*game)->play(moves[i]);
    }
    return game;
}

}  // namespace warren
