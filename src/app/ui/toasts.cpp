#include "ui/toasts.hpp"

namespace warren {

void Toasts::add(const Message& message, Millis now) {
    constexpr std::size_t most_shown = 4;
    constexpr Millis reading_ms_per_letter = 70;
    std::erase_if(toasts_, [&](const Toast& toast) { return toast.message == message; });
    if (toasts_.size() == most_shown) toasts_.erase(toasts_.begin());
    const Millis letters = std::min<Millis>(std::ssize(message.in(Language::english)), 250);
    toasts_.push_back({message, now + 1500 + letters * reading_ms_per_letter});
}

bool Toasts::expire(Millis now) {
    return std::erase_if(toasts_, [&](const Toast& toast) { return toast.until <= now; }) > 0;
}

std::optional<Millis> Toasts::next_expiry() const {
    std::optional<Millis> first;
    for (const Toast& toast : toasts_) first = sooner(first, toast.until);
    return first;
}

void Toasts::lay_out(Layout& layout) const {
    for (const Toast& toast : toasts_) layout.note(toast.message, {.size = 14}, true);
}

std::vector<Message> Toasts::showing() const {
    std::vector<Message> messages;
    messages.reserve(toasts_.size());
    for (const Toast& toast : toasts_) messages.push_back(toast.message);
    return messages;
}

}  // namespace warren
