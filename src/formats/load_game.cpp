#include "warren/formats/load_game.hpp"

#include <cassert>

#include "warren/base/resources.hpp"
#include "warren/formats/map_file.hpp"

namespace warren {
namespace {

bool names_campaign_map(const Setup& setup) {
    return setup.mode == Mode::campaign && setup.level >= 1 &&
           setup.level <= rules_of(Mode::campaign).levels;
}

Setup with_campaign_map(Setup setup) {
    if (!setup.map && names_campaign_map(setup)) setup.map = campaign_map(setup.level);
    return setup;
}

}  // namespace

std::shared_ptr<const Map> campaign_map(int level) {
    auto map = read_map(resource_text("maps/" + std::to_string(level) + ".maze"));
    assert(map);
    return std::make_shared<const Map>(std::move(*map));
}

bool has_own_map(const Setup& setup) {
    return setup.map && !(names_campaign_map(setup) && *setup.map == *campaign_map(setup.level));
}

GameResult load_game(const Setup& setup, std::span<const Move> moves, Progress& progress) {
    constexpr std::size_t moves_per_report = 64;
    GameResult game = start_game(with_campaign_map(setup), progress);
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
