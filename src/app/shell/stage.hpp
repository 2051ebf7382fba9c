#pragma once

#include <memory>
#include <string>
#include <vector>

#include "drawing/painter.hpp"
#include "input/keymap.hpp"
#include "shell/screen.hpp"
#include "shell/session.hpp"
#include "shell/toasts.hpp"
#include "warren/app/app.hpp"
#include "warren/store/profile.hpp"

namespace warren {

struct MapWork;

/// What every screen shares: the time, the settings, the game in play and the other screens.
class Stage {
public:
    Stage(Host& host, Profile& profile, const Resize& window, const Launch& launch);

    Host& host() { return host_; }
    Profile& profile() { return profile_; }
    Painter& painter() { return painter_; }
    Session& session() { return session_; }
    const Keymap& keymap() const { return keymap_; }
    Toasts& toasts() { return toasts_; }

    /// What the editor last worked on, if anything.
    std::shared_ptr<MapWork>& map_work() { return map_work_; }

    Millis now() const { return now_; }
    void set_time(Millis time) { now_ = std::max(now_, time); }

    const Settings& settings() const { return profile_.settings(); }

    /// Takes effect at once, and is saved.
    void change_settings(const std::function<void(Settings&)>& change);
    void apply_settings();
    void set_focused(bool focused);

    /// The key of an order, as this keyboard labels it; empty if it has none.
    std::string key_label(Order order) { return keymap_.label(order, host_); }

    /// The game's screen lies at the bottom. Showing a new one closes all above it.
    void show_game(std::shared_ptr<Screen> screen);
    const std::vector<std::shared_ptr<Screen>>& screens() const { return screens_; }
    Screen& top() const { return *screens_.back(); }
    bool game_is_held() const;

    template <typename Kind, typename... Arguments>
    void open(Arguments&&... arguments) {
        push(std::make_shared<Kind>(*this, std::forward<Arguments>(arguments)...));
    }

    /// Closes those above it too. A closed screen lives on until the event is over.
    void close(const Screen& screen);
    void close_to_game();

    /// Runs once the screen that asks has returned, so it may close that screen.
    void later(Action action) { deferred_.push_back(std::move(action)); }
    void run_deferred();

    void tell(const Message& message);
    void sound(Effect effect) { host_.speaker().play_effect(effect); }

    void redraw() { damage_ = painter_.viewport().pixels(); }
    void redraw(Rect units);
    Rect take_damage() { return std::exchange(damage_, {}); }

    /// Hands the game to the profile once it has been unsaved for a moment.
    void save_game_when_due();
    std::optional<Millis> save_due() const { return save_due_; }

    /// Writes the game in play where --record asked, if it did.
    Status record_replay();

private:
    void push(std::shared_ptr<Screen> screen);
    void close_from(std::size_t index);

    Host& host_;
    Profile& profile_;
    Painter painter_;
    Session session_;
    std::shared_ptr<MapWork> map_work_;
    Keymap keymap_;
    Toasts toasts_;
    std::string record_path_;
    std::optional<Language> launch_language_;
    Millis now_ = 0;
    bool focused_ = true;
    Rect damage_;
    std::optional<Millis> save_due_;
    std::vector<Action> deferred_;
    std::vector<std::shared_ptr<Screen>> screens_;
};

}  // namespace warren
