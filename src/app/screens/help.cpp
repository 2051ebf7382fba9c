#include "screens/help_topics.hpp"
#include "screens/parts.hpp"
#include "warren/base/resources.hpp"

namespace warren {
namespace {

void draw_key_table(Painter& painter, Rect area, const std::vector<KeyMeaning>& keys,
                    int key_width) {
    const int rows = (static_cast<int>(keys.size()) + 1) / 2;
    const int pitch = area.height / rows;
    for (int index = 0; index < std::ssize(keys); ++index) {
        const Rect line{area.x, area.y + index % rows * pitch, area.width, pitch};
        Rect row = line.column(index / rows, 2, 12);
        painter.keycap(row.cut_left(key_width), keys[index].key);
        painter.text(row.inset(7, 0), keys[index].meaning, {.size = 15});
    }
}

class HelpScreen final : public Screen {
public:
    explicit HelpScreen(Stage& owner) : Screen(owner), shown_(first_topic(owner)) {}

    void draw() override {
        const std::vector<HelpTopic> topics = help_topics(stage());
        Rect room = draw_page(stage(), *this, "command.help"_text);
        Rect list = room.cut_left(190);
        room.cut_left(30);

        std::size_t index = 0;
        for (const HelpTopic& topic : topics) draw_tab(list, index++, topic.title);
        draw_tab(list, index, "help.keyboard"_text);
        draw_tab(list, index + 1, "help.mouse_and_pad"_text);
        controls().button(list.cut_bottom(41), "command.about"_text,
                          [this] { open_about(stage()); });

        if (shown_ < topics.size()) {
            draw_topic(room, topics[shown_]);
        } else if (shown_ == topics.size()) {
            draw_keyboard(room);
        } else {
            draw_mouse_and_pad(room);
        }
    }

private:
    static std::size_t first_topic(Stage& stage) {
        constexpr std::size_t editor_topic = mode_names().size();
        constexpr std::size_t files_topic = editor_topic + 1;
        if (!stage.session().has_game()) return files_topic;
        if (stage.game_is_held()) return editor_topic;
        return static_cast<std::size_t>(stage.session().game().setup().mode);
    }

    void draw_tab(Rect& list, std::size_t index, const Message& title) {
        controls().button(
            list.cut_top(49).cut_top(41), title,
            [this, index] {
                shown_ = index;
                picture_.reset();
            },
            index == shown_ ? Emphasis::selected : Emphasis::plain);
        if (index == shown_) controls().prefer_last();
    }

    void draw_topic(Rect room, const HelpTopic& topic) {
        Painter& painter = stage().painter();
        if (!picture_) picture_.emplace(topic.picture());
        Rect top = room.cut_top(200);
        picture_->cover(painter, top.cut_left(280));
        top.cut_left(22);
        painter.text(top.cut_top(38), topic.title, {.size = 24, .bold = true});
        painter.paragraph(top.inset(0, 4), topic.blurb, {.size = 17});

        room.cut_top(14);
        const int pitch = room.height / static_cast<int>(topic.tips.size());
        for (const HelpTopic::Tip& tip : topic.tips) draw_tip(painter, room.cut_top(pitch), tip);
    }

    void draw_heading(Rect& room, TextId heading) {
        stage().painter().text(room.cut_top(44).cut_top(38), heading, {.size = 24, .bold = true});
    }

    void draw_keyboard(Rect room) {
        Painter& painter = stage().painter();
        draw_heading(room, "help.keyboard"_text);
        painter.paragraph(room.cut_bottom(44), "help.keyboard_note"_text, soft_text(painter, 15));
        room.cut_bottom(10);
        draw_key_table(painter, room, keyboard_meanings(stage()), 112);
    }

    void draw_mouse_and_pad(Rect room) {
        Painter& painter = stage().painter();
        draw_heading(room, "help.mouse"_text);
        painter.paragraph(room.cut_top(110), "help.mouse_note"_text);
        draw_heading(room, "help.gamepad"_text);
        painter.paragraph(room.cut_top(76), "help.gamepad_note"_text);
        draw_key_table(painter, room.cut_top(144), gamepad_meanings(), 60);
    }

    std::size_t shown_;
    std::optional<Vignette> picture_;
};

class AboutDialog final : public Screen {
public:
    using Screen::Screen;

    void draw() override {
        Painter& painter = stage().painter();
        Rect room = draw_dialog(painter, "command.about"_text, {520, 264});
        controls().button(
            room.cut_bottom(button_height).cut_right(160), "page.ok"_text, [this] { back(); },
            Emphasis::primary);
        Rect top = room.cut_top(116);
        painter.sprite({Art::rabbit_down}, top.cut_left(110).centre(), 104);
        painter.sprite({Art::carrot}, {top.x - 8, top.bottom() - 34}, 48);
        top = top.inset(30, 18);
        painter.text(top.cut_top(40), {"about.version"_text, version()},
                     {.size = 26, .bold = true});
        painter.text(top.cut_top(30), "about.what"_text, soft_text(painter, 16));
        painter.paragraph(room.inset(0, 8), "about.licence"_text, {.size = 15});
    }

    bool is_dialog() const override { return true; }
};

}  // namespace

void open_help(Stage& stage) {
    open_once<HelpScreen>(stage);
}

void open_about(Stage& stage) {
    open_once<AboutDialog>(stage);
}

}  // namespace warren
