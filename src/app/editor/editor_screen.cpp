// How the editor answers the mouse, the keyboard, the gamepad and the menu.

#include "editor/editor_screen.hpp"

#include "ui/map_view.hpp"

namespace warren {
namespace {

constexpr int cursor_leap = 10;

bool uses_tool(KeyName name) {
    return name == KeyName::space || name == KeyName::enter || name == KeyName::pad_a;
}

bool erases(KeyName name) {
    return name == KeyName::erase || name == KeyName::backspace;
}

}  // namespace

EditorScreen::EditorScreen(Ui& owner, Editor& editor, WorkKeeper& keeper, Session& session,
                           GameKits kits, bool interrupts_game)
    : Screen(owner),
      editor_(editor),
      keeper_(keeper),
      session_(session),
      kits_(kits),
      work_(keeper.work()),
      interrupts_game_(interrupts_game),
      toolbox_(work_->document),
      reviewer_(kits) {
    const auto midgame = document().midgame();
    const GameRules& played = rules_of(session.has_game() ? session.game().setup().mode : Mode());
    const bool has_secret = interrupts_game && (played.has_route || played.gives_answer);
    if (has_secret && !keeper.has_unsaved_work()) spoiler_ = document().snapshot();
    cursor_ = midgame ? midgame->rabbit : document().map().start;
    settle();
    camera_.look_at(Spot::of(cursor_));
}

void EditorScreen::frame_camera() {
    const Viewport& viewport = ui().painter().viewport();
    const Size size = document().map().grid.size();
    const int fitting = Camera::fitting_tile(board(), size);
    camera_.frame(board(), size,
                  std::max(std::min(fitting, viewport.to_pixels(64)), viewport.to_pixels(12)));
    cursor_ = {std::clamp(cursor_.x, 0, size.width - 1), std::clamp(cursor_.y, 0, size.height - 1)};
}

void EditorScreen::settle() {
    frame_camera();
    if (const Message refusal = toolbox_.take_refusal(); !refusal.empty()) {
        ui().sound(Effect::bump);
        ui().tell(refusal);
    }
    if (toolbox_.anchor()) return;
    // Undo or the settings may have made it a map of another game.
    if (toolbox_.tool() == Tool::piece && !chosen_piece()) toolbox_.choose(Tool::brush);
    keeper_.keep_draft();
    if (spoiler_ && spoiler_ != document().snapshot()) reveal_route();
    if (reviewer_.follow(document().snapshot(), document().midgame(), ui().now())) {
        ui().redraw();
    }
}

void EditorScreen::reveal_route() {
    spoiler_.reset();
    session_.count_hint();
}

void EditorScreen::tick() {
    const auto direction = held_arrow_.take(ui().now());
    if (!direction) return;
    const int tiles = held_arrow_.with_shift() || toolbox_.tool() == Tool::hand ? cursor_leap : 1;
    move_cursor((unit_step(*direction) * tiles).rounded());
}

std::optional<Millis> EditorScreen::next_tick() const {
    return sooner(toolbox_.anchor() ? std::nullopt : reviewer_.next_tick(ui().now()),
                  held_arrow_.next_due());
}

void EditorScreen::move_cursor(Point stride) {
    cursor_ = cursor_ + stride;
    frame_camera();
    camera_.reveal(cursor_);
    toolbox_.move(cursor_);
    ui().redraw();
}

bool EditorScreen::key(const KeyPress& press) {
    const KeyName name = press.key.name;
    using_pad_ = is_pad_button(name);
    if (press.control) return false;
    if (name == KeyName::tab) suspend();
    if (name == KeyName::pad_y) {
        suspend();
        buttons_have_keys() ? controls().reset_focus() : controls().focus_primary();
        return true;
    }
    if (!buttons_have_keys() && board_key(press)) return true;
    if (press.repeat || ui().keys().steering(press)) return false;
    for (int i = 0; i < numbered_tools; ++i) {
        if (name != character_key(key_of(static_cast<Tool>(i)))) continue;
        choose_tool(static_cast<Tool>(i));
        return true;
    }
    if (name == KeyName::pad_x) {
        choose_next_tool();
    } else if (name == KeyName::pad_start) {
        action_for({CommandId::edit})();
    } else if (name == KeyName::f2) {
        open_settings();
    } else {
        // The keys that show, tell or hurry a game in play are tools here.
        const auto command = ui().keys().command(press);
        const bool is_free = !command || command->id == CommandId::next_view ||
                             command->id == CommandId::where || command->id == CommandId::hurry;
        return is_free && tool_key(press);
    }
    return true;
}

bool EditorScreen::tool_key(const KeyPress& press) {
    const KeyName name = press.key.name;
    if (name == character_key(paint_key)) {
        toolbox_.choose(cycled(toolbox_.paint(), 1, 3));
    } else if (name == character_key(select_key)) {
        choose_tool(Tool::select);
    } else if (name == character_key(mirror_key)) {
        turn(press.shift ? Turn::mirror_upside_down : Turn::mirror_sideways);
    } else if (name == character_key(turn_key)) {
        turn(press.shift ? Turn::anticlockwise : Turn::clockwise);
    } else if (name == character_key(piece_key) && !kit().pieces().empty()) {
        choose_next_piece(press.shift ? -1 : 1);
    } else {
        return false;
    }
    return true;
}

bool EditorScreen::board_key(const KeyPress& press) {
    const KeyName name = press.key.name;
    if (held_arrow_.press(ui().keys(), press, ui().now())) {
        if (!press.repeat) tick();
        return true;
    }
    if (!erases(name) && !uses_tool(name)) return false;
    if (press.repeat) return true;
    if (erases(name) && !toolbox_.selected().empty()) {
        Clipping unwanted;
        toolbox_.cut(unwanted);
        return true;
    }
    camera_.reveal(cursor_);
    toolbox_.press(cursor_, erases(name) ? Tool::eraser : toolbox_.tool());
    return true;
}

void EditorScreen::release(Key key) {
    held_arrow_.release(key);
    if (uses_tool(key.name) || erases(key.name)) {
        toolbox_.release();
        ui().redraw();
    }
}

void EditorScreen::point(const Pointer& pointer) {
    const Point tile = camera_.tile_at(pointer.pixel);
    const bool on_board = board().contains(pointer.pixel);
    if (pointer.kind == Pointer::Kind::press && on_board) {
        press_pointer(pointer);
    } else if (pointer.kind == Pointer::Kind::wheel && on_board) {
        camera_.zoom(pointer.notches, pointer.pixel);
    } else if (pointer.kind == Pointer::Kind::release) {
        if (!std::exchange(panning_from_, std::nullopt)) toolbox_.release();
    } else if (pointer.kind == Pointer::Kind::move && panning_from_) {
        camera_.pan(pointer.pixel - *std::exchange(panning_from_, pointer.pixel));
        ui().redraw();
    } else if (pointer.kind == Pointer::Kind::move) {
        // A drag that leaves the board stops at its edge, and paints nothing that is out of sight.
        const Rect view = board();
        toolbox_.move(camera_.tile_at({std::clamp(pointer.pixel.x, view.x, view.right() - 1),
                                       std::clamp(pointer.pixel.y, view.y, view.bottom() - 1)}));
        const bool moves_cursor = on_board && document().map().grid.contains(tile);
        if (toolbox_.anchor() || (moves_cursor && tile != cursor_)) ui().redraw();
        if (moves_cursor) cursor_ = tile;
    }
}

void EditorScreen::press_pointer(const Pointer& pointer) {
    controls().reset_focus();
    using_pad_ = false;
    const Tool tool = pointer.button == Pointer::Button::primary     ? toolbox_.tool()
                      : pointer.button == Pointer::Button::secondary ? Tool::eraser
                                                                     : Tool::hand;
    if (tool == Tool::hand) {
        panning_from_ = pointer.pixel;
    } else {
        toolbox_.press(camera_.tile_at(pointer.pixel), tool);
    }
}

void EditorScreen::choose_tool(Tool tool) {
    toolbox_.choose(tool);
    controls().reset_focus();
}

void EditorScreen::choose_piece(Piece piece) {
    toolbox_.choose(piece);
    controls().reset_focus();
}

const PieceTool* EditorScreen::chosen_piece() const {
    const auto found = std::ranges::find(kit().pieces(), toolbox_.piece(), &PieceTool::piece);
    return toolbox_.tool() == Tool::piece && found != kit().pieces().end() ? &*found : nullptr;
}

void EditorScreen::choose_next_piece(int by) {
    const std::span<const PieceTool> pieces = kit().pieces();
    const std::ptrdiff_t before_first = by > 0 ? -1 : 0;
    const std::ptrdiff_t now = chosen_piece() ? chosen_piece() - pieces.data() : before_first;
    choose_piece(pieces[cycled(now, by, pieces.size())].piece);
}

/// Through the tool bar, Select and the game's pieces.
void EditorScreen::choose_next_tool() {
    const Tool tool = toolbox_.tool();
    if (tool < Tool::select) return choose_tool(static_cast<Tool>(static_cast<int>(tool) + 1));
    const bool at_end = kit().pieces().empty() || chosen_piece() == &kit().pieces().back();
    at_end ? choose_tool(Tool::brush) : choose_next_piece(1);
}

void EditorScreen::turn(Turn turn) {
    const Size before = document().map().grid.size();
    toolbox_.turn(turn);
    if (document().map().grid.size() == before) return;
    frame_camera();
    camera_.reveal(cursor_);
}

void EditorScreen::copy(bool cuts) {
    if (toolbox_.selected().empty()) return editor_.clipboard().copy_map(document().map());
    Clipping* const clipping = editor_.clipboard().copy_part(toolbox_.copy(), document().map());
    if (clipping && cuts) toolbox_.cut(*clipping);
}

void EditorScreen::paste() {
    controls().reset_focus();
    if (const Clipping* const clipping = editor_.clipboard().part()) {
        return toolbox_.paste(*clipping, cursor_);
    }
    toolbox_.select({});
    editor_.paste_map();
}

void EditorScreen::step_history(void (MapDocument::*step)()) {
    toolbox_.select({});
    const bool went_on = document().midgame().has_value();
    (document().*step)();
    if (went_on && !document().midgame()) ui().tell("editor.game_starts_again"_text);
}

void EditorScreen::open_settings() {
    suspend();
    open_map_settings(ui(), document(), reviewer_);
}

bool EditorScreen::drop(const std::string& path) {
    suspend();
    editor_.edit_file(path);
    return true;
}

Action EditorScreen::command_action(Command command) {
    switch (command.id) {
        case CommandId::edit: return [this] { editor_.play_work(interrupts_game_); };
        case CommandId::hint: return spoiler_ ? [this] { reveal_route(); } : Action();
        case CommandId::home: return [this] { leave(); };
        case CommandId::undo:
            if (!document().can_undo()) return {};
            return [this] { step_history(&MapDocument::undo); };
        case CommandId::redo:
            if (!document().can_redo() || toolbox_.anchor()) return {};
            return [this] { step_history(&MapDocument::redo); };
        case CommandId::copy_code: return [this] { copy(false); };
        case CommandId::cut: return toolbox_.selected().empty() ? Action() : [this] { copy(true); };
        case CommandId::paste: return [this] { paste(); };
        case CommandId::select_all:
            return [this] { toolbox_.select(Rect::at({}, document().map().grid.size())); };
        case CommandId::save: return [&keeper = keeper_] { keeper.save_work(); };
        case CommandId::save_as: return [&keeper = keeper_] { keeper.save_work_as(); };
        default: return editor_.action_for(command);
    }
}

Action EditorScreen::action_for(Command command) {
    if (const int steps = zoom_steps(command); steps != 0) {
        if (!camera_.can_zoom(steps)) return {};
        return [this, steps] {
            const Point pivot = camera_.pixel_of(cursor_);
            camera_.zoom(steps, board().contains(pivot) ? pivot : board().centre());
        };
    }
    if (command.id == CommandId::undo && toolbox_.anchor()) return [this] { toolbox_.cancel(); };
    const Action action = command_action(command);
    if (!action) return {};
    return [this, action] {
        suspend();
        action();
    };
}

void EditorScreen::back() {
    if (toolbox_.anchor()) return toolbox_.cancel();
    if (buttons_have_keys()) return controls().reset_focus();
    toolbox_.selected().empty() ? leave() : toolbox_.select({});
}

void EditorScreen::leave() {
    keeper_.settle_work([&owner = ui()] { owner.close_to_game(); });
}

void EditorScreen::suspend() {
    held_arrow_.clear();
    panning_from_.reset();
    if (!toolbox_.anchor()) return;
    toolbox_.finish();
    keeper_.keep_draft();
}

}  // namespace warren
