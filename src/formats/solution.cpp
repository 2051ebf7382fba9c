#include "warren/formats/solution.hpp"

#include "warren/maze/ticker.hpp"

namespace warren {

Result<Trail> solution_of(const Game& game, Progress& progress) {
    const auto moves = game.solve(progress);
    if (!moves) return moves.failure();
    const auto player_in = [](const Facts& facts) {
        return facts.player ? *facts.player : facts.snakes.front().front();
    };
    const bool takes_tunnels = !game.facts().snakes.empty();
    const std::unique_ptr<Game> played = game.clone();
    Trail trail{player_in(game.facts())};
    Ticker ticker(progress, moves->size());
    for (const Move move : *moves) {
        ticker.tick();
        played->play(move);
        const Point tile = player_in(played->facts());
        // A snake lands on the far mouth in the beat in which it enters the near one.
        for (const auto& [first, second] : game.map().tunnels) {
            if (!takes_tunnels || (tile != first && tile != second)) continue;
            trail.push_back(tile == first ? second : first);
        }
        trail.push_back(tile);
    }
    return trail;
}

}  // namespace warren
