#include "warren/rules/game.hpp"

#include <cassert>
#include <utility>

namespace warren {

Game::Game(Setup setup, std::shared_ptr<const Map> map)
    : setup_(std::move(setup)), map_(std::move(map)) {}

Game::Game(Setup setup, std::shared_ptr<const NetworkMaze> network)
    : setup_(std::move(setup)), network_(std::move(network)) {}

Size Game::size() const {
    return map_ ? map_->grid.size() : network_->network.size();
}

std::string_view Game::title() const {
    if (map_) return map_->title;
    const auto* const held = std::get_if<HeldCells>(&setup_.board);
    return held ? std::string_view(held->title) : std::string_view();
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

}  // namespace warren
