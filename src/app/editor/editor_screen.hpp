#pragma once

#include <memory>
#include <optional>

#include "editor/appraisal.hpp"
#include "editor/toolbox.hpp"
#include "editor/work.hpp"
#include "input/held_direction.hpp"

namespace warren {

/// The work in hand between a tool bar and a panel. The keys drive a cursor on the board, until
/// Tab hands them to the buttons.
class EditorScreen final : public Screen {
public:
    EditorScreen(Stage& owner, bool interrupts_game);

    void draw() override;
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
    Action action_for(Order order) override;
    void back() override;
    void suspend() override;

    const Camera& camera() const { return camera_; }
    const Appraiser& appraiser() const { return appraiser_; }

private:
    MapDocument& document() const { return work_->document; }
    Rect board() const;
    void frame_camera();
    void move_cursor(Point stride);
    bool board_key(const KeyPress& press);
    void press_pointer(const Pointer& pointer);
    void choose_tool(Tool tool);
    void step_history(void (MapDocument::*step)());
    void open_settings();
    void leave();
    void reveal_route();
    Action file_action(Order order);
    Action command_action(Order order);

    void draw_tool_bar();
    void draw_status();
    void draw_panel();
    void draw_paints(Rect& room);
    void draw_button(Rect area, const Message& label, const std::string& key, Action action,
                     Emphasis emphasis = {});

    std::shared_ptr<MapWork> work_;
    bool interrupts_game_;
    /// The map as it was in play, for as long as its route is kept from the player.
    std::shared_ptr<const Map> spoiler_;
    Toolbox toolbox_;
    Appraiser appraiser_;
    Camera camera_;
    Point cursor_;
    HeldDirection held_arrow_;
    std::optional<Point> panning_from_;
    bool buttons_have_keys_ = false;
    bool using_pad_ = false;
};

}  // namespace warren
