#include "play/ending.hpp"

#include "ui/page.hpp"
#include "warren/base/strings.hpp"

namespace warren {
namespace {

class NameDialog final : public Screen {
public:
    NameDialog(Ui& owner, Preferences& preferences, Session& session)
        : Screen(owner),
          preferences_(preferences),
          session_(session),
          name_(preferences.settings().player_name.value_or("")) {}

    void lay_out(Layout& layout) override {
        Rect room = add_dialog(layout, "name.title"_text, {480, 190});
        layout.paragraph(room.cut_top(62), "name.explanation"_text,
                         {.size = 15, .colour = layout.palette().soft_ink});
        layout.field(room.cut_top(button_height + 4), "name.label"_text, name_,
                     [this](std::string typed) { name_ = std::move(typed); });
        layout.prefer_last();
        layout.button(
            room.cut_bottom(button_height).cut_right(160), "page.ok"_text, [this] { back(); },
            Emphasis::primary);
    }

    /// However it closes, the question has been asked.
    void closed() override {
        preferences_.change([this](Settings& settings) { settings.player_name = trimmed(name_); });
        session_.sign_records();
    }

    bool is_dialog() const override { return true; }

private:
    Preferences& preferences_;
    Session& session_;
    std::string name_;
};

}  // namespace

void ask_player_name(Ui& ui, Preferences& preferences, Session& session) {
    ui.open<NameDialog>(preferences, session);
}

}  // namespace warren
