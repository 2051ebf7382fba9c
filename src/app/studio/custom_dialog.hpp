#pragma once

#include "shell/stage.hpp"
#include "studio/custom_form.hpp"
#include "studio/map_view.hpp"

namespace warren {

/// Asks for a maze of any size and kind, to play or to watch being made.
class CustomDialog final : public Screen {
public:
    explicit CustomDialog(Stage& owner);

    void draw() override;
    void settle() override;
    bool is_dialog() const override { return true; }

private:
    void draw_fields(Rect room);
    void draw_algorithms(Rect room);
    void draw_preview(Rect room);
    void draw_buttons(Rect row);
    void reseed();

    CustomForm form_;
    Result<Setup> setup_;
    MapView view_;
    Blueprint previewed_;
    Grid preview_;  ///< Of the last sound form, so that it holds still while a number is typed.
    bool preview_is_sample_ = false;
};

}  // namespace warren
