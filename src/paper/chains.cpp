#include "chains.hpp"

#include <optional>
#include <utility>

namespace warren {
namespace {

constexpr double hair = 1e-6;

bool continues(const Curve& first, const Curve& second) {
    return first.heading(1).dot(second.heading(0)) > 1 - hair &&
           std::abs(first.turn / first.length() - second.turn / second.length()) < hair &&
           std::abs(first.turn + second.turn) < half_turn + hair;
}

/// Hands out each curve once, by the place where it is to begin.
class CurvePool {
public:
    explicit CurvePool(std::span<const Curve> curves) : curves_(curves), taken_(curves.size()) {
        for (std::size_t end = 0; end < 2 * curves.size(); ++end) {
            ends_.push_back({key_of(leaving(end).from), end});
        }
        std::ranges::sort(ends_);
    }

    std::optional<Curve> take(std::size_t end) {
        if (taken_[end / 2]) return std::nullopt;
        taken_[end / 2] = true;
        return leaving(end);
    }

    /// One that goes straight on, if there is one.
    std::optional<Curve> take_after(const Curve& last) {
        std::optional<std::size_t> best;
        const std::int64_t key = key_of(last.to);
        for (auto end = std::ranges::lower_bound(ends_, key, {}, &End::key);
             end != ends_.end() && end->key == key; ++end) {
            if (taken_[end->number / 2]) continue;
            if (!best || continues(last, leaving(end->number))) best = end->number;
        }
        return best ? take(*best) : std::nullopt;
    }

private:
    struct End {
        std::int64_t key;
        std::size_t number;  ///< Twice the curve's, and one more for its far end.
        auto operator<=>(const End&) const = default;
    };

    static std::int64_t key_of(Place place) {
        return std::llround(place.y * 1000) * (std::int64_t{1} << 32) +
               std::llround(place.x * 1000);
    }
    Curve leaving(std::size_t end) const {
        return end % 2 == 0 ? curves_[end / 2] : curves_[end / 2].reversed();
    }

    std::span<const Curve> curves_;
    std::vector<bool> taken_;
    std::vector<End> ends_;
};

}  // namespace

Contours chained(std::span<const Curve> curves) {
    CurvePool pool(curves);
    Contours contours;
    for (std::size_t first = 0; first < curves.size(); ++first) {
        for (std::optional<Curve> last = pool.take(2 * first); last;) {
            const std::optional<Curve> next = pool.take_after(*last);
            if (next && continues(*last, *next)) {
                last = {last->from, next->to, last->turn + next->turn};
            } else {
                contours.add(*last);
                last = next;
            }
        }
    }
    return contours;
}

}  // namespace warren
