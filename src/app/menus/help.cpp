#include "input/command_table.hpp"
#include "menus/menus.hpp"
#include "play/captions.hpp"
#include "warren/base/resources.hpp"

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

void add_key_table(Layout& layout, Rect area, const std::vector<KeyMeaning>& keys, int key_width) {
    const int rows = (static_cast<int>(keys.size()) + 1) / 2;
    const int pitch = area.height / rows;
    for (int index = 0; index < std::ssize(keys); ++index) {
        const Rect line{area.x, area.y + index % rows * pitch, area.width, pitch};
        Rect row = line.column(index / rows, 2, 12);
        layout.keycap(row.cut_left(key_width), keys[index].key);
        layout.text(row.inset(7, 0), keys[index].meaning, {.size = 15});
    }
}

class HelpScreen final : public Screen {
public:
    HelpScreen(Ui& owner, const Session& session, GameKits kits)
        : Screen(owner), kits_(kits), shown_(first_topic(session)) {}

    void lay_out(Layout& layout) override {
        const std::vector<HelpTopic> topics = help_topics(ui().keys(), kits_);
        Rect room = add_page(layout, *this, "command.help"_text);
        Rect list = room.cut_left(190);
        room.cut_left(30);

        std::size_t index = 0;
        for (const HelpTopic& topic : topics) add_tab(layout, list, index++, topic.title);
        add_tab(layout, list, index, "help.keyboard"_text);
        add_tab(layout, list, index + 1, "help.mouse_and_pad"_text);
        layout.button(list.cut_bottom(36), "command.about"_text, [this] { open_about(ui()); });

        if (shown_ < topics.size()) {
            add_topic(layout, room, topics[shown_]);
        } else if (shown_ == topics.size()) {
            add_keyboard(layout, room);
        } else {
            add_mouse_and_pad(layout, room);
        }
    }

private:
    std::size_t first_topic(const Session& session) const {
        const std::size_t editor_topic = kits_.all.size();
        const std::size_t files_topic = editor_topic + 1;
        if (!session.has_game()) return files_topic;
        if (ui().game_is_held()) return editor_topic;
        return std::ranges::find(kits_.all, session.game().setup().mode, &GameKit::mode) -
               kits_.all.begin();
    }

    void add_tab(Layout& layout, Rect& list, std::size_t index, const Message& title) {
        // The games share the list with four other topics and About.
        const int pitch = list_height / static_cast<int>(kits_.all.size() + 5);
        layout.button(
            list.cut_top(pitch).cut_top(pitch - 8), title,
            [this, index] {
                shown_ = index;
                picture_.reset();
            },
            index == shown_ ? Emphasis::selected : Emphasis::plain);
        if (index == shown_) layout.prefer_last();
    }

    void add_topic(Layout& layout, Rect room, const HelpTopic& topic) {
        if (!picture_) picture_.emplace(topic.picture());
        Rect top = room.cut_top(200);
        layout.vignette(top.cut_left(280), *picture_);
        top.cut_left(22);
        layout.text(top.cut_top(38), topic.title, {.size = 24, .bold = true});
        layout.paragraph(top.inset(0, 4), topic.blurb, {.size = 17});

        room.cut_top(14);
        const int pitch = room.height / static_cast<int>(topic.tips.size());
        for (const HelpTopic::Tip& tip : topic.tips) add_tip(layout, room.cut_top(pitch), tip);
    }

    void add_heading(Layout& layout, Rect& room, TextId heading) {
        layout.text(room.cut_top(44).cut_top(38), heading, {.size = 24, .bold = true});
    }

    void add_keyboard(Layout& layout, Rect room) {
        add_heading(layout, room, "help.keyboard"_text);
        layout.paragraph(room.cut_bottom(44), "help.keyboard_note"_text, soft_text(layout, 15));
        room.cut_bottom(10);
        add_key_table(layout, room, keyboard_meanings(ui().keys()), 112);
    }

    void add_mouse_and_pad(Layout& layout, Rect room) {
        add_heading(layout, room, "help.mouse"_text);
        layout.paragraph(room.cut_top(110), "help.mouse_note"_text);
        add_heading(layout, room, "help.gamepad"_text);
        layout.paragraph(room.cut_top(76), "help.gamepad_note"_text);
        add_key_table(layout, room.cut_top(144), gamepad_meanings(), 60);
    }

    static constexpr int list_height = 498;

    GameKits kits_;
    std::size_t shown_;
    std::optional<Vignette> picture_;
};

class AboutDialog final : public Screen {
public:
    using Screen::Screen;

    void lay_out(Layout& layout) override {
        Rect room = add_dialog(layout, "command.about"_text, {520, 264});
        layout.button(
            room.cut_bottom(button_height).cut_right(160), "page.ok"_text, [this] { back(); },
            Emphasis::primary);
        Rect top = room.cut_top(116);
        layout.sprite({Art::rabbit_down}, top.cut_left(110).centre(), 104);
        layout.sprite({Art::carrot}, {top.x - 8, top.bottom() - 34}, 48);
        top = top.inset(30, 18);
        layout.text(top.cut_top(40), {"about.version"_text, version()}, {.size = 26, .bold = true});
        layout.text(top.cut_top(30), "about.what"_text, soft_text(layout, 16));
        layout.paragraph(room.inset(0, 8), "about.licence"_text, {.size = 15});
    }

    bool is_dialog() const override { return true; }
};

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
                                 {"Ctrl+↑←↓→", "views.read_board"_text},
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

void open_help(Ui& ui, const Session& session, GameKits kits) {
    ui.open_once<HelpScreen>(session, kits);
}

void open_about(Ui& ui) {
    ui.open_once<AboutDialog>();
}

}  // namespace warren
