#pragma once

#include <optional>
#include <string>
#include <vector>

namespace warren {

enum class CommandId {
    new_map,
    open,
    open_pack,
    open_recent,
    save,
    save_as,
    save_with_solution,
    save_replay,
    print,
    quit,

    home,
    new_game,
    restart,
    start,
    stop,
    pause,
    hint,
    answer,
    wait,
    hurry,
    undo,
    redo,
    copy_code,
    copy_result,
    paste,

    level,
    all_levels,
    shape,
    pack_levels,
    algorithm,
    fresh,
    daily,
    custom,
    custom_shape,
    begin_in,

    mode,
    all_games,
    opponent,
    turn_based,
    play_as,

    edit,
    cut,
    select_all,
    swap_ends,
    move_start,
    move_goal,
    watch_making,
    watch_breadth_first,
    watch_a_star,
    watch_depth_first,
    copy_route,
    check_route,
    read_again,

    zoom_in,
    zoom_out,
    full_screen,
    mute,
    view,
    next_view,
    where,
    read_board,
    leaderboard,
    settings,

    help,
    about,
};

/// A command, and for one that stands for a list (the levels, the recent files), which entry.
struct Command {
    CommandId id{};
    int index = 0;
    bool operator==(const Command&) const = default;
};

/// As the index of CommandId::pause, which otherwise also resumes.
inline constexpr int only_pause = 1;
/// As the index of CommandId::undo, which otherwise goes on to the game before.
inline constexpr int only_moves = 1;

/// As the index of CommandId::next_view.
inline constexpr int view_before = 1;

/// A submenu if it has children, a separator if it has no label.
struct MenuItem {
    std::string label;  ///< As Windows takes it: `&` marks the access key, and a tab the shortcut.
    std::optional<Command> command;
    bool enabled = true;
    bool checked = false;
    std::vector<MenuItem> children;
};

}  // namespace warren
