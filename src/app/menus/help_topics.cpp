#include "menus/help_topics.hpp"

#include "input/command_table.hpp"
#include "menus/scenes.hpp"
#include "play/captions.hpp"

namespace warren {
namespace {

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

std::vector<HelpTopic> help_topics(const Keymap& keys, GameKits kits) {
    const auto key = [&](CommandId id) { return way_to(keys, id); };
    std::vector<HelpTopic> topics;
    for (const GameKit* const kit : kits.all) topics.push_back(kit->help(keys));
    topics.push_back({"modes.editor"_text,
                      "blurb.editor"_text,
                      editor_scene,
                      {{{Art::flower, {"help.editor_open"_text, key(CommandId::edit)}},
                        {Art::carrot, "help.editor_tools"_text},
                        {Art::cat_down, "help.editor_verdict"_text}}}});
    topics.push_back(
        {"help.files"_text,
         "blurb.files"_text,
         files_scene,
         {{{Art::gate_open, {"help.files_open"_text, key(CommandId::open), key(CommandId::paste)}},
           {Art::burrow, {"help.files_save"_text, key(CommandId::save), key(CommandId::print)}},
           {Art::rabbit_down, {"help.files_share"_text, key(CommandId::copy_code)}}}}});
    return topics;
}

void add_tip(Layout& layout, Rect row, const HelpTopic::Tip& tip) {
    layout.sprite({tip.icon}, row.cut_left(56).centre(), 50);
    row.cut_left(16);
    const int height = std::min(layout.paragraph_height(row.width, tip.words), row.height);
    layout.paragraph(Rect::around(row.centre(), {row.width, height}), tip.words);
}

std::vector<KeyMeaning> keyboard_meanings(const Keymap& keymap) {
    std::vector<KeyMeaning> keys{{keymap.steering_label(1), "panel.move"_text},
                                 {keymap.steering_label(0), "panel.move"_text},
                                 {"Shift", "help.run"_text},
                                 {"1 – 8", "command.level"_text}};
    for (const CommandRow& row : command_table()) {
        if (row.shortcut.key == KeyName::none) continue;
        std::string key = keymap.label({row.id});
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
