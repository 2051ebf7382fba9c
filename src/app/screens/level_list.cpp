#include "play/captions.hpp"
#include "play/presenters.hpp"
#include "play/starting.hpp"
#include "screens/help_topics.hpp"
#include "screens/parts.hpp"
#include "screens/scenes.hpp"
#include "shell/orders.hpp"

namespace warren {
namespace {

/// A mode's picture and options, beside its levels, its opponents or its speeds.
class LevelListScreen final : public Screen {
public:
    LevelListScreen(Stage& owner, Mode mode)
        : Screen(owner), mode_(mode), rules_(rules_of(mode)), picture_(mode_scene(mode)) {}

    void draw() override {
        Painter& painter = stage().painter();
        Rect room = draw_page(stage(), *this, rules_.title);
        Rect left = room.cut_left(364);
        room.cut_left(28);
        if (rules_.level_count() > 1) {
            draw_levels(room);
        } else if (rules_.seats > 1) {
            draw_opponents(room);
        } else {
            draw_speeds(room);
        }
        picture_.cover(painter, left.cut_top(260));
        left.cut_top(14);
        const HelpTopic topic = help_topics(stage())[static_cast<std::size_t>(mode_)];
        painter.paragraph(left.cut_top(96), topic.blurb, {.size = 17});
        draw_tip(painter, left, topic.tips.back());
    }

    bool key(const KeyPress& press) override {
        const std::optional<int> number = digit_of(stage(), press);
        if (number && *number <= row_count()) start(*number);
        return number.has_value();
    }

private:
    const Records& records() const { return stage().profile().records(); }

    int row_count() const {
        if (rules_.level_count() > 1) return rules_.level_count();
        return static_cast<int>(rules_.seats > 1 ? opponent_names.size() : difficulty_names.size());
    }

    /// Rows are numbered from 1.
    void start(int row) {
        if (rules_.level_count() > 1) return play_level(stage(), mode_, row);
        if (rules_.seats > 1) return obey(stage(), {Command::opponent, row - 1});
        stage().change_settings(
            [&](Settings& chosen) { chosen.difficulty = static_cast<Difficulty>(row - 1); });
        play_level(stage(), mode_, 1);
    }

    /// The options lie in the list's own column, where up and down reach them.
    static Rect cut_option(Rect& room) {
        const Rect row = room.cut_bottom(button_height);
        room.cut_bottom(10);
        return row;
    }

    void draw_levels(Rect room) {
        if (rules_.timed) {
            const Rect turn_based = cut_option(room);
            draw_difficulty_stepper(stage(), controls(), cut_option(room));
            controls().stepper(turn_based, "levels.turn_based"_text,
                               on_or_off(stage().settings().turn_based), [this](int) {
                                   stage().change_settings([](Settings& chosen) {
                                       chosen.turn_based = !chosen.turn_based;
                                   });
                               });
        }
        for (int level = 1; level <= rules_.level_count(); ++level) {
            const Rect row = row_of_list(room, level - 1, rules_.level_count());
            controls().tile(row, [this, level] { start(level); });
            if (level == next_level_to_win(records(), mode_)) controls().prefer_last();
            Rect inside = row.inset(12, 0);
            stage().painter().stars(inside.cut_right(96).centre(), 28,
                                    records().stars(mode_, level));
            draw_entry(inside, level, presenter_of(mode_).level_name(level),
                       best_on({mode_, level, stage().settings().difficulty}));
        }
    }

    void draw_opponents(Rect room) {
        draw_difficulty_stepper(stage(), controls(), cut_option(room));
        const int count = row_count();
        for (int index = 0; index < count; ++index) {
            const auto opponent = static_cast<Opponent>(index);
            const Rect row = row_of_list(room, index, count);
            controls().tile(row, [this, index] { start(index + 1); });
            if (opponent == stage().settings().opponent) controls().prefer_last();
            const Keymap& keys = stage().keymap();
            const Message detail =
                opponent == Opponent::human
                    ? Message("levels.two_players"_text, keys.steering_label(0, stage().host()),
                              keys.steering_label(1, stage().host()))
                    : best_on({mode_, index, stage().settings().difficulty});
            draw_entry(row.inset(12, 0), index + 1, caption_of(opponent), detail);
        }
    }

    void draw_speeds(Rect room) {
        const int count = row_count();
        for (int index = 0; index < count; ++index) {
            const auto difficulty = static_cast<Difficulty>(index);
            const Rect row = row_of_list(room, index, count);
            controls().tile(row, [this, index] { start(index + 1); });
            if (difficulty == stage().settings().difficulty) controls().prefer_last();
            Rect inside = row.inset(12, 0);
            for (int apple = 0; apple <= index; ++apple) {
                stage().painter().sprite({Art::apple}, inside.cut_right(32).centre(), 30);
            }
            draw_entry(inside, index + 1, caption_of(difficulty), best_on({mode_, 1, difficulty}));
        }
    }

    static Rect row_of_list(Rect room, int index, int count) {
        constexpr int gap = 10;
        const int pitch = (room.height + gap) / count;
        return {room.x, room.y + index * pitch, room.width, pitch - gap};
    }

    Message best_on(Board board) const {
        board.algorithm = stage().settings().algorithm;
        board.turn_based = stage().settings().turn_based;
        const std::vector<Record>& best = records().stored_on(board);
        if (best.empty()) return "modes.no_record"_text;
        return {"modes.best"_text, result_caption(best.front())};
    }

    void draw_entry(Rect area, int number, const Message& title, const Message& detail) {
        Painter& painter = stage().painter();
        const Rect disc = Rect::around(area.cut_left(52).centre(), {40, 40});
        painter.rounded(disc, 20, painter.palette().accent);
        painter.text(disc, number_text(number),
                     {21, true, Align::centre, painter.palette().on_accent});
        Rect words = Rect::around(area.centre(), {area.width - 16, 48});
        painter.text(words.cut_top(28), title, {.size = 20, .bold = true});
        painter.text(words, detail, soft_text(painter, 14));
    }

    Mode mode_;
    const GameRules& rules_;
    Vignette picture_;
};

}  // namespace

void open_mode(Stage& stage, Mode mode) {
    if (presenter_of(mode).levels_chain) return open_campaign(stage);
    stage.open<LevelListScreen>(mode);
}

}  // namespace warren
