#include "screens/help_topics.hpp"

#include "input/command_table.hpp"
#include "screens/scenes.hpp"
#include "warren/rules/snake/duel.hpp"

namespace warren {
namespace {

template <Mode Shown>
HelpTopic mode_topic(TextId blurb, std::array<HelpTopic::Tip, 3> tips) {
    return {rules_of(Shown).title, blurb, [] { return mode_scene(Shown); }, std::move(tips)};
}

/// The command's key, or its name in the menu where it has none.
Message way_to(Stage& stage, Command command) {
    const std::string key = stage.key_label({command});
    return key.empty() ? Message("help.from_menu"_text, Message(row_of(command).label))
                       : Message::verbatim(key);
}

std::string pad_button_label(KeyName button) {
    switch (button) {
        case KeyName::pad_a: return "A";
        case KeyName::pad_b: return "B";
        case KeyName::pad_x: return "X";
        case KeyName::pad_y: return "Y";
        case KeyName::pad_left_shoulder: return "LB";
        case KeyName::pad_right_shoulder: return "RB";
        case KeyName::pad_start: return "Start";
        case KeyName::pad_back: return "Back";
        default: return {};
    }
}

}  // namespace

std::vector<HelpTopic> help_topics(Stage& stage) {
    const auto key = [&](Command command) { return way_to(stage, command); };
    const auto seat = [&](int index) { return stage.keymap().steering_label(index, stage.host()); };
    return {
        mode_topic<Mode::maze>(
            "blurb.maze"_text,
            {{{Art::rabbit_hop_right, {"help.maze_moving"_text, seat(1), seat(0)}},
              {Art::hint, {"help.maze_hint"_text, key(Command::hint), key(Command::undo)}},
              {Art::star, "help.maze_stars"_text}}}),
        mode_topic<chase_mode>(
            "blurb.chase"_text,
            {{{Art::cat_right, "help.chase_cat"_text},
              {Art::hint, {"help.chase_hint"_text, key(Command::hint), key(Command::wait)}},
              {Art::star, "help.chase_stars"_text}}}),
        mode_topic<snake_mode>("blurb.snake"_text,
                               {{{Art::apple, "help.snake_apples"_text},
                                 {Art::green_head, {"help.snake_turns"_text, key(Command::pause)}},
                                 {Art::crash, "help.snake_crash"_text}}}),
        mode_topic<duel_mode>("blurb.duel"_text,
                              {{{Art::plum_head, {"help.duel_seats"_text, seat(0), seat(1)}},
                                {Art::crash, {"help.duel_rounds"_text, duel_round_beats}},
                                {Art::star, {"help.duel_match"_text, duel_rounds_to_win}}}}),
        mode_topic<campaign_mode>("blurb.campaign"_text,
                                  {{{Art::gate_open, "help.campaign_gate"_text},
                                    {Art::tunnel, "help.campaign_rules"_text},
                                    {Art::lock, "help.campaign_map"_text}}}),
        {"modes.editor"_text,
         "blurb.editor"_text,
         editor_scene,
         {{{Art::flower, {"help.editor_open"_text, key(Command::edit)}},
           {Art::carrot, "help.editor_tools"_text},
           {Art::cat_down, "help.editor_verdict"_text}}}},
        {"help.files"_text,
         "blurb.files"_text,
         files_scene,
         {{{Art::gate_open, {"help.files_open"_text, key(Command::open), key(Command::paste)}},
           {Art::burrow, {"help.files_save"_text, key(Command::save), key(Command::print)}},
           {Art::rabbit_down, {"help.files_share"_text, key(Command::copy_code)}}}}},
    };
}

void draw_tip(Painter& painter, Rect row, const HelpTopic::Tip& tip) {
    painter.sprite({tip.icon}, row.cut_left(56).centre(), 50);
    row.cut_left(16);
    const int height = std::min(painter.paragraph_height(row.width, tip.words), row.height);
    painter.paragraph(Rect::around(row.centre(), {row.width, height}), tip.words);
}

std::vector<KeyMeaning> keyboard_meanings(Stage& stage) {
    const Keymap& keymap = stage.keymap();
    std::vector<KeyMeaning> keys{{keymap.steering_label(1, stage.host()), "panel.move"_text},
                                 {keymap.steering_label(0, stage.host()), "panel.move"_text},
                                 {"Shift", "help.run"_text},
                                 {"1 – 8", "command.level"_text}};
    for (const CommandRow& row : command_table()) {
        if (row.shortcut.key == KeyName::none) continue;
        std::string key = stage.key_label({row.command});
        if (!key.empty()) keys.push_back({std::move(key), row.label});
    }
    return keys;
}

std::vector<KeyMeaning> gamepad_meanings() {
    std::vector<KeyMeaning> buttons;
    for (const CommandRow& row : command_table()) {
        if (row.pad != KeyName::none) buttons.push_back({pad_button_label(row.pad), row.label});
    }
    return buttons;
}

}  // namespace warren
