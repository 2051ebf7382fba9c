#include "shell/stage.hpp"

#include "shell/page.hpp"

namespace warren {
namespace {

/// Stands in for the game until there is one.
class EmptyGarden final : public Screen {
public:
    using Screen::Screen;
    void draw() override { draw_backdrop(stage().painter()); }
};

}  // namespace

void Screen::back() {
    stage_.close(*this);
}

Stage::Stage(Host& host, Profile& profile, const Resize& window, const Launch& launch)
    : host_(host),
      profile_(profile),
      painter_(host.canvas(), window),
      session_(profile),
      record_path_(launch.record_path),
      launch_language_(launch.language),
      screens_{std::make_shared<EmptyGarden>(*this)} {
    apply_settings();
}

void Stage::change_settings(const std::function<void(Settings&)>& change) {
    Settings changed = settings();
    change(changed);
    if (changed.language != settings().language) launch_language_.reset();
    profile_.save_settings(std::move(changed));
    apply_settings();
}

void Stage::apply_settings() {
    const SystemPreferences system = host_.preferences();
    const Settings& chosen = settings();
    painter_.set_appearance({
        launch_language_.value_or(chosen.language.value_or(system.language)),
        chosen.theme.value_or(system.high_contrast ? Theme::high_contrast : Theme::garden),
        chosen.reduced_motion.value_or(system.reduced_motion),
    });
    keymap_ = Keymap(chosen.keys);
    const bool silent = chosen.muted || !focused_;
    host_.speaker().set_volumes(silent ? 0 : chosen.music_volume,
                                silent ? 0 : chosen.effects_volume);
    redraw();
}

void Stage::set_focused(bool focused) {
    focused_ = focused;
    apply_settings();
}

void Stage::show_game(std::shared_ptr<Screen> screen) {
    close_from(0);
    screens_.push_back(std::move(screen));
}

bool Stage::game_is_held() const {
    return std::any_of(screens_.begin(), screens_.end(),
                       [](const auto& screen) { return screen->holds_game(); });
}

void Stage::push(std::shared_ptr<Screen> screen) {
    top().suspend();
    screens_.push_back(std::move(screen));
    redraw();
}

void Stage::close(const Screen& screen) {
    for (std::size_t index = 1; index < screens_.size(); ++index) {
        if (screens_[index].get() == &screen) close_from(index);
    }
}

void Stage::close_to_game() {
    close_from(1);
}

void Stage::close_from(std::size_t index) {
    for (; screens_.size() > index; screens_.pop_back()) screens_.back()->closed();
    redraw();
}

void Stage::run_deferred() {
    const auto kept_alive = screens_;
    for (const Action& action : std::exchange(deferred_, {})) action();
}

void Stage::tell(const Message& message) {
    toasts_.add(message, now_);
    redraw();
}

void Stage::redraw(Rect units) {
    const Rect pixels = painter_.viewport().to_pixels(units);
    if (damage_.empty()) {
        damage_ = pixels;
    } else if (damage_ != pixels) {
        redraw();
    }
}

void Stage::save_game_when_due() {
    constexpr Millis saving_delay = 600;
    if (!session_.unsaved()) {
        save_due_.reset();
    } else if (!save_due_) {
        save_due_ = now_ + saving_delay;
    } else if (now_ >= *save_due_) {
        profile_.save_games(session_.take_games_to_save());
        save_due_.reset();
    }
}

Status Stage::record_replay() {
    if (record_path_.empty() || !session_.has_game()) return {};
    return replace_file(host_.files(), record_path_, write_replay(session_.last_played()));
}

}  // namespace warren
