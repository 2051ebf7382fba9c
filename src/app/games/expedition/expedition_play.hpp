#pragma once

#include "games/puzzle/gardens.hpp"
#include "games/shaped/shaped_play.hpp"
#include "warren/rules/expedition/expedition_game.hpp"

namespace warren {

class ExpeditionView final : public ShapedView {
public:
    using Rules = ExpeditionGame;

    ExpeditionView(Painter& painter, const std::shared_ptr<const ExpeditionGame>& game)
        : ShapedView(painter, game), expedition_(*game), eaten_(game->carrots_eaten()) {}

    Readout readout(const RunStats& stats) const override;
    Summary summary(const RunStats& stats) const override;
    Music music() const override { return garden().music; }
    Message notice() const override;
    Message whereabouts() const override;

private:
    const Garden& garden() const;
    const Scenery& scenery() const override { return *garden().scenery; }
    bool is_dark() const override { return expedition_.leg().is_dark; }
    const std::vector<CellId>* ghost_path() const override;
    std::vector<Thing> things() const override;

    void follow_moves(bool forward) override;
    Message what_happened(bool forward, std::size_t steps) const override;
    Message surroundings() const override;

    const ExpeditionGame& expedition_;
    int eaten_;
    bool has_just_eaten_ = false;
};

class ExpeditionController final : public ShapedController {
public:
    using ShapedController::ShapedController;

    Message invitation() const override { return {"expedition.invite"_text, steps_a_carrot}; }
    std::vector<CommandId> main_commands() const override {
        return {CommandId::hint, CommandId::new_game, CommandId::home};
    }

private:
    void steer(Steering steering, bool shift) override;
    void click(Spot spot) override;
    /// Whether the rabbit was at the burrow, and so has gone down it.
    bool go_down();
};

HelpTopic expedition_help(const Keymap& keys);
void open_expedition_camp(Ui& ui, const Session& session, GameStarter& starter);

extern const GameKit expedition_kit;

}  // namespace warren
