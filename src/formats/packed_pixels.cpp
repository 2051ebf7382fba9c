// Each channel of each pixel is guessed from the pixels before it. How far the guess is off is
// told by questions of yes or no, and an arithmetic coder spends few bits on the usual answers.

#include "packed_pixels.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "warren/maze/picture_network.hpp"

namespace warren {
namespace {

/// Those of base64.
constexpr std::string_view pixel_digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr int digit_bits = 6;
constexpr int channel_levels = 64;

/// How likely a yes has lately been, in 4096ths.
struct Odds {
    std::uint16_t of_yes = 2048;
};

/// Narrows an interval with each answer. The digits that its ends agree on are the text.
class AnswerCoder {
public:
    AnswerCoder() = default;
    explicit AnswerCoder(std::string_view digits) : is_reading_(true), unread_(digits) {
        for (int i = 0; i < interval_digits; ++i) read_digit();
    }

    /// Writes that answer, or reads one in its place.
    bool answer(Odds& odds, bool yes) {
        const std::uint32_t middle = low_ + ((high_ - low_) >> 12) * odds.of_yes;
        if (is_reading_) yes = read_ <= middle;
        (yes ? high_ : low_) = yes ? middle : middle + 1;
        odds.of_yes += yes ? (4096 - odds.of_yes) >> 5 : -(odds.of_yes >> 5);
        while ((low_ ^ high_) >> top_digit == 0) shift();
        return yes;
    }

    std::string finish() {
        for (int i = 0; i < interval_digits; ++i) shift();
        return std::move(written_);
    }

    bool has_failed() const { return has_failed_; }
    bool has_read_all() const { return unread_.empty(); }

private:
    static constexpr int interval_digits = 5;
    static constexpr int top_digit = (interval_digits - 1) * digit_bits;
    static constexpr std::uint32_t whole = (1U << interval_digits * digit_bits) - 1;

    void shift() {
        is_reading_ ? read_digit() : written_.push_back(pixel_digits[low_ >> top_digit]);
        low_ = low_ << digit_bits & whole;
        high_ = (high_ << digit_bits | (pixel_digits.size() - 1)) & whole;
    }

    void read_digit() {
        const std::size_t digit =
            unread_.empty() ? std::string_view::npos : pixel_digits.find(unread_.front());
        has_failed_ = has_failed_ || digit == std::string_view::npos;
        if (!has_failed_) unread_.remove_prefix(1);
        read_ = (read_ << digit_bits | digit % pixel_digits.size()) & whole;
    }

    bool is_reading_ = false;
    bool has_failed_ = false;
    std::string_view unread_;
    std::string written_;
    std::uint32_t low_ = 0;
    std::uint32_t high_ = whole;
    std::uint32_t read_ = 0;
};

/// For one channel, among pixels that are about equally rough.
struct MissOdds {
    std::array<Odds, digit_bits> is_wider;
    std::array<Odds, channel_levels> digit;
};

/// A number below channel_levels: how many binary digits it has, and then those.
int code_miss(AnswerCoder& coder, MissOdds& odds, int miss) {
    int width = 0;
    while (width < digit_bits && coder.answer(odds.is_wider[width], miss >> width != 0)) ++width;
    if (width == 0) return 0;
    int known = 1;
    for (int bit = width - 2; bit >= 0; --bit) {
        Odds& digit = odds.digit[(1 << (width - 1)) + known];
        known = 2 * known + (coder.answer(digit, (miss >> bit & 1) != 0) ? 1 : 0);
    }
    return known;
}

/// Writes the pixels, or reads them into place: the same steps do both.
void code_pixels(AnswerCoder& coder, Size size, std::span<std::uint32_t> pixels) {
    constexpr int roughnesses = 8;
    std::vector<std::array<MissOdds, roughnesses>> odds(3);
    for (std::size_t i = 0; i < pixels.size() && !coder.has_failed(); ++i) {
        const std::size_t row = size.width;
        const std::uint32_t left = i > 0 ? pixels[i - 1] : 0;
        const std::uint32_t above = i >= row ? pixels[i - row] : left;
        const std::uint32_t between = i > row ? pixels[i - row - 1] : left;
        std::uint32_t colour = 0;
        // Where one channel's guess is off, the next one's is off much alike.
        for (int channel = 0, off = 0; channel < 3; ++channel) {
            const int shift = 8 * channel + 2;
            const auto level = [shift](std::uint32_t of) {
                return static_cast<int>(of >> shift) & (channel_levels - 1);
            };
            const int a = level(left);
            const int b = level(above);
            const int c = level(between);
            const int guess = std::clamp(a + b - c, std::min(a, b), std::max(a, b));
            const unsigned rough = std::abs(a - c) + std::abs(b - c) + 2 * std::abs(off);
            const int roughness =
                std::min(static_cast<int>(std::bit_width(rough)), roughnesses - 1);
            // Misses are numbered 0, -1, 1, -2, 2 and so on, round the levels.
            const int ahead = (level(pixels[i]) - guess - off) & (channel_levels - 1);
            const int miss = code_miss(coder, odds[channel][roughness],
                                       std::min(2 * ahead, 2 * (channel_levels - ahead) - 1));
            const int found =
                (guess + off + (miss % 2 == 0 ? miss : -miss - 1) / 2) & (channel_levels - 1);
            off = found - guess;
            colour |= static_cast<std::uint32_t>(found) << shift;
        }
        pixels[i] = as_packed(colour);
    }
}

}  // namespace

std::uint32_t as_packed(std::uint32_t colour) {
    return 0xFF000000 | (colour & 0xFCFCFC) | (colour >> 6 & 0x030303);
}

std::string pack_pixels(Size size, std::span<const std::uint32_t> pixels) {
    std::vector<std::uint32_t> copy(pixels.begin(), pixels.end());
    AnswerCoder coder;
    code_pixels(coder, size, copy);
    return coder.finish();
}

Result<std::vector<std::uint32_t>> unpack_pixels(Size size, std::string_view packed) {
    if (size.area() > max_backdrop_pixels ||
        std::max(size.width, size.height) > max_backdrop_side) {
        return fail("backdrop.too_large"_text, size.width, size.height, max_backdrop_pixels,
                    max_backdrop_side);
    }
    // A blank picture has about 180. Text that is far too short is given no memory.
    constexpr std::size_t most_pixels_a_digit = 1000;
    const auto damaged = fail("backdrop.damaged"_text);
    if (size.area() == 0 || size.area() > packed.size() * most_pixels_a_digit) return damaged;
    std::vector<std::uint32_t> pixels(size.area());
    AnswerCoder coder(packed);
    code_pixels(coder, size, pixels);
    if (coder.has_failed() || !coder.has_read_all()) return damaged;
    return pixels;
}

}  // namespace warren
