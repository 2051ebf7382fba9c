#include "play/name_dialog.hpp"

#include "play/results.hpp"
#include "shell/page.hpp"
#include "warren/base/strings.hpp"

namespace warren {
namespace {

class NameDialog final : public Screen {
public:
    explicit NameDialog(Stage& owner)
        : Screen(owner), name_(owner.settings().player_name.value_or("")) {}

    void draw() override {
        Painter& painter = stage().painter();
        Rect room = draw_dialog(painter, "name.title"_text, {480, 190});
        painter.paragraph(room.cut_top(62), "name.explanation"_text,
                          {.size = 15, .colour = painter.palette().soft_ink});
        controls().field(room.cut_top(button_height + 4), "name.label"_text, name_,
                         [this](std::string typed) { name_ = std::move(typed); });
        controls().prefer_last();
        controls().button(
            room.cut_bottom(button_height).cut_right(160), "page.ok"_text, [this] { back(); },
            Emphasis::primary);
    }

    /// However it closes, the question has been asked.
    void closed() override { name_player(stage(), std::string(trimmed(name_))); }

    bool is_dialog() const override { return true; }

private:
    std::string name_;
};

}  // namespace

void ask_player_name(Stage& stage) {
    stage.open<NameDialog>();
}

}  // namespace warren
