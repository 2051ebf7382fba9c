#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "warren/base/result.hpp"

namespace warren {

// The envelope of a replay and of each file of a profile: a first line with kind and version, lines
// of fields, perhaps under `[section]` lines, and a last line with a checksum.

/// Room for the largest map, saved again as UTF-16.
inline constexpr std::size_t max_document_bytes = 600'000'000;

inline constexpr int newest_document_version = 2;

struct Section {
    std::string_view name;  ///< Empty for what comes before the first `[section]` line.
    std::string_view body;
    int first_line = 1;
};

struct DocumentError {
    Message message;
    bool newer = false;  ///< Not damaged, but of a later version.
};

/// Whether the text begins as that kind of document does, whole or not.
bool begins_as_document(std::string_view kind, std::string_view text);

std::string write_document(std::string_view kind, std::string_view body,
                           int version = newest_document_version);

/// The unnamed section and then the others, as views of `text`.
Result<std::vector<Section>, DocumentError> read_document(std::string_view kind,
                                                          std::string_view text);

/// Sixteen hex digits, blind to line ends, blank lines and the spaces around a line.
std::string checksum_of(std::string_view text);

/// Takes the first line off the text, and returns it trimmed.
std::string_view take_trimmed_line(std::string_view& text);

}  // namespace warren
