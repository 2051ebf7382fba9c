#pragma once

#include <span>
#include <string_view>

#include "options.hpp"

namespace warren {

/// A line of the one table that feeds the parser and the help.
struct Flag {
    std::string_view name;
    std::string_view placeholder;  ///< Empty if the flag takes no value.
    TextId help;
    unsigned commands;  ///< A bit for each Subcommand that takes it.
    Status (*read)(std::string_view, Options&) = nullptr;

    /// A value in brackets may be left out, and so must follow an `=`.
    bool needs_value() const { return read != nullptr && !placeholder.starts_with('['); }
};

constexpr unsigned bit_of(Subcommand command) {
    return 1U << static_cast<unsigned>(command);
}

std::span<const Flag> all_flags();

}  // namespace warren
