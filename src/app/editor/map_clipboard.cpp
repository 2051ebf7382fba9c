#include "editor/map_clipboard.hpp"

#include <algorithm>

#include "warren/formats/document.hpp"
#include "warren/formats/map_message.hpp"

namespace warren {
namespace {

/// What other programs get. It has no start, so that it cannot be taken for a whole map.
std::string text_of_part(const Grid& grid) {
    std::string text = "Warren map 1\n\n";
    for (int y = 0; y < grid.height(); ++y) {
        for (const Tile tile : grid.row(y)) text += tile == Tile::wall ? '#' : '.';
        text += '\n';
    }
    return text;
}

}  // namespace

bool MapClipboard::copy_text(const std::string& text, const Message& done) {
    const Status copied = host_.copy(text);
    ui_.tell(copied ? done : copied.error());
    return static_cast<bool>(copied);
}

void MapClipboard::copy_map(const Map& map) {
    if (std::max(map.grid.width(), map.grid.height()) > max_edited_side) {
        return ui_.tell({"editor.too_large_to_copy"_text, max_edited_side});
    }
    copy_text(map_message(map), "editor.map_copied"_text);
}

Clipping* MapClipboard::copy_part(Clipping clipping, const Map& from) {
    const Grid& grid = clipping.patch.grid;
    const std::string text =
        grid.size() == from.grid.size() ? map_message(from) : text_of_part(grid);
    if (!copy_text(text, {"editor.part_copied"_text, grid.width(), grid.height()})) return nullptr;
    part_checksum_ = checksum_of(text);
    return &part_.emplace(std::move(clipping));
}

const Clipping* MapClipboard::part() {
    if (!part_) return nullptr;
    const Result<Pasted> pasted = host_.paste();
    const bool is_ours = pasted && pasted->kind == Pasted::Kind::text &&
                         checksum_of(pasted->content) == part_checksum_;
    return is_ours ? &*part_ : nullptr;
}

}  // namespace warren
