#pragma once

#include "custom/custom_form.hpp"
#include "play/game_starter.hpp"
#include "ui/map_view.hpp"

namespace warren {

/// Asks for a maze of any size and kind, to play or to watch being made.
class CustomDialog final : public Screen {
public:
    CustomDialog(Ui& owner, const Setup& playing, GameStarter& starter, Action turn_page);

    void lay_out(Layout& layout) override;
    void settle() override;
    bool is_dialog() const override { return true; }

private:
    void add_fields(Layout& layout, Rect room);
    void add_preview(Layout& layout, Rect room);
    void add_buttons(Layout& layout, Rect row);
    void reseed();

    GameStarter& starter_;
    Action turn_page_;
    CustomForm form_;
    Result<Setup> setup_;
    MapView view_;
    Blueprint previewed_;
    Grid preview_;  ///< Of the last sound form, so that it holds still while a number is typed.
    bool preview_is_sample_ = false;
};

}  // namespace warren
