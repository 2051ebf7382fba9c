#pragma once

#include <array>
#include <charconv>
#include <initializer_list>
#include <string>

namespace warren {

/// Each number with a space after it, in plain digits to at most that many decimal places.
inline std::string decimals(std::initializer_list<double> numbers, int places = 3) {
    std::string text;
    for (const double number : numbers) {
        std::array<char, 64> digits{};
        char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number,
                                  std::chars_format::fixed, places)
                        .ptr;
        while (end[-1] == '0') --end;
        text.append(digits.data(), end[-1] == '.' ? end - 1 : end) += ' ';
    }
    return text;
}

}  // namespace warren
