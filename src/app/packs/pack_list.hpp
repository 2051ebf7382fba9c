#pragma once

#include <functional>
#include <string>
#include <vector>

#include "session/session.hpp"
#include "ui/ui.hpp"

namespace warren {

/// What the list shows of one file of a pack.
struct PackEntry {
    std::string path;
    Message fault;  ///< Why it cannot be read. Only if this is empty is the rest known.
    std::string title;
    Mode mode = Mode::maze;
    Size size;
    std::string fingerprint;
};

/// A pack's levels with their stars, a page at a time. `play` gets the path of the chosen one.
void open_pack_list(Ui& ui, const Session& session, std::vector<PackEntry> entries,
                    std::function<void(const std::string&)> play);

}  // namespace warren
