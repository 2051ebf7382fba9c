// How the review of a picture answers the keys, the pointer and the menu.

#include "pictures/review_screen.hpp"

#include "ui/map_view.hpp"
#include "ui/question.hpp"
#include "warren/formats/picture_maze.hpp"

namespace warren {
namespace {

constexpr int review_tool_count = 5;

bool lies_in(vision::Box box, Point p) {
    return box.size().contains(p - box.corner());
}

}  // namespace

ReviewScreen::ReviewScreen(Ui& owner, FileSaver& saver, SeenPicture seen, std::string title,
                           Ways ways)
    : Screen(owner),
      saver_(saver),
      title_(std::move(title)),
      ways_(std::move(ways)),
      review_(std::move(seen)),
      view_(owner.painter(), review_.seen().picture->size),
      cursor_(Spot::of(vision::Box::of(review_.seen().picture->size).centre())) {
    advance();
    const bool lacks_goal = flag(Tool::start) && !flag(Tool::goal);
    choose_tool(sight().finding == vision::Finding::no_maze ? Tool::crop
                : lacks_goal                                ? Tool::goal
                                                            : Tool::start);
}

std::optional<Point> ReviewScreen::flag(Tool end) const {
    const bool is_start = end == Tool::start;
    const std::optional<Point> given = is_start ? shown().start : shown().goal;
    if (given) return given;
    return is_start ? sight().start : sight().goal;
}

/// A route that is in doubt is shown unasked, since the question is about it.
bool ReviewScreen::shows_answer() const {
    return !sight().route.empty() && wants_answer_ != (sight().finding == vision::Finding::unsure);
}

/// A wall leaves the corridors beside it open, and the eraser makes a door. Zooming in refines
/// both.
int ReviewScreen::brush_radius() const {
    constexpr int usual_corridors = 30;  // Across a picture in which none were found.
    constexpr int widest = 14;           // In layout units.
    const double corridor =
        sight().finding != vision::Finding::no_maze
            ? sight().corridor
            : vision::Box::of(review_.seen().picture->size).longer_side() * 1.0 / usual_corridors;
    const double radius = std::min(corridor / (tool_ == Tool::wall ? 8 : 3),
                                   ui().painter().viewport().to_pixels(widest) / view_.scale());
    return std::max(static_cast<int>(std::lround(radius)), sight().placement.scale);
}

void ReviewScreen::choose_tool(Tool tool) {
    finish_gesture();
    // A brush would otherwise begin on a flag.
    if (moves_flag() && tool > Tool::goal)
        cursor_ = view_.within(view_.point_at(view_.view().centre()));
    tool_ = tool;
    if (moves_flag() && flag(tool)) cursor_ = Spot::of(*flag(tool));
    controls().reset_focus();
}

/// Flags stay where they are seen, whatever a correction does to the marks and gaps.
vision::Corrections ReviewScreen::with_flags_kept() const {
    vision::Corrections kept = review_.corrections();
    kept.start = flag(Tool::start);
    kept.goal = flag(Tool::goal);
    return kept;
}

void ReviewScreen::begin_gesture() {
    vision::Corrections draft = tool_ == Tool::crop ? review_.corrections() : with_flags_kept();
    if (tool_ == Tool::crop) {
        draft.setting.reset();
    } else if (!moves_flag()) {
        // The brush mends the walls that are on show, so the threshold must stay.
        draft.setting = setting();
    }
    draft_ = std::move(draft);
    anchor_ = cursor_.rounded();
    move_cursor(cursor_);
}

void ReviewScreen::move_cursor(Spot point) {
    cursor_ = view_.within(point);
    if (draft_ || !moves_flag()) ui().redraw();
    if (!draft_) return;
    const Point at = cursor_.rounded();
    if (moves_flag()) {
        (tool_ == Tool::start ? draft_->start : draft_->goal) = at;
    } else if (tool_ == Tool::crop) {
        draft_->crop = vision::Box::around(anchor_, 0).joined(vision::Box::around(at, 0));
    } else if (at != anchor_ || draft_->strokes.size() == review_.corrections().strokes.size()) {
        draft_->strokes.push_back(
            {std::exchange(anchor_, at), at, brush_radius(), tool_ == Tool::wall});
    }
}

void ReviewScreen::finish_gesture() {
    constexpr int least_crop = 8;  // In layout units. Less is a click, which takes the crop away.
    holding_.reset();
    if (!draft_) return;
    vision::Corrections made = *std::exchange(draft_, std::nullopt);
    if (tool_ == Tool::crop) {
        if (made.crop->shorter_side() * view_.scale() <
            ui().painter().viewport().to_pixels(least_crop)) {
            if (!review_.corrections().crop) return;
            made.crop.reset();
        }
        for (std::optional<Point>* const end : {&made.start, &made.goal}) {
            if (made.crop && *end && !lies_in(*made.crop, **end)) end->reset();
        }
    }
    correct(std::move(made));
}

void ReviewScreen::correct(vision::Corrections corrections) {
    review_.correct(std::move(corrections));
    has_just_changed_ = true;
    waiting_ = {};
}

void ReviewScreen::shift_threshold(int steps) {
    constexpr int step_percent = 4;
    finish_gesture();
    vision::Corrections shifted = with_flags_kept();
    shifted.setting = setting();
    const auto percent = static_cast<int>(std::lround(shifted.setting->threshold * 100));
    const int wanted = percent + steps * step_percent;
    if (wanted <= 0 || wanted >= 100) return ui().sound(Effect::bump);
    shifted.setting->threshold = wanted / 100.0;
    correct(std::move(shifted));
}

void ReviewScreen::swap_light_and_dark() {
    finish_gesture();
    vision::Corrections swapped = review_.corrections();
    swapped.light_walls = !swapped.light_walls.value_or(setting().light_walls);
    swapped.setting.reset();
    correct(std::move(swapped));
}

void ReviewScreen::advance() {
    view_.frame(board_pixels(ui().painter().viewport()));
}

void ReviewScreen::settle() {
    constexpr int stride = 5;  // In layout units, and five times that with Shift.
    if (const auto direction = held_.take(ui().now())) {
        if (moves_flag() && !draft_) {
            choose_tool(tool_);
            begin_gesture();
        }
        const int pixels =
            ui().painter().viewport().to_pixels(stride * (held_.with_shift() ? 5 : 1));
        move_cursor(cursor_ + unit_step(*direction) * (pixels / view_.scale()));
        view_.reveal(cursor_);
    }
    if (moves_flag() && !holding_ && !held_.next_due()) finish_gesture();

    if (review_.is_busy()) ui().redraw();
    // A small picture is waited for, so that the progress bar does not flicker.
    const Status collected =
        review_.collect(std::exchange(has_just_changed_, false) ? ui().patience() / 4
                                                                : std::chrono::milliseconds());
    if (!collected) {
        waiting_ = {};
        report(ui(), "review.title"_text, collected.error());
    }
    if (waiting_ && !review_.is_busy()) ui().later(std::exchange(waiting_, {}));
}

std::optional<Millis> ReviewScreen::next_tick() const {
    return sooner(held_.next_due(),
                  review_.is_busy() ? std::optional(ui().now() + 30) : std::nullopt);
}

void ReviewScreen::suspend() {
    held_.clear();
    view_.let_go();
    if (holding_ || moves_flag()) finish_gesture();
}

/// Puts a flag down and goes on to the one that is missing, or begins or ends a gesture.
void ReviewScreen::press_space() {
    if (!moves_flag()) return draft_ ? finish_gesture() : begin_gesture();
    if (!draft_ && !flag(tool_)) begin_gesture();
    choose_tool(tool_ == Tool::start ? Tool::goal : Tool::start);
}

bool ReviewScreen::key(const KeyPress& press) {
    const KeyName name = press.key.name;
    if (const auto digit = ui().keys().digit(press); digit && *digit <= review_tool_count) {
        choose_tool(static_cast<Tool>(*digit - 1));
        return true;
    }
    if (press.control || controls().has_moved_focus()) return false;
    if (held_.press(ui().keys(), press, ui().now())) return true;
    Action action = view_.zoom_action(zoom_steps(press), cursor_);
    if (name == KeyName::page_up || name == KeyName::page_down) {
        shift_threshold(name == KeyName::page_up ? 1 : -1);
        return true;
    }
    if (name == KeyName::enter || name == KeyName::pad_start)
        action = when_settled([this] { accept(); });
    if (name == KeyName::space || name == KeyName::pad_a) action = [this] { press_space(); };
    if (name == KeyName::pad_y)
        action = [this] { choose_tool(cycled(tool_, 1, review_tool_count)); };
    if (action && !press.repeat) action();
    return action || zoom_steps(press) != 0;
}

/// Whether the press begins a gesture. Any other may drag the picture, or be a click.
bool ReviewScreen::take_press(Point pixel) {
    finish_gesture();
    controls().reset_focus();
    if (!moves_flag()) {
        move_cursor(view_.point_at(pixel));
        begin_gesture();
        holding_ = Point{};
        return true;
    }
    for (const Tool end : {Tool::goal, Tool::start}) {
        const std::optional<Point> place = flag(end);
        if (holding_ || !place || !view_.grip_of_flag(*place).contains(pixel)) continue;
        choose_tool(end);
        holding_ = view_.pixel_of(*place).rounded() - pixel;
    }
    return holding_.has_value();
}

void ReviewScreen::point(const Pointer& pointer) {
    const bool is_inside = view_.view().contains(pointer.pixel);
    const bool is_primary = pointer.button == Pointer::Button::primary;
    if (pointer.kind == Pointer::Kind::press && is_primary && is_inside &&
        take_press(pointer.pixel))
        return;
    if (view_.point(pointer) && moves_flag()) {
        move_cursor(view_.point_at(pointer.pixel));
        begin_gesture();
        const Tool other = tool_ == Tool::start ? Tool::goal : Tool::start;
        return choose_tool(flag(other) ? tool_ : other);
    }
    if (view_.dragging()) return ui().redraw();
    if (pointer.kind == Pointer::Kind::release && is_primary && holding_) finish_gesture();
    if (pointer.kind != Pointer::Kind::move) return;
    if (holding_ && !draft_) begin_gesture();
    if (holding_ || (is_inside && !moves_flag()))
        move_cursor(view_.point_at(pointer.pixel + holding_.value_or(Point{})));
}

Action ReviewScreen::history_action(CommandId id) {
    if (id == CommandId::undo ? !review_.can_undo() && !draft_ : !review_.can_redo() || draft_)
        return {};
    return [this, id] {
        finish_gesture();
        if (id == CommandId::redo) review_.redo();
        if (id == CommandId::undo && review_.can_undo()) review_.undo();
        has_just_changed_ = true;
        waiting_ = {};
    };
}

Action ReviewScreen::when_settled(Action action) {
    return [this, action = std::move(action)] {
        finish_gesture();
        waiting_ = action;
    };
}

Action ReviewScreen::action_for(Command command) {
    switch (command.id) {
        case CommandId::undo:
        case CommandId::redo: return history_action(command.id);
        case CommandId::move_start: return [this] { choose_tool(Tool::start); };
        case CommandId::move_goal: return [this] { choose_tool(Tool::goal); };
        case CommandId::swap_ends:
            if (!flag(Tool::start) || !flag(Tool::goal)) return {};
            return [this] {
                finish_gesture();
                vision::Corrections swapped = with_flags_kept();
                std::swap(swapped.start, swapped.goal);
                correct(std::move(swapped));
            };
        case CommandId::hint:
            if (sight().route.empty()) return {};
            return [this] {
                wants_answer_ = !wants_answer_;
                has_seen_answer_ = has_seen_answer_ || shows_answer();
            };
        default: break;
    }
    if (const Action open = ways_.open_another(command)) return [this, open] { leave(open); };
    if (!FileSaver::takes_pictures(command)) return view_.zoom_action(zoom_steps(command), cursor_);
    return when_settled([this, command] { saver_.put_out(command, answered()); });
}

AnsweredPicture ReviewScreen::answered() {
    const SeenPicture& seen = review_.seen();
    return {{seen.picture, &seen.picture->colours},
            seen.corrections.crop,
            seen.corrections.strokes,
            sight().setting.light_walls,
            sight().route,
            sight().corridor,
            title_,
            [this] { has_seen_answer_ = true; }};
}

void ReviewScreen::accept() {
    if (sight().route.empty()) {
        ui().sound(Effect::bump);
        return ui().tell("review.no_route_yet"_text);
    }
    run_job(
        ui(), "job.making"_text,
        [seen = review_.seen().sight, picture = answered()](Progress& progress) {
            vision::CorridorGraph graph = vision::corridor_graph(*seen, progress);
            for (Point& node : graph.nodes)
                node = node - picture.crop.value_or(vision::Box()).corner();
            return picture_setup(picture.drawn(false), graph, picture.title);
        },
        [this](const Result<Setup>& setup) {
            if (!setup) return report(ui(), "play.cannot_start"_text, setup.error());
            ways_.play({*setup, {}, {.hints = has_seen_answer_ ? 1 : 0}}, review_.corrections());
        });
}

bool ReviewScreen::drop(const std::string& path) {
    leave([open = ways_.open, path] { open(path); });
    return true;
}

void ReviewScreen::back() {
    if (controls().has_moved_focus()) return controls().reset_focus();
    holding_.reset();
    held_.clear();
    if (std::exchange(draft_, std::nullopt) || std::exchange(waiting_, {})) return;
    leave([this] { ui().close(*this); });
}

void ReviewScreen::leave(const Action& go) {
    finish_gesture();
    if (!review_.can_undo()) return go();
    ui().open<Question>("review.leave_title"_text, "review.leave_text"_text,
                        std::vector<Choice>{{"review.stay"_text, {}}, {"review.leave"_text, go}});
}

}  // namespace warren
