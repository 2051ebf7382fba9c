#pragma once

#include <optional>
#include <vector>

#include "ui/layout.hpp"

namespace warren {

/// Notes at the top of the window that take no key and go away by themselves.
class Toasts {
public:
    void add(const Message& message, Millis now);

    /// Whether any went.
    bool expire(Millis now);
    std::optional<Millis> next_expiry() const;

    void lay_out(Layout& layout) const;
    std::vector<Message> showing() const;

private:
    struct Toast {
        Message message;
        Millis until;
    };

    std::vector<Toast> toasts_;
};

}  // namespace warren
