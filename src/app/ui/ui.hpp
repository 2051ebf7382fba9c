#pragma once

#include <algorithm>
#include <chrono>
#include <memory>
#include <utility>
#include <vector>

#include "input/keymap.hpp"
#include "ui/screen.hpp"
#include "ui/toasts.hpp"

namespace warren {

/// The stack of screens, and what any of them may use: the time, the painter, the keys, toasts and
/// sounds. It knows nothing of games, files or the profile.
class Ui {
public:
    Ui(Host& host, const Resize& window);

    Painter& painter() { return painter_; }
    const Keymap& keys() const { return keys_; }
    void set_keys(const Keymap::Choices& choices) { keys_ = Keymap(host_, choices); }
    Toasts& toasts() { return toasts_; }
    std::chrono::milliseconds patience() const { return host_.patience(); }

    Millis now() const { return now_; }
    void set_time(Millis time) { now_ = std::max(now_, time); }

    /// The game's screen lies at the bottom. Showing a new one closes all above it.
    void show_game(std::shared_ptr<Screen> screen);
    const std::vector<std::shared_ptr<Screen>>& screens() const { return screens_; }
    Screen& top() const { return *screens_.back(); }
    /// Differs whenever another screen is on top.
    int top_serial() const { return top_serial_; }
    bool game_is_held() const;

    template <typename Kind, typename... Arguments>
    void open(Arguments&&... arguments) {
        push(std::make_shared<Kind>(*this, std::forward<Arguments>(arguments)...));
    }
    /// Goes back to a screen of that kind, unless that would close one that holds the game.
    template <typename Kind>
    bool return_to() {
        for (std::size_t index = screens_.size(); index-- > 0;) {
            if (dynamic_cast<const Kind*>(screens_[index].get()) != nullptr) {
                close_from(index + 1);
                return true;
            }
            if (screens_[index]->holds_game()) break;
        }
        return false;
    }
    template <typename Kind, typename... Arguments>
    void open_once(Arguments&&... arguments) {
        if (!return_to<Kind>()) open<Kind>(std::forward<Arguments>(arguments)...);
    }
    /// Closes those above it too. A closed screen lives on until the event is over.
    void close(const Screen& screen);
    void close_to_game() { close_from(1); }

    /// Runs once the screen that asks has returned, so it may close that screen.
    void later(Action action) { deferred_.push_back(std::move(action)); }
    void run_deferred();

    void tell(const Message& message);
    void sound(Effect effect) { host_.speaker().play_effect(effect); }

    void redraw() { damage_ = {painter_.viewport().pixels()}; }
    void redraw(Rect units);
    const std::vector<Rect>& damage() const { return damage_; }
    std::vector<Rect> take_damage() { return std::exchange(damage_, {}); }

private:
    void push(std::shared_ptr<Screen> screen);
    void close_from(std::size_t index);

    Host& host_;
    Painter painter_;
    Keymap keys_;
    Toasts toasts_;
    Millis now_ = 0;
    std::vector<Rect> damage_;
    int top_serial_ = 0;
    std::vector<Action> deferred_;
    std::vector<std::shared_ptr<Screen>> screens_;
};

}  // namespace warren
