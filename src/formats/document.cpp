#include "warren/formats/document.hpp"

#include <algorithm>
#include <cstdint>

#include "warren/base/strings.hpp"

namespace warren {
namespace {

/// Records only grow, by a section for each run, day and level of a pack, and must always open.
constexpr std::size_t max_sections = 1'000'000;

using DocumentFailure = Failure<DocumentError>;

Result<std::vector<Section>, DocumentError> split_sections(std::string_view body, int line) {
    std::vector<Section> sections{{{}, body, line}};
    for (; !body.empty(); ++line) {
        const std::size_t left = body.size();
        const std::string_view text = take_trimmed_line(body);
        if (!text.starts_with('[') || !text.ends_with(']')) continue;
        if (sections.size() > max_sections) return fail("document.bad_line"_text, line);
        sections.back().body.remove_suffix(left);
        sections.push_back({text.substr(1, text.size() - 2), body, line + 1});
    }
    return sections;
}

}  // namespace

std::string_view take_trimmed_line(std::string_view& text) {
    return trimmed(take_line(text));
}

std::string checksum_of(std::string_view text) {
    // 64-bit FNV-1a.
    std::uint64_t hash = 0xCBF29CE484222325;
    const auto mix = [&](unsigned char byte) { hash = (hash ^ byte) * 0x100000001B3; };
    while (!text.empty()) {
        const std::string_view line = take_trimmed_line(text);
        for (const char byte : line) mix(byte);
        if (!line.empty()) mix('\n');
    }
    std::string digits;
    for (int shift = 60; shift >= 0; shift -= 4) digits += "0123456789abcdef"[hash >> shift & 15];
    return digits;
}

bool begins_as_document(std::string_view kind, std::string_view text) {
    return lower_case(trimmed(text).substr(0, kind.size())) == kind;
}

std::string write_document(std::string_view kind, std::string_view body, int version) {
    std::string text;
    text.reserve(kind.size() + body.size() + 32);
    text.append(kind).append(" " + std::to_string(version) + "\n").append(body);
    text += "end " + checksum_of(text) + "\n";
    return text;
}

Result<std::vector<Section>, DocumentError> read_document(std::string_view kind,
                                                          std::string_view text) {
    if (!begins_as_document(kind, text)) return fail("document.wrong_kind"_text, kind);
    const std::string_view whole = trimmed(text);
    std::string_view body = whole;
    const auto version = parse_number<int>(trimmed(take_trimmed_line(body).substr(kind.size())));
    if (version > newest_document_version) {
        return DocumentFailure{{{"document.newer"_text, *version}, true}};
    }

    std::string_view last = body.substr(body.find_last_of("\r\n") + 1);
    body.remove_suffix(last.size());
    const std::string_view summed = whole.substr(0, whole.size() - last.size());
    const std::string ending = lower_case(trimmed(last).substr(0, 64));
    if (ending != "end" && !ending.starts_with("end ")) return fail("document.cut_short"_text);

    const auto header_line = static_cast<int>(1 + std::count(text.data(), whole.data(), '\n'));
    if (version < 1) return fail("document.bad_line"_text, header_line);
    // Whoever edits a file on purpose deletes the checksum.
    if (ending != "end" && trimmed(std::string_view(ending).substr(4)) != checksum_of(summed)) {
        return fail("document.changed"_text);
    }
    return split_sections(body, header_line + 1);
}

}  // namespace warren
