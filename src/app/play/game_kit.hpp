#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <span>
#include <vector>

#include "play/controller.hpp"
#include "play/game_view.hpp"

namespace warren {

class GameStarter;

struct HelpTopic {
    struct Tip {
        Art icon;
        Message words;
    };

    Message title;
    Message blurb;
    Scene (*picture)();
    std::array<Tip, 3> tips;
};

/// What the editor says of a map, in words and in marks for the board.
struct MapReview {
    enum class Tone { good, bad, unsure };

    Tone tone = Tone::unsure;
    Message headline;
    std::vector<Message> notes;
    Grid route;               ///< Its floor is the way that wins.
    Grid cut_off;             ///< Its floor is the floor that cannot be reached.
    std::vector<Point> idle;  ///< Pieces and tunnels that change nothing.
};

/// An entry of the editor's palette.
struct PieceTool {
    Piece piece;
    TextId name;
    TextId advice;
};

/// How a game's maps look and are judged in the editor.
struct EditorKit {
    Art start;
    Art goal;
    /// Draws all but the ground and the tunnels.
    void (*draw_pieces)(Painter&, const Camera&, const Map&, std::optional<Midgame>);
    /// Runs on another thread.
    MapReview (*review)(const std::shared_ptr<const Map>&, std::optional<Midgame>, Progress&);
    std::span<const PieceTool> (*palette)() = nullptr;

    std::span<const PieceTool> pieces() const {
        return palette ? palette() : std::span<const PieceTool>();
    }
};

/// All that the window needs of a game besides its rules.
struct GameKit {
    Mode mode;
    std::unique_ptr<GameView> (*make_view)(Painter&, const std::shared_ptr<const Game>&);
    /// For the game in play, and a view of it from make_view.
    std::unique_ptr<Controller> (*make_controller)(const Controller::Parts&, GameView&);
    HelpTopic (*help)(const Keymap&);
    EditorKit editor;
    TextId finale;  ///< Said once every level is won, if there are several.
    Mode next;      ///< What the finale offers.
    /// A screen of its own for choosing a level. Without one, the game gets a plain list.
    void (*open_levels)(Ui&, const Session&, GameStarter&) = nullptr;
    /// A screen that the finale leads to, in place of the next game.
    void (*open_ending)(Ui&, const Session&, GameStarter&) = nullptr;
    /// A game that the first win here points to, and the words that do it.
    std::optional<std::pair<Mode, TextId>> suggestion;

    /// For a catalogue in groups: a picture of the one that this level is in.
    Scene (*group_picture)(int level) = nullptr;

    const GameRules& rules() const { return rules_of(mode); }
};

/// Every game, in the order in which the screens list them.
struct GameKits {
    std::span<const GameKit* const> all;

    const GameKit& operator[](Mode mode) const {
        return **std::ranges::find(all, mode, &GameKit::mode);
    }
};

template <typename View>
std::unique_ptr<GameView> view_of(Painter& painter, const std::shared_ptr<const Game>& game) {
    return std::make_unique<View>(painter,
                                  std::static_pointer_cast<const typename View::Rules>(game));
}

template <typename Kind, typename View>
std::unique_ptr<Controller> controller_of(const Controller::Parts& parts, GameView& view) {
    return std::make_unique<Kind>(parts, static_cast<View&>(view));
}

}  // namespace warren
