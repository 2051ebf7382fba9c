#include "chase/bands.hpp"

#include <algorithm>
#include <array>

#include "maze/boards.hpp"

namespace warren {
namespace {

struct ChaseBand {
    int least_beats;
    int most_beats;
};

/// The daily chase is picked by these too, so a change here changes the days that were played.
constexpr std::array<ChaseBand, level_sides.size()> chase_bands{
    {{20, 30}, {36, 48}, {54, 68}, {72, 88}, {92, 116}}};

/// Under half a second on Normal, which feels like a dodge and not like a wait.
constexpr int most_beats_standing = 3;

/// Where no seed fits, a win of the wrong length is better than a long wait.
constexpr int standing_weight = 4;

int longest_stand(const Game& game, const std::vector<Move>& moves) {
    const std::unique_ptr<Game> played = game.clone();
    int longest = 0;
    int standing = 0;
    for (const Move move : moves) {
        const Point before = played->player();
        played->play(move);
        standing = played->player() == before ? standing + 1 : 0;
        longest = std::max(longest, standing);
    }
    return longest;
}

}  // namespace

int chase_misfit(const Game& game, Progress& progress) {
    const auto [least, most] = chase_bands[game.setup().level() - 1];
    const std::vector<Move> win = *game.solve(progress);
    const int beats = static_cast<int>(win.size());
    return std::max({least - beats, beats - most, 0}) +
           standing_weight * std::max(longest_stand(game, win) - most_beats_standing, 0);
}

}  // namespace warren
