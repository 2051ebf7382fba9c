#include "ui/ui.hpp"

#include <algorithm>

#include "ui/page.hpp"

namespace warren {
namespace {

/// Stands in for the game until there is one.
class EmptyGarden final : public Screen {
public:
    using Screen::Screen;
    void lay_out(Layout& layout) override { add_backdrop(layout); }
};

}  // namespace

void Screen::back() {
    ui_.close(*this);
}

Ui::Ui(Host& host, const Resize& window)
    : host_(host),
      painter_(host.canvas(), window),
      keys_(host),
      screens_{std::make_shared<EmptyGarden>(*this)} {}

void Ui::show_game(std::shared_ptr<Screen> screen) {
    close_from(0);
    screens_.push_back(std::move(screen));
}

bool Ui::game_is_held() const {
    return std::any_of(screens_.begin(), screens_.end(),
                       [](const auto& screen) { return screen->holds_game(); });
}

void Ui::push(std::shared_ptr<Screen> screen) {
    top().suspend();
    ++top_serial_;
    screens_.push_back(std::move(screen));
    redraw();
}

void Ui::close(const Screen& screen) {
    for (std::size_t index = 1; index < screens_.size(); ++index) {
        if (screens_[index].get() == &screen) close_from(index);
    }
}

void Ui::close_from(std::size_t index) {
    for (; screens_.size() > index; screens_.pop_back(), ++top_serial_) screens_.back()->closed();
    redraw();
}

void Ui::run_deferred() {
    const auto kept_alive = screens_;
    for (const Action& action : std::exchange(deferred_, {})) action();
}

void Ui::tell(const Message& message) {
    toasts_.add(message, now_);
    redraw();
}

void Ui::redraw(Rect units) {
    const Rect pixels = painter_.viewport().to_pixels(units);
    const auto covers = [&](Rect area) { return area.overlap(pixels) == pixels; };
    if (!pixels.empty() && std::ranges::none_of(damage_, covers)) damage_.push_back(pixels);
}

}  // namespace warren
