#include "menus/menus.hpp"

namespace warren {
namespace {

/// Waits for a key that is free, and says what any other key is for.
class KeyDialog final : public Screen {
public:
    KeyDialog(Ui& owner, Preferences& preferences, const Binding& binding)
        : Screen(owner), preferences_(preferences), binding_(binding) {}

    void lay_out(Layout& layout) override {
        Rect room = add_dialog(layout, binding_.label, {480, 150});
        layout.text(room.cut_top(28), "bindings.press"_text, {.size = 18});
        room.cut_top(8);
        layout.paragraph(room.cut_top(56), refusal_,
                         {16, true, Align::left, layout.palette().warning}, Role::alert);
        layout.button(room.cut_bottom(button_height).cut_right(160), "page.cancel"_text,
                      [this] { back(); });
    }

    bool key(const KeyPress& press) override {
        if (press.key.name == KeyName::escape || is_pad_button(press.key.name)) return false;
        if (press.repeat || press.control) return true;
        const auto choices = ui().keys().rebound(binding_, press.key);
        if (choices) {
            preferences_.change([&](Settings& settings) { settings.keys = *choices; });
            back();
        } else {
            refusal_ = choices.error();
        }
        return true;
    }

    bool is_dialog() const override { return true; }

private:
    Preferences& preferences_;
    Binding binding_;
    Message refusal_;
};

class KeyBindingsScreen final : public Screen {
public:
    KeyBindingsScreen(Ui& owner, Preferences& preferences)
        : Screen(owner), preferences_(preferences) {}

    void lay_out(Layout& layout) override {
        constexpr int rows = 8;
        constexpr int pitch = 54;
        Rect room = add_page(layout, *this, "settings.keys"_text);
        const std::vector<Binding>& bindings = ui().keys().bindings();
        for (int index = 0; index < std::ssize(bindings); ++index) {
            const Rect row{room.x, room.y + index % rows * pitch, room.width, pitch - 8};
            add_binding(layout, row.column(index / rows, 2, 20), bindings[index]);
            if (index == 0) layout.prefer_last();
        }

        Rect foot = room.cut_bottom(button_height);
        Action reset;
        if (!preferences_.settings().keys.empty()) {
            reset = [this] {
                preferences_.change([](Settings& settings) { settings.keys.clear(); });
            };
        }
        layout.button(foot.cut_right(220), "bindings.reset"_text, reset);
        foot.cut_right(20);
        layout.paragraph(foot, "bindings.note"_text, soft_text(layout, 15));
    }

private:
    void add_binding(Layout& layout, Rect area, const Binding& binding) {
        layout.tile(area, binding.label,
                    [this, binding] { ui().open<KeyDialog>(preferences_, binding); });
        const Rect value = area.inset(5).cut_right(170);
        layout.rounded(value, 10, layout.palette().paper);
        layout.text(value.inset(6, 0), Message::verbatim(ui().keys().label_of(binding.key)),
                    {17, true, Align::centre});
        layout.text({area.x + 14, area.y, value.x - area.x - 20, area.height}, binding.label);
    }

    Preferences& preferences_;
};

}  // namespace

void open_key_bindings(Ui& ui, Preferences& preferences) {
    ui.open_once<KeyBindingsScreen>(preferences);
}

}  // namespace warren
