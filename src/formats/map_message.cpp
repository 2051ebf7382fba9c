#include "warren/formats/map_message.hpp"

#include <algorithm>

#include "reading/lines.hpp"
#include "warren/base/strings.hpp"
#include "warren/formats/map_file.hpp"

namespace warren {
namespace {

constexpr std::string_view code_fence = "```";

/// The lines up to the closing fence, less the `quote` that each begins with.
std::string lines_to_fence(std::string_view rest, std::string_view quote) {
    std::string file;
    while (!rest.empty()) {
        const std::string whole = with_plain_spaces(take_line(rest));
        std::string_view line = whole;
        if (!quote.empty()) {
            if (!trimmed(line).starts_with(quote) && !trimmed(line).empty()) break;
            line = trimmed(line).substr(std::min(quote.size(), trimmed(line).size()));
        }
        // A fence may follow the last row on its line. In a title or a comment it is only text.
        const std::size_t fence = line.find(code_fence);
        const bool closes = fence < std::min(line.find(':'), line.find("//"));
        file.append(closes ? line.substr(0, fence) : line).append("\n");
        if (closes) break;
    }
    return file;
}

}  // namespace

std::string map_message(const Map& map) {
    const std::string fence = std::string(code_fence) + '\n';
    return fence + write_map(map) + fence;
}

std::optional<std::string> map_in_message(std::string_view message) {
    constexpr std::string_view signature = "warren map";
    constexpr int most_lines_of_chat = 100;
    constexpr std::size_t longest_first_line = 1000;
    std::string comments;
    for (int count = 0; count < most_lines_of_chat && !message.empty(); ++count) {
        const std::string line =
            with_plain_spaces(take_line(message).substr(0, longest_first_line));
        if (trimmed(line).starts_with("//")) {
            comments += line + '\n';
            continue;
        }
        const std::size_t start = lower_case(line).rfind(signature);
        if (start == std::string::npos) continue;
        if (!parse_number<int>(trimmed(line.substr(start + signature.size())))) continue;
        const std::string_view quote =
            trimmed(std::string_view(line).substr(0, line.find_first_not_of("> \t")));
        return line.substr(start) + '\n' + comments + lines_to_fence(message, quote);
    }
    return std::nullopt;
}

}  // namespace warren
