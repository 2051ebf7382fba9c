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
    {Command::new_map, "command.new_map"_text, 'N'},
    {Command::open, "command.open"_text, 'O', with_control('O')},
    {Command::open_recent, "command.open_recent"_text, 'R'},
    {Command::save, "command.save"_text, 'S', with_control('S')},
    {Command::save_as, "command.save_as"_text, 'A', {character_key('S'), true, true}},
    {Command::save_with_solution, "command.save_with_solution"_text, 'W'},
    {Command::save_replay, "command.save_replay"_text, 'Y'},
    {Command::print, "command.print"_text, 'P', with_control('P')},
    {Command::quit, "command.quit"_text, 'Q'},

    {Command::home, "command.home"_text, 'M', {KeyName::escape}, KeyName::pad_b},
    {Command::new_game, "command.new_game"_text, 'N', with_control('N')},
    {Command::restart, "command.restart"_text, 'R', plain('R'), KeyName::pad_y},
    {Command::start, "command.start"_text, 'S'},
    {Command::stop, "command.stop"_text, 'T'},
    {Command::pause, "command.pause"_text, 'P', {KeyName::space}, KeyName::pad_start},
    {Command::hint, "command.hint"_text, 'H', plain('H'), KeyName::pad_x},
    {Command::wait, "command.wait"_text, 'W', {KeyName::full_stop}, KeyName::pad_a},
    {Command::undo, "command.undo"_text, 'U', with_control('Z'), KeyName::pad_left_shoulder, true},
    {Command::redo, "command.redo"_text, 'D', with_control('Y'), KeyName::pad_right_shoulder, true},
    {Command::copy_code, "command.copy_code"_text, 'C', with_control('C')},
    {Command::paste, "command.paste"_text, 'A', with_control('V')},

    {Command::level, "command.level"_text, 'L'},
    {Command::all_levels, "command.all_levels"_text, 'A'},
    {Command::algorithm, "command.algorithm"_text, 'G'},
    {Command::daily, "command.daily"_text, 'D'},
    {Command::custom, "command.custom"_text, 'C'},

    {Command::mode, "command.mode"_text, 'M'},
    {Command::all_games, "command.all_games"_text, 'A'},
    {Command::opponent, "command.opponent"_text, 'O'},
    {Command::turn_based, "command.turn_based"_text, 'T'},
    {Command::play_as, "command.play_as"_text, 'P'},

    {Command::edit, "command.edit"_text, 'E', plain('E')},
    {Command::swap_ends, "command.swap_ends"_text, 'W'},
    {Command::move_start, "command.move_start"_text, 'S'},
    {Command::move_goal, "command.move_goal"_text, 'G'},
    {Command::watch_making, "command.watch_making"_text, 'M'},
    {Command::watch_breadth_first, "command.watch_breadth_first"_text, 'B'},
    {Command::watch_a_star, "command.watch_a_star"_text, 'A'},

    {Command::zoom_in, "command.zoom_in"_text, 'I', {KeyName::plus}, KeyName::none, true},
    {Command::zoom_out, "command.zoom_out"_text, 'O', {KeyName::minus}, KeyName::none, true},
    {Command::full_screen, "command.full_screen"_text, 'F', {KeyName::f11}},
    {Command::mute, "command.mute"_text, 'M', plain('M')},
    {Command::leaderboard, "command.leaderboard"_text, 'L'},
    {Command::settings, "command.settings"_text, 'S'},

    {Command::help, "command.help"_text, 'H', {KeyName::f1}, KeyName::pad_back},
    {Command::about, "command.about"_text, 'A'},
};

}  // namespace

std::span<const CommandRow> command_table() {
    return command_rows;
}

const CommandRow& row_of(Command command) {
    return *std::find_if(std::begin(command_rows), std::end(command_rows),
                         [&](const CommandRow& row) { return row.command == command; });
}

}  // namespace warren
