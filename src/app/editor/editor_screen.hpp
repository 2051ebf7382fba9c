#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "drawing/painter.hpp"
#include "editor/document.hpp"
#include "editor/editor.hpp"
#include "editor/map_reviewer.hpp"
#include "editor/toolbox.hpp"
#include "input/held_keys.hpp"
#include "play/game_kit.hpp"
#include "ui/ui.hpp"

namespace warren {

// The keys of the editor's own, where no command has been bound to them.
inline constexpr char paint_key = 'X';
inline constexpr char select_key = 'V';
inline constexpr char mirror_key = 'F';
inline constexpr char turn_key = 'T';
inline constexpr char piece_key = 'P';

/// The work in hand between a tool bar and a panel. The keys drive a cursor on the board, until
/// Tab hands them to the buttons.
class EditorScreen final : public Screen {
public:
    EditorScreen(Ui& owner, Editor& editor, WorkKeeper& keeper, Session& session, GameKits kits,
                 bool interrupts_game);

    void lay_out(Layout& layout) override;
    bool shows_game_map() const override { return interrupts_game_; }
    bool holds_game() const override { return true; }
    std::optional<Message> caption() const override { return "modes.editor"_text; }
    std::optional<Music> music() const override { return Music::home; }
    void advance() override { settle(); }
    void tick() override;
    void settle() override;
    std::optional<Millis> next_tick() const override;
    bool key(const KeyPress& press) override;
    void release(Key key) override;
    void point(const Pointer& pointer) override;
    bool drop(const std::string& path) override;
    Action action_for(Command command) override;
    void back() override;
    void suspend() override;

    const Camera& camera() const { return camera_; }
    const MapReviewer& reviewer() const { return reviewer_; }

private:
    MapDocument& document() const { return work_->document; }
    const EditorKit& kit() const { return kits_[document().map().mode].editor; }
    /// The entry of the palette that is in hand, if any is.
    const PieceTool* chosen_piece() const;
    bool buttons_have_keys() { return controls().has_moved_focus(); }
    Rect strips() const;
    Rect board() const;
    void frame_camera();
    void move_cursor(Point stride);
    bool board_key(const KeyPress& press);
    void press_pointer(const Pointer& pointer);
    bool tool_key(const KeyPress& press);
    void choose_tool(Tool tool);
    void choose_piece(Piece piece);
    void choose_next_tool();
    void choose_next_piece(int by);
    void turn(Turn turn);
    void copy(bool cuts);
    void paste();
    void step_history(void (MapDocument::*step)());
    void open_settings();
    void leave();
    void reveal_route();

    Action command_action(Command command);

    Message advice() const;
    void add_tool_bar(Layout& layout);
    void add_arranging(Layout& layout, Rect row);
    void add_pieces(Layout& layout, Rect row);
    void add_status(Layout& layout);
    void add_panel(Layout& layout);
    void add_paints(Layout& layout, Rect& room);

    Editor& editor_;
    WorkKeeper& keeper_;
    Session& session_;
    GameKits kits_;
    std::shared_ptr<MapWork> work_;
    bool interrupts_game_;
    /// The map as it was in play, for as long as its route is kept from the player.
    std::shared_ptr<const Map> spoiler_;
    Toolbox toolbox_;
    MapReviewer reviewer_;
    Camera camera_;
    Point cursor_;
    HeldDirection held_arrow_;
    std::optional<Point> panning_from_;
    bool using_pad_ = false;
};

/// Asks for a game, a size and what to start from, and gives `use` the map.
void ask_for_new_map(Ui& ui, std::uint32_t seed, std::function<void(const Map&)> use);

/// The map's title, game, size and rules. Changes show at once with their verdict, and are one
/// step.
void open_map_settings(Ui& ui, MapDocument& document, MapReviewer& reviewer);

/// The map with the verdict's marks, lines between the tiles, and all that is placed on it.
void draw_edited_map(Painter& painter, const Camera& camera, const MapDocument& document,
                     const EditorKit& kit, const MapReview& review, bool with_route);

void draw_selection(Painter& painter, const Camera& camera, Rect tiles);

/// Frames the tile that the next press acts on, and marks where a stroke under way began.
void draw_tile_cursor(Painter& painter, const Camera& camera, Point cursor, const Toolbox& toolbox);

/// The digit that chooses the tool.
constexpr char key_of(Tool tool) {
    return static_cast<char>('0' + (static_cast<int>(tool) + 1) % 10);
}

Message name_of(Tool tool, Mode mode);
Message name_of(Paint paint);
/// One line on how to use it.
Message advice_for(Tool tool, Mode mode);

/// A button's picture, name and key.
void add_tool_face(Layout& layout, Rect area, Tool tool, const GameKit& kit, bool solid);
void add_paint_face(Layout& layout, Rect area, Paint paint);
void add_piece_face(Layout& layout, Rect area, const PieceTool& piece);
void add_strip_face(Layout& layout, Rect area, const Message& name, const std::string& key,
                    bool available);

}  // namespace warren
