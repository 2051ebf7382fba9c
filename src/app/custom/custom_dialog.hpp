#pragma once

#include <string>

#include "custom/custom_page.hpp"
#include "ui/map_view.hpp"
#include "warren/rules/setup.hpp"

namespace warren {

/// The next odd side that way, in strides that grow with the size.
int stepped_side(int side, int by);

/// What has been typed and chosen in the Custom dialog.
struct CustomForm {
    std::string width = "31";
    std::string height = "21";
    std::string seed;
    std::string loops = "0";
    Algorithm algorithm = Algorithm::backtracker;
    bool cat = false;

    /// The game that it describes, or the first thing that is wrong with it.
    Result<Setup> setup() const;
};

/// Asks for a maze of any size and kind, to play or to watch being made.
class CustomDialog final : public CustomPage {
public:
    CustomDialog(Ui& owner, const Setup& playing, GameStarter& starter, Exits exits);

    void lay_out(Layout& layout) override;
    void settle() override;

private:
    void add_fields(Layout& layout, Rect room);
    void add_preview(Layout& layout, Rect room);

    CustomForm form_;
    MapView view_;
    Blueprint previewed_;
    Grid preview_;  ///< Of the last sound form, so that it holds still while a number is typed.
    bool preview_is_sample_ = false;
};

}  // namespace warren
