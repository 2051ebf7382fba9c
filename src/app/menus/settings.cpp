#include "menus/menus.hpp"
#include "play/captions.hpp"
#include "warren/base/strings.hpp"

namespace warren {
namespace {

template <typename Value>
struct SettingOption {
    Value value;
    TextId caption;
};

template <typename Value>
using SettingOptions = std::initializer_list<SettingOption<std::type_identity_t<Value>>>;

Scene without_trail(Scene scene) {
    scene.marks.clear();
    return scene;
}

class SettingsScreen final : public Screen {
public:
    SettingsScreen(Ui& owner, Session& session, Preferences& preferences, const Scene& sample)
        : Screen(owner),
          session_(session),
          preferences_(preferences),
          name_(preferences.settings().player_name.value_or("")),
          trodden_(sample),
          untrodden_(without_trail(sample)) {}

    void lay_out(Layout& layout) override {
        rows_ = add_page(layout, *this, "command.settings"_text);
        add_notes(layout, rows_.cut_right(280));
        rows_.cut_right(28);

        add_difficulty_stepper(layout, next_row(), preferences_);
        layout.prefer_last();
        add_volume(layout, "settings.music"_text, &Settings::music_volume);
        add_volume(layout, "settings.effects"_text, &Settings::effects_volume);
        add_looks(layout);
        layout.field(next_row(), "name.label"_text, name_,
                     [this](std::string typed) { rename(std::move(typed)); });
        layout.button(next_row(), "settings.keys"_text,
                      [this] { open_key_bindings(ui(), preferences_); });
    }

    void suspend() override { sign_records(); }
    void closed() override { sign_records(); }

private:
    Rect next_row() { return rows_.cut_top(50).cut_top(42); }

    void add_looks(Layout& layout) {
        constexpr TextId follow = "settings.follow"_text;
        add_choice(layout, "settings.language"_text, &Settings::language,
                   {{std::nullopt, follow},
                    {Language::english, "settings.english"_text},
                    {Language::chinese, "settings.chinese"_text}});
        add_choice(layout, "settings.theme"_text, &Settings::theme,
                   {{std::nullopt, follow},
                    {Theme::garden, "settings.garden"_text},
                    {Theme::night, "settings.night"_text},
                    {Theme::high_contrast, "settings.high_contrast"_text}});
        add_choice(
            layout, "settings.reduced_motion"_text, &Settings::reduced_motion,
            {{std::nullopt, follow}, {true, "settings.on"_text}, {false, "settings.off"_text}});
        add_choice(layout, "settings.trail"_text, &Settings::trail,
                   {{true, "settings.on"_text}, {false, "settings.off"_text}});
        add_choice(layout, "settings.minimap"_text, &Settings::minimap,
                   {{MinimapStyle::whole, "settings.whole"_text},
                    {MinimapStyle::explored, "settings.explored"_text},
                    {MinimapStyle::off, "settings.off"_text}});
    }

    template <typename Value>
    void add_choice(Layout& layout, TextId label, Value Settings::*setting,
                    SettingOptions<Value> listed) {
        const std::vector<SettingOption<Value>> options(listed);
        std::size_t chosen = 0;
        while (options[chosen].value != preferences_.settings().*setting) ++chosen;
        layout.stepper(next_row(), label, options[chosen].caption, [=, this](int by) {
            preferences_.change([&](Settings& settings) {
                settings.*setting = options[cycled(chosen, by, options.size())].value;
            });
        });
    }

    void add_volume(Layout& layout, TextId label, int Settings::*volume) {
        const Message percent("settings.percent"_text, preferences_.settings().*volume);
        layout.stepper(
            next_row(), label,
            preferences_.settings().muted ? Message("settings.muted"_text, percent) : percent,
            [this, volume](int by) {
                preferences_.change([&](Settings& settings) {
                    settings.*volume = std::clamp(settings.*volume + 10 * by, 0, 100);
                    settings.muted = false;
                });
            });
    }

    void add_notes(Layout& layout, Rect area) {
        layout.vignette(area.cut_top(200), (preferences_.settings().trail ? trodden_ : untrodden_));
        area.cut_top(16);
        layout.paragraph(area, "settings.notes"_text, soft_text(layout, 15));
    }

    void rename(std::string typed) {
        name_ = std::move(typed);
        renamed_ = true;
        preferences_.change([&](Settings& settings) { settings.player_name = trimmed(name_); });
    }

    /// Waits for the whole name, since a record that has one keeps it.
    void sign_records() {
        if (std::exchange(renamed_, false)) session_.sign_records();
    }

    Session& session_;
    Preferences& preferences_;
    std::string name_;
    bool renamed_ = false;
    Rect rows_;  ///< What is left of the list while it is drawn.
    Vignette trodden_;
    Vignette untrodden_;
};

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
        constexpr int rows = 9;
        constexpr int pitch = 48;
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

void open_settings(Ui& ui, Session& session, Preferences& preferences, const Scene& sample) {
    ui.open_once<SettingsScreen>(session, preferences, sample);
}

void add_difficulty_stepper(Layout& layout, Rect area, Preferences& preferences) {
    layout.stepper(area, "settings.difficulty"_text, caption_of(preferences.settings().difficulty),
                   [&preferences](int by) {
                       preferences.change([by](Settings& chosen) {
                           chosen.difficulty =
                               cycled(chosen.difficulty, by, difficulty_names.size());
                       });
                   });
}

void open_key_bindings(Ui& ui, Preferences& preferences) {
    ui.open_once<KeyBindingsScreen>(preferences);
}

}  // namespace warren
