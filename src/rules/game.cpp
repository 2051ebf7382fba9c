#include "warren/rules/game.hpp"
#include "warren/rules/games.hpp"

#include <cassert>
#include <utility>

namespace warren {

Game::Game(Setup setup, std::shared_ptr<const Map> map)
    : setup_(std::move(setup)), map_(std::move(map)) {}

Game::Game(Setup setup, std::shared_ptr<const NetworkMaze> network)
    : setup_(std::move(setup)), network_(std::move(network)) {}

const GameRules& Game::rules() const {
    return rules_of(setup_.mode);
}

Size Game::size() const {
    return map_ ? map_->grid.size() : network_->network.size();
}

std::string_view Game::title() const {
    if (map_) return map_->title;
    const auto* const held = std::get_if<HeldCells>(&setup_.board);
    return held ? std::string_view(held->title) : std::string_view();
}

bool Game::has_walls_of(const Game& other) const {
    if (map_ && other.map_) return map_ == other.map_ || map_->grid == other.map_->grid;
    return network_ && other.network_ && network_->network == other.network_->network;
}

bool Game::play(Move move) {
    if (outcome() != Outcome::playing || !advance(move)) return false;
    moves_.push_back(move);
    return true;
}

void Game::rewind(std::size_t count) {
    assert(count <= moves_.size());
    moves_.resize(count);
    restore();
}

// Every position before one with a win has a win too, so halving finds the last.
std::optional<std::size_t> Game::last_winnable(Progress& progress) const {
    std::optional<std::size_t> last;
    for (std::size_t low = 0, high = moves_.size() + 1; low < high;) {
        const std::size_t count = (low + high) / 2;
        const std::unique_ptr<Game> earlier = clone();
        earlier->rewind(count);
        if (earlier->prove(progress).winnable == Winnable::yes) {
            last = count;
            low = count + 1;
        } else {
            high = count;
        }
    }
    return last;
}

}  // namespace warren
