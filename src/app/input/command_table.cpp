#include "input/command_table.hpp"

#include <algorithm>

namespace warren {
namespace {

constexpr Shortcut plain(char letter) {
    return {character_key(letter)};
}

constexpr Shortcut with_control(char letter) {
    return {character_key(letter), true};
}

constexpr CommandRow command_rows[] = {
    {CommandId::new_map, "command.new_map"_text, 'N'},
    {CommandId::open, "command.open"_text, 'O', with_control('O')},
    {CommandId::open_pack, "command.open_pack"_text, 'F'},
    {CommandId::open_recent, "command.open_recent"_text, 'R'},
    {CommandId::save, "command.save"_text, 'S', with_control('S')},
    {CommandId::save_as, "command.save_as"_text, 'A', {character_key('S'), true, true}},
    {CommandId::save_with_solution, "command.save_with_solution"_text, 'W'},
    {CommandId::save_replay, "command.save_replay"_text, 'Y'},
    {CommandId::print, "command.print"_text, 'P', with_control('P')},
    {CommandId::quit, "command.quit"_text, 'Q'},

    {CommandId::home, "command.home"_text, 'M', {KeyName::escape}, KeyName::pad_b},
    {CommandId::new_game, "command.new_game"_text, 'N', with_control('N')},
    {CommandId::restart, "command.restart"_text, 'R', plain('R'), KeyName::pad_y},
    {CommandId::start, "command.start"_text, 'S'},
    {CommandId::stop, "command.stop"_text, 'T'},
    {CommandId::pause, "command.pause"_text, 'P', {KeyName::space}, KeyName::pad_start},
    {CommandId::hint, "command.hint"_text, 'H', plain('H'), KeyName::pad_x},
    {CommandId::answer, "command.answer"_text, 'G'},
    {CommandId::wait, "command.wait"_text, 'W', {KeyName::full_stop}, KeyName::pad_a},
    {CommandId::undo, "command.undo"_text, 'U', with_control('Z'), KeyName::pad_left_shoulder,
     true},
    {CommandId::redo, "command.redo"_text, 'D', with_control('Y'), KeyName::pad_right_shoulder,
     true},
    {CommandId::copy_code, "command.copy_code"_text, 'C', with_control('C')},
    {CommandId::copy_result, "command.copy_result"_text, 'L'},
    {CommandId::paste, "command.paste"_text, 'A', with_control('V')},

    {CommandId::level, "command.level"_text, 'L'},
    {CommandId::all_levels, "command.all_levels"_text, 'A'},
    {CommandId::pack_levels, "command.pack_levels"_text, 'K'},
    {CommandId::shape, "mode.shapes"_text, 'S'},
    {CommandId::algorithm, "command.algorithm"_text, 'G'},
    {CommandId::fresh, "command.fresh"_text, 'N'},
    {CommandId::daily, "command.daily"_text, 'D'},
    {CommandId::custom, "command.custom"_text, 'C'},
    {CommandId::custom_shape, "command.custom_shape"_text, 'O'},
    {CommandId::begin_in, "command.begin_in"_text, 'V'},

    {CommandId::mode, "command.mode"_text, 'M'},
    {CommandId::all_games, "command.all_games"_text, 'A'},
    {CommandId::opponent, "command.opponent"_text, 'O'},
    {CommandId::turn_based, "command.turn_based"_text, 'T'},
    {CommandId::play_as, "command.play_as"_text, 'P'},

    {CommandId::edit, "command.edit"_text, 'E', plain('E')},
    {CommandId::cut, "command.cut"_text, 'C', with_control('X')},
    {CommandId::select_all, "command.select_all"_text, 'L', with_control('A')},
    {CommandId::swap_ends, "command.swap_ends"_text, 'W'},
    {CommandId::move_start, "command.move_start"_text, 'S'},
    {CommandId::move_goal, "command.move_goal"_text, 'G'},
    {CommandId::watch_making, "command.watch_making"_text, 'M'},
    {CommandId::watch_breadth_first, "command.watch_breadth_first"_text, 'B'},
    {CommandId::watch_a_star, "command.watch_a_star"_text, 'A'},
    {CommandId::watch_depth_first, "command.watch_depth_first"_text, 'D'},
    {CommandId::copy_route, "command.copy_route"_text, 'O'},
    {CommandId::check_route, "command.check_route"_text, 'K'},
    {CommandId::read_again, "command.read_again"_text, 'R'},

    {CommandId::zoom_in, "command.zoom_in"_text, 'I', {KeyName::plus}, KeyName::none, true},
    {CommandId::zoom_out, "command.zoom_out"_text, 'O', {KeyName::minus}, KeyName::none, true},
    {CommandId::full_screen, "command.full_screen"_text, 'F', {KeyName::f11}},
    {CommandId::mute, "command.mute"_text, 'M', plain('M')},
    {CommandId::view, "view.label"_text, 'V'},
    {CommandId::next_view, "command.next_view"_text, 'V', plain('V')},
    {CommandId::where, "command.where"_text, 'G', plain('G')},
    {CommandId::read_board, "views.read_board"_text, 'R'},
    {CommandId::hurry, "command.hurry"_text, 'Y', plain('F'), KeyName::pad_a, true},
    {CommandId::leaderboard, "command.leaderboard"_text, 'L'},
    {CommandId::settings, "command.settings"_text, 'S'},

    {CommandId::help, "command.help"_text, 'H', {KeyName::f1}, KeyName::pad_back},
    {CommandId::about, "command.about"_text, 'A'},
};

}  // namespace

std::span<const CommandRow> command_table() {
    return command_rows;
}

const CommandRow& row_of(CommandId id) {
    return *std::find_if(std::begin(command_rows), std::end(command_rows),
                         [&](const CommandRow& row) { return row.id == id; });
}

}  // namespace warren
