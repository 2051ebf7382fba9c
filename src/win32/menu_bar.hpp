#pragma once

#include <windows.h>

#include <optional>
#include <vector>

#include "handle.hpp"
#include "warren/app/commands.hpp"

namespace warren {

/// The window's menu bar, filled from the app's model of it.
class MenuBar {
public:
    HMENU handle() const { return bar_.get(); }

    /// Keeps the bar's own menus and refills them, since Windows may be about to open one.
    void fill(const std::vector<MenuItem>& menus) const;

    static WORD id_of(Command command);
    static std::optional<Command> command_of(WORD id);

private:
    OwnedMenu bar_{CreateMenu()};
};

}  // namespace warren
