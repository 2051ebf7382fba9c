#include "session/preferences.hpp"

#include <algorithm>

namespace warren {

Preferences::Preferences(Ui& ui, Host& host, Profile& profile,
                         std::optional<Language> launch_language)
    : ui_(ui), host_(host), profile_(profile), launch_language_(launch_language) {
    apply();
}

void Preferences::change(const std::function<void(Settings&)>& edit) {
    Settings changed = settings();
    edit(changed);
    if (changed.language != settings().language) launch_language_.reset();
    profile_.save_settings(std::move(changed));
    apply();
}

void Preferences::remember_file(const std::string& path) {
    constexpr std::size_t most_remembered = 9;
    change([&](Settings& chosen) {
        std::vector<std::string>& recent = chosen.recent_files;
        std::erase(recent, path);
        recent.insert(recent.begin(), path);
        recent.resize(std::min(recent.size(), most_remembered));
    });
}

void Preferences::apply() {
    const SystemPreferences system = host_.preferences();
    const Settings& chosen = settings();
    ui_.painter().set_appearance({
        launch_language_.value_or(chosen.language.value_or(system.language)),
        chosen.theme.value_or(system.high_contrast ? Theme::high_contrast : Theme::garden),
        chosen.reduced_motion.value_or(system.reduced_motion),
        chosen.trail,
        chosen.minimap,
    });
    ui_.set_keys(chosen.keys);
    const bool silent = chosen.muted || !focused_;
    host_.speaker().set_volumes(silent ? 0 : chosen.music_volume,
                                silent ? 0 : chosen.effects_volume);
    ui_.redraw();
}

void Preferences::set_focused(bool focused) {
    focused_ = focused;
    apply();
}

}  // namespace warren
