#include "play/results.hpp"
#include "screens/parts.hpp"
#include "screens/scenes.hpp"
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
    explicit SettingsScreen(Stage& owner)
        : Screen(owner), name_(owner.settings().player_name.value_or("")) {}

    void draw() override {
        rows_ = draw_page(stage(), *this, "command.settings"_text);
        draw_notes(rows_.cut_right(280));
        rows_.cut_right(28);

        draw_difficulty_stepper(stage(), controls(), next_row());
        controls().prefer_last();
        draw_volume("settings.music"_text, &Settings::music_volume);
        draw_volume("settings.effects"_text, &Settings::effects_volume);
        draw_looks();
        controls().field(next_row(), "name.label"_text, name_,
                         [this](std::string typed) { rename(std::move(typed)); });
        controls().button(next_row(), "settings.keys"_text, [this] { open_key_bindings(stage()); });
    }

    void suspend() override { sign_records(); }
    void closed() override { sign_records(); }

private:
    Rect next_row() { return rows_.cut_top(50).cut_top(42); }

    void draw_looks() {
        constexpr TextId follow = "settings.follow"_text;
        draw_choice("settings.language"_text, &Settings::language,
                    {{std::nullopt, follow},
                     {Language::english, "settings.english"_text},
                     {Language::chinese, "settings.chinese"_text}});
        draw_choice("settings.theme"_text, &Settings::theme,
                    {{std::nullopt, follow},
                     {Theme::garden, "settings.garden"_text},
                     {Theme::night, "settings.night"_text},
                     {Theme::high_contrast, "settings.high_contrast"_text}});
        draw_choice(
            "settings.reduced_motion"_text, &Settings::reduced_motion,
            {{std::nullopt, follow}, {true, "settings.on"_text}, {false, "settings.off"_text}});
        draw_choice("settings.trail"_text, &Settings::trail,
                    {{true, "settings.on"_text}, {false, "settings.off"_text}});
        draw_choice("settings.minimap"_text, &Settings::minimap,
                    {{MinimapStyle::whole, "settings.whole"_text},
                     {MinimapStyle::explored, "settings.explored"_text},
                     {MinimapStyle::off, "settings.off"_text}});
    }

    template <typename Value>
    void draw_choice(TextId label, Value Settings::*setting, SettingOptions<Value> listed) {
        const std::vector<SettingOption<Value>> options(listed);
        std::size_t chosen = 0;
        while (options[chosen].value != stage().settings().*setting) ++chosen;
        controls().stepper(next_row(), label, options[chosen].caption, [=, this](int by) {
            stage().change_settings([&](Settings& settings) {
                settings.*setting = options[cycled(chosen, by, options.size())].value;
            });
        });
    }

    void draw_volume(TextId label, int Settings::*volume) {
        const Message percent("settings.percent"_text, stage().settings().*volume);
        controls().stepper(
            next_row(), label,
            stage().settings().muted ? Message("settings.muted"_text, percent) : percent,
            [this, volume](int by) {
                stage().change_settings([&](Settings& settings) {
                    settings.*volume = std::clamp(settings.*volume + 10 * by, 0, 100);
                    settings.muted = false;
                });
            });
    }

    void draw_notes(Rect area) {
        Painter& painter = stage().painter();
        (stage().settings().trail ? trodden_ : untrodden_).cover(painter, area.cut_top(200));
        area.cut_top(16);
        painter.paragraph(area, "settings.notes"_text, soft_text(painter, 15));
    }

    void rename(std::string typed) {
        name_ = std::move(typed);
        renamed_ = true;
        stage().change_settings([&](Settings& settings) { settings.player_name = trimmed(name_); });
    }

    /// Waits for the whole name, since a record that has one keeps it.
    void sign_records() {
        if (std::exchange(renamed_, false)) name_player(stage(), std::string(trimmed(name_)));
    }

    std::string name_;
    bool renamed_ = false;
    Rect rows_;  ///< What is left of the list while it is drawn.
    Vignette trodden_{mode_scene(Mode::maze)};
    Vignette untrodden_{without_trail(mode_scene(Mode::maze))};
};

}  // namespace

void open_settings(Stage& stage) {
    open_once<SettingsScreen>(stage);
}

}  // namespace warren
