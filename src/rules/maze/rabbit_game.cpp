#include "warren/rules/maze/rabbit_game.hpp"

namespace warren {

RabbitGame::RabbitGame(const Setup& setup, std::shared_ptr<const Map> map,
                       std::optional<Blueprint> blueprint, const GoalField& field)
    : Game(setup, std::move(map)),
      path_{setup.midgame() ? setup.midgame()->rabbit : Game::map().start},
      blueprint_(blueprint),
      arrival_(field.arrival_from(Game::map().start)) {}

std::optional<int> RabbitGame::shortest() const {
    return arrival_ ? std::optional(arrival_->steps) : std::nullopt;
}

int RabbitGame::steps() const {
    return (setup().midgame() ? setup().midgame()->steps : 0) + static_cast<int>(path_.size() - 1);
}

std::optional<Point> RabbitGame::goal() const {
    if (arrival_) return arrival_->goal;
    return map().goals.empty() ? std::nullopt : std::optional(map().goals.front());
}

std::vector<Fact> RabbitGame::board_facts() const {
    return {{"goal", goal()}, {"shortest", shortest()}};
}

Message RabbitGame::describe_board() const {
    return arrival_ ? Message("cli.shortest"_text, arrival_->steps) : "cli.no_route"_text;
}

}  // namespace warren
