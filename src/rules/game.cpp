#include "warren/rules/game.hpp"

#include <cassert>
#include <utility>

namespace warren {

Game::Game(Setup setup, std::shared_ptr<const Map> map)
    : setup_(std::move(setup)), map_(std::move(map)) {}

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
