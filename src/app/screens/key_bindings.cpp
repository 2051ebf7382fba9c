#include "screens/parts.hpp"

namespace warren {
namespace {

/// Waits for a key that is free, and says what any other key is for.
class KeyDialog final : public Screen {
public:
    KeyDialog(Stage& owner, const Binding& binding) : Screen(owner), binding_(binding) {}

    void draw() override {
        Painter& painter = stage().painter();
        Rect room = draw_dialog(painter, binding_.label, {480, 150});
        painter.text(room.cut_top(28), "bindings.press"_text, {.size = 18});
        room.cut_top(8);
        painter.paragraph(room.cut_top(56), refusal_,
                          {16, true, Align::left, painter.palette().warning});
        controls().button(room.cut_bottom(button_height).cut_right(160), "page.cancel"_text,
                          [this] { back(); });
    }

    bool key(const KeyPress& press) override {
        if (press.key.name == KeyName::escape || is_pad_button(press.key.name)) return false;
        if (press.repeat || press.control) return true;
        const auto choices = stage().keymap().rebound(binding_, press.key, stage().host());
        if (choices) {
            stage().change_settings([&](Settings& settings) { settings.keys = *choices; });
            back();
        } else {
            refusal_ = choices.error();
        }
        return true;
    }

    bool is_dialog() const override { return true; }

private:
    Binding binding_;
    Message refusal_;
};

class KeyBindingsScreen final : public Screen {
public:
    using Screen::Screen;

    void draw() override {
        constexpr int rows = 8;
        constexpr int pitch = 54;
        Painter& painter = stage().painter();
        Rect room = draw_page(stage(), *this, "settings.keys"_text);
        const std::vector<Binding>& bindings = stage().keymap().bindings();
        for (int index = 0; index < std::ssize(bindings); ++index) {
            const Rect row{room.x, room.y + index % rows * pitch, room.width, pitch - 8};
            draw_binding(row.column(index / rows, 2, 20), bindings[index]);
            if (index == 0) controls().prefer_last();
        }

        Rect foot = room.cut_bottom(button_height);
        Action reset;
        if (!stage().settings().keys.empty()) {
            reset = [this] {
                stage().change_settings([](Settings& settings) { settings.keys.clear(); });
            };
        }
        controls().button(foot.cut_right(220), "bindings.reset"_text, reset);
        foot.cut_right(20);
        painter.paragraph(foot, "bindings.note"_text, soft_text(painter, 15));
    }

private:
    void draw_binding(Rect area, const Binding& binding) {
        Painter& painter = stage().painter();
        controls().tile(area, [this, binding] { stage().open<KeyDialog>(binding); });
        const Rect value = area.inset(5).cut_right(170);
        painter.rounded(value, 10, painter.palette().paper);
        painter.text(value.inset(6, 0), Message::verbatim(label_of(binding.key, stage().host())),
                     {17, true, Align::centre});
        painter.text({area.x + 14, area.y, value.x - area.x - 20, area.height}, binding.label);
    }
};

}  // namespace

void open_key_bindings(Stage& stage) {
    open_once<KeyBindingsScreen>(stage);
}

}  // namespace warren
