#pragma once

#include <stdexcept>
#include <thread>

#include "app/player.hpp"
#include "editor/editor_screen.hpp"
#include "support/every_game.hpp"
#include "warren/formats/map_file.hpp"

namespace warren::testing {

/// A player in a small room, with the editor's tools at hand.
class MapMaker : public Player {
public:
    explicit MapMaker(Mode mode = Mode::maze)
        : Player(setup_on({"#########", "#S.....G#", "#.......#", "#.......#",
                           mode == chase_mode ? "#C......#" : "#.......#", "#########"},
                          mode)) {}
    explicit MapMaker(const MemoryFiles::Contents& files)
        : Player({}, std::make_shared<MemoryFiles>(files)) {}

    explicit MapMaker(const Map& drawn)
        : Player(Setup{.mode = drawn.mode, .board = DrawnMap{std::make_shared<const Map>(drawn)}}) {
    }

    EditorScreen& editor() { return dynamic_cast<EditorScreen&>(ui().top()); }
    const Map& map() { return parts().keeper.work()->document.map(); }
    void click_tile(Point tile) { click(editor().camera().pixel_of(tile)); }

    void drag(Point from, Point to) {
        send(Pointer{Pointer::Kind::press, editor().camera().pixel_of(from)});
        point_at(to);
        send(Pointer{Pointer::Kind::release, editor().camera().pixel_of(to)});
    }

    void point_at(Point tile) {
        send(Pointer{Pointer::Kind::move, editor().camera().pixel_of(tile)});
    }

    void save_as(const std::string& path) {
        host.chosen_file = path;
        command(CommandId::save_as);
    }

    void fill_in(int rows_down, const std::string& text) {
        for (int i = 0; i < rows_down; ++i) tap(KeyName::down);
        type(text);
    }

    const MapReview& verdict() {
        for (; editor().reviewer().pending(); wait(10)) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
        return editor().reviewer().shown();
    }

    bool was_told(const Message& words) {
        return std::ranges::count(ui().toasts().showing(), words) > 0;
    }

    /// The disk as a crash would leave it.
    MemoryFiles::Contents crash() {
        wait(2000);
        profile.flush();
        return disk->contents();
    }
};

/// The rows are parted by slashes.
inline Map typed_map(const std::string& mode, std::string rows, const std::string& settings = {}) {
    std::ranges::replace(rows, '/', '\n');
    Result<Map> map = read_map("Warren map 2\nmode: " + mode + '\n' + settings + "\n\n" + rows);
    if (!map) throw std::runtime_error(map.error().in(Language::english));
    return std::move(*map);
}

inline std::string typed_rows(const Map& map) {
    std::string rows = write_map(map);
    rows = rows.substr(rows.rfind("\n\n") + 2);
    rows.pop_back();
    std::ranges::replace(rows, '\n', '/');
    return rows;
}

}  // namespace warren::testing
