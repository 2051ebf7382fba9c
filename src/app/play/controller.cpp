#include "play/controller.hpp"
#include "ui/jobs.hpp"
#include "ui/question.hpp"

namespace warren {
namespace {

constexpr Millis repeat_delay = 180;
constexpr Millis countdown_step = 500;
constexpr int countdown_steps = 3;

/// A longer silence is a stall or sleep, not a late frame, and nobody saw what it would replay.
Millis longest_gap(std::optional<Millis> beat_ms) {
    return beat_ms ? std::clamp<Millis>(5 * *beat_ms, 300, 700) : 3000;
}

}  // namespace

Controller::Controller(const Parts& parts)
    : ui_(parts.ui),
      session_(parts.session),
      settings_(parts.settings),
      rules_(session_.game().rules()),
      phase_(rules_.leisurely ? Phase::running : Phase::paused) {
    if (session_.game().moves().empty()) phase_ = Phase::ready;
}

bool Controller::clock_runs() const {
    return !rules_.leisurely && (phase() == Phase::running || phase() == Phase::counting_down);
}

Phase Controller::phase() const {
    if (session_.game().outcome() != Outcome::playing) return Phase::over;
    return phase_;
}

std::optional<int> Controller::countdown() const {
    const Millis steps_left = (countdown_end_ - ui_.now() - 1) / countdown_step + 1;
    if (phase() != Phase::counting_down || steps_left > countdown_steps) return std::nullopt;
    return static_cast<int>(steps_left);
}

void Controller::press(Key key, Steering steering, bool shift) {
    // A run ends at the fork; a repeat would carry the rabbit past it.
    if (!shift || timed()) held_.press(key, steering.direction, ui_.now());
    next_repeat_ = ui_.now() + repeat_delay;
    drag_.reset();
    if (timed() && phase() == Phase::paused) return;
    start_if_waiting();
    steer(steering, shift);
}

void Controller::grab(Spot spot) {
    if (phase() == Phase::over) return;
    drag_.emplace(spot);
    click_is_owed_ = takes_hold_at(spot);
    if (!click_is_owed_) click(spot);
}

void Controller::drag_to(Spot spot) {
    if (!drag_) return;
    for (const Spot on_the_way : drag_->move_to(spot)) {
        if (phase() != Phase::over) lead(on_the_way);
    }
}

void Controller::let_go() {
    const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
    if (drag && !drag->has_moved() && click_is_owed_ && phase() != Phase::over) click(drag->last());
}

void Controller::start_if_waiting() {
    if (phase() == Phase::ready || phase() == Phase::paused) start();
}

void Controller::run() {
    if (phase() != Phase::running) run_from(ui_.now());
}

void Controller::run_from(Millis time) {
    phase_ = Phase::running;
    counted_until_ = time;
    beat_end_ = time + beat_ms();
}

void Controller::count_down(Millis delay) {
    phase_ = Phase::counting_down;
    counted_until_ = ui_.now();
    countdown_end_ = ui_.now() + delay + countdown_steps * countdown_step;
}

void Controller::advance() {
    const Millis now = ui_.now();
    if (!clock_runs()) return;
    if (now - counted_until_ > longest_gap(timed() ? std::optional(beat_ms()) : std::nullopt)) {
        suspend();
        ui_.redraw();
        return;
    }
    if (phase() == Phase::counting_down && now >= countdown_end_) run_from(countdown_end_);
    if (phase() == Phase::running) {
        session_.add_time(now - counted_until_);
        if (timed()) run_beats();
    }
    counted_until_ = now;
}

void Controller::run_beats() {
    while (phase() == Phase::running && beat_end_ <= ui_.now()) {
        end_beat(beat_end_);
        beat_end_ += beat_ms();
    }
}

void Controller::repeat_held_keys() {
    const Millis now = ui_.now();
    if (phase() != Phase::running || !held_.since()) return;
    if (timed()) {
        during_beat();
    } else if (now >= next_repeat_) {
        // Steady if a frame is a little late, and no burst if it is very late.
        next_repeat_ = std::max(next_repeat_ + repeat_ms(), now + repeat_ms() / 2);
        step_held(now);
    }
}

std::optional<Millis> Controller::next_tick() const {
    const Millis now = ui_.now();
    if (phase() == Phase::counting_down) return now;
    if (phase() != Phase::running) return std::nullopt;
    if (timed()) return now;
    if (rules_.leisurely) return held_.since() ? std::optional(next_repeat_) : std::nullopt;
    const Millis next_second = now + 1000 - session_.stats().elapsed_ms % 1000;
    return held_.since() ? std::min(next_repeat_, next_second) : next_second;
}

void Controller::suspend() {
    drag_.reset();
    held_.clear();
    drop_kept_keys();
    if (!clock_runs()) return;
    phase_ = Phase::paused;
    session_.change_stats();
}

void Controller::hold() {
    drag_.reset();
    if (!timed()) return run();
    held_.clear();
    drop_kept_keys();
    phase_ = Phase::ready;
}

Action Controller::pause_action() {
    if (rules_.leisurely || phase() == Phase::over) return {};
    if (phase() == Phase::ready || phase() == Phase::paused) return start_action();
    return [this] { suspend(); };
}

Action Controller::start_action() {
    if (rules_.leisurely || (phase() != Phase::ready && phase() != Phase::paused)) return {};
    return [this] { timed() && phase() == Phase::paused ? count_down(0) : start(); };
}

void Controller::count_hint() {
    hold();
    session_.count_hint();
    ui_.sound(Effect::hint);
}

void Controller::search_for_hint(std::function<void(const std::vector<Move>&)> show,
                                 Action after_going_back) {
    struct Advice {
        Proof proof;
        std::optional<std::size_t> moves_kept;
    };
    hold();
    run_job(
        ui_, "job.thinking"_text,
        [game = std::shared_ptr<const Game>(session_.game().clone())](Progress& progress) {
            Advice advice{game->prove(progress)};
            if (advice.proof.winnable == Winnable::no)
                advice.moves_kept = game->last_winnable(progress);
            return advice;
        },
        [this, show = std::move(show), then = std::move(after_going_back)](const Advice& advice) {
            if (advice.proof.winnable == Winnable::not_proven)
                return ui_.tell("hint.not_proven"_text);
            count_hint();
            if (advice.proof.winnable == Winnable::yes) return show(advice.proof.moves);
            offer_rewind(advice.moves_kept, then);
        });
}

void Controller::offer_rewind(std::optional<std::size_t> moves_kept, const Action& then) {
    if (!moves_kept) return report(ui_, "hint.no_way"_text, "hint.never_winnable"_text);
    const Action rewind = [this, moves_kept, then] {
        session_.rewind(*moves_kept);
        if (then) then();
    };
    ui_.open<Question>(
        "hint.no_way"_text,
        Message("hint.rewind_offer"_text, session_.game().moves().size() - *moves_kept),
        std::vector<Choice>{{"hint.rewind"_text, rewind}, {"page.cancel"_text, {}}});
}

}  // namespace warren
