#include "play/presenters.hpp"

#include "play/chase_play.hpp"
#include "play/maze_play.hpp"
#include "play/snake_play.hpp"
#include "warren/rules/snake/campaign.hpp"

namespace warren {
namespace {

template <typename View>
std::unique_ptr<GameView> view_of(Stage& stage, const std::shared_ptr<const Game>& game) {
    return std::make_unique<View>(stage,
                                  std::static_pointer_cast<const typename View::Rules>(game));
}

template <typename Kind, typename View>
std::unique_ptr<Controller> controller_of(Stage& stage, GameView& view) {
    return std::make_unique<Kind>(stage, static_cast<View&>(view));
}

TextId maze_level_name(int level) {
    constexpr std::array names{"level.maze_1"_text, "level.maze_2"_text, "level.maze_3"_text,
                               "level.maze_4"_text, "level.maze_5"_text};
    return names.at(level - 1);
}

TextId chase_level_name(int level) {
    constexpr std::array names{"level.chase_1"_text, "level.chase_2"_text, "level.chase_3"_text,
                               "level.chase_4"_text, "level.chase_5"_text};
    return names.at(level - 1);
}

TextId open_field_name(int /*level*/) {
    return "level.open_field"_text;
}

TextId campaign_level_name(int level) {
    return campaign_place(level).name;
}

/// In the order of Mode.
constexpr std::array presenters{
    Presenter{view_of<MazeView>, controller_of<MazeController, MazeView>, Music::maze,
              maze_level_name, false, "finale.maze"_text, chase_mode},
    Presenter{view_of<ChaseView>, controller_of<ChaseController, ChaseView>, Music::chase,
              chase_level_name, false, "finale.chase"_text, snake_mode},
    Presenter{view_of<SnakeView>, controller_of<SnakeController, SnakeView>, Music::snake,
              open_field_name},
    Presenter{view_of<DuelView>, controller_of<DuelController, DuelView>, Music::snake,
              open_field_name},
    Presenter{view_of<SnakeView>, controller_of<SnakeController, SnakeView>, Music::snake,
              campaign_level_name, true, "finale.campaign"_text, duel_mode},
};
static_assert(presenters.size() == mode_names().size());

}  // namespace

const Presenter& presenter_of(Mode mode) {
    return presenters[static_cast<std::size_t>(mode)];
}

}  // namespace warren
