#pragma once

#include <memory>

#include "play/controller.hpp"
#include "play/game_view.hpp"

namespace warren {

/// A mode's line in the app's table of games.
struct Presenter {
    std::unique_ptr<GameView> (*make_view)(Stage&, const std::shared_ptr<const Game>&);

    /// For the game in play, and a view of it from make_view.
    std::unique_ptr<Controller> (*make_controller)(Stage&, GameView&);

    Music music;
    TextId (*level_name)(int level);
    bool levels_chain;  ///< Each opens the next, leads straight into it, and hands its score on.
    TextId finale;      ///< Said after the last level, if there are several.
    Mode next;          ///< What the finale offers.
};

const Presenter& presenter_of(Mode mode);

}  // namespace warren
