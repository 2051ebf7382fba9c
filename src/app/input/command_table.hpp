#pragma once

#include <span>
#include <string_view>

#include "warren/app/commands.hpp"
#include "warren/app/keys.hpp"
#include "warren/base/text.hpp"

namespace warren {

struct Shortcut {
    KeyName key = KeyName::none;
    bool control = false;
    bool shift = false;
    bool operator==(const Shortcut&) const = default;
};

/// A command's line in the table that feeds the menu, the shortcuts, the panel and the help.
struct CommandRow {
    CommandId id;
    TextId label;
    char access_key;
    Shortcut shortcut;
    KeyName pad = KeyName::none;
    bool repeats = false;  ///< For as long as its key is held.
};

std::span<const CommandRow> command_table();
const CommandRow& row_of(CommandId id);

}  // namespace warren
