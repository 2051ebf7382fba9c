#include "lzw.hpp"

#include <array>
#include <bit>
#include <cstdint>

namespace warren {
namespace {

constexpr unsigned clear_code = 256;
constexpr unsigned end_code = 257;
constexpr unsigned first_free_code = 258;
constexpr unsigned code_bound = 4094;

/// A string that has a code. Those that are one byte longer hang from it in a list.
struct LzwString {
    std::uint16_t first_longer = 0;
    std::uint16_t next = 0;
    std::uint8_t last_byte = 0;
};

}  // namespace

std::string lzw_packed(std::string_view bytes) {
    std::string packed;
    std::array<LzwString, code_bound> strings{};
    unsigned free_code = first_free_code;
    std::uint32_t bits = 0;
    int bit_count = 0;
    const auto put = [&](unsigned code) {
        const auto width = static_cast<int>(std::bit_width(free_code));
        bits = bits << width | code;
        for (bit_count += width; bit_count >= 8; bit_count -= 8) {
            packed += static_cast<char>(bits >> (bit_count - 8));
        }
    };

    put(clear_code);
    for (std::size_t at = 0; at < bytes.size();) {
        unsigned code = static_cast<std::uint8_t>(bytes[at]);
        for (++at; at < bytes.size(); ++at) {
            const auto byte = static_cast<std::uint8_t>(bytes[at]);
            unsigned longer = strings[code].first_longer;
            while (longer != 0 && strings[longer].last_byte != byte) longer = strings[longer].next;
            if (longer == 0) {
                strings[free_code] = {0, strings[code].first_longer, byte};
                strings[code].first_longer = static_cast<std::uint16_t>(free_code);
                break;
            }
            code = longer;
        }
        put(code);
        if (++free_code == code_bound) {
            put(clear_code);
            strings = {};
            free_code = first_free_code;
        }
    }
    put(end_code);
    if (bit_count > 0) packed += static_cast<char>(bits << (8 - bit_count));
    return packed;
}

}  // namespace warren
