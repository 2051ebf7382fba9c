#pragma once

#include <functional>
#include <optional>
#include <string>

#include "ui/ui.hpp"
#include "warren/store/profile.hpp"

namespace warren {

/// The player's settings, put into effect, with Windows' own where the player has not chosen.
class Preferences {
public:
    /// The language given at launch holds until the player picks another.
    Preferences(Ui& ui, Host& host, Profile& profile, std::optional<Language> launch_language);

    const Settings& settings() const { return profile_.settings(); }
    /// Takes effect at once, and is saved.
    void change(const std::function<void(Settings&)>& edit);
    /// Puts it first among the recent files.
    void remember_file(const std::string& path);

    void apply();
    void set_focused(bool focused);

private:
    Ui& ui_;
    Host& host_;
    Profile& profile_;
    std::optional<Language> launch_language_;
    bool focused_ = true;
};

}  // namespace warren
