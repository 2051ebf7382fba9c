#pragma once

#include <optional>
#include <string>

#include "input/held_keys.hpp"
#include "pictures/picture_review.hpp"
#include "pictures/picture_view.hpp"
#include "saving/file_saver.hpp"

namespace warren {

/// Shows what Warren saw in a picture, and lets the player put it right before playing on it.
class ReviewScreen final : public Screen {
public:
    /// In the order of their digits.
    enum class Tool { start, goal, wall, eraser, crop };

    /// What lies beyond this screen.
    struct Ways {
        std::function<void(const Replay&, const vision::Corrections&)> play;
        std::function<void(const std::string& path)> open;
        Layout::Commands open_another;  ///< Empty for a command that opens nothing.
    };

    ReviewScreen(Ui& owner, FileSaver& saver, SeenPicture seen, std::string title, Ways ways);

    void lay_out(Layout& layout) override;
    bool holds_game() const override { return true; }
    std::optional<Message> caption() const override { return "review.title"_text; }
    void advance() override;
    void settle() override;
    std::optional<Millis> next_tick() const override;
    bool key(const KeyPress& press) override;
    void release(Key key) override { held_.release(key); }
    void point(const Pointer& pointer) override;
    bool drop(const std::string& path) override;
    Action action_for(Command command) override;
    void back() override;
    void suspend() override;

    const PictureReview& review() const { return review_; }
    const PictureView& view() const { return view_; }

private:
    const vision::Sight& sight() const { return *review_.seen().sight; }
    /// With the gesture that is under way.
    const vision::Corrections& shown() const { return draft_ ? *draft_ : review_.corrections(); }
    std::optional<Point> flag(Tool end) const;
    vision::Corrections with_flags_kept() const;
    bool moves_flag() const { return tool_ == Tool::start || tool_ == Tool::goal; }
    bool shows_answer() const;
    int brush_radius() const;
    vision::Setting setting() const { return shown().setting.value_or(sight().setting); }

    // A gesture runs from a press to a release, or from one Space to the next. It is one undo.
    void choose_tool(Tool tool);
    void begin_gesture();
    void move_cursor(Spot point);
    void finish_gesture();
    bool take_press(Point pixel);
    void press_space();

    void correct(vision::Corrections corrections);
    void shift_threshold(int steps);
    void swap_light_and_dark();
    Action history_action(CommandId id);
    /// Runs once what is seen has caught up with the corrections.
    Action when_settled(Action action);
    AnsweredPicture answered();
    void accept();
    /// Asks first if there are corrections to lose.
    void leave(const Action& go);

    Message question() const;
    void add_tools(Layout& layout, Rect& room);
    void add_foot(Layout& layout, Rect& room);
    void draw_picture();
    void draw_crop(vision::Box crop);
    void draw_cursor();

    FileSaver& saver_;
    std::string title_;
    Ways ways_;
    PictureReview review_;
    PictureView view_;
    HeldDirection held_;

    Tool tool_ = Tool::start;
    Spot cursor_;
    std::optional<vision::Corrections> draft_;
    Point anchor_;                  ///< Where a crop began, or a stroke last was.
    std::optional<Point> holding_;  ///< While the pointer makes a gesture: from it to the cursor.

    bool wants_answer_ = false;
    bool has_seen_answer_ = false;
    bool has_just_changed_ = false;
    Action waiting_;
};

}  // namespace warren
