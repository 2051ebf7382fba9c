#pragma once

#include <optional>
#include <string>

#include "editor/selection.hpp"
#include "ui/ui.hpp"

namespace warren {

/// The system's clipboard, as the editor uses it.
class MapClipboard {
public:
    MapClipboard(Ui& ui, Host& host) : ui_(ui), host_(host) {}

    /// As text that a friend can paste and play.
    void copy_map(const Map& map);

    /// Null if the clipboard could not be written.
    Clipping* copy_part(Clipping clipping, const Map& from);

    /// The part that was last copied, unless something else has been since.
    const Clipping* part();

private:
    bool copy_text(const std::string& text, const Message& done);

    Ui& ui_;
    Host& host_;
    std::optional<Clipping> part_;
    std::string part_checksum_;
};

}  // namespace warren
