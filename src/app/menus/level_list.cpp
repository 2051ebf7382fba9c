#include "menus/menus.hpp"
#include "play/captions.hpp"

namespace warren {
namespace {

constexpr int levels_per_page = 5;

/// A mode's picture and options, beside its levels or its speeds.
class LevelListScreen final : public Screen {
public:
    LevelListScreen(Ui& owner, const Session& session, Preferences& preferences,
                    GameStarter& starter, const GameKit& kit)
        : Screen(owner),
          session_(session),
          preferences_(preferences),
          starter_(starter),
          mode_(kit.mode),
          rules_(kit.rules()),
          topic_(kit.help(owner.keys())),
          page_((records().next_level(mode_) - 1) / levels_per_page),
          picture_(topic_.picture()) {
        for (int level = 1; rules_.has_arenas() && level <= rules_.level_count(); ++level)
            arenas_.emplace_back(
                Scene{(*load_game({.mode = mode_, .board = StockLevel{level}}))->map()});
    }

    void lay_out(Layout& layout) override {
        Rect room = add_page(layout, *this, rules_.title);
        Rect left = room.cut_left(364);
        room.cut_left(28);
        if (rules_.level_count() > 1) {
            add_levels(layout, room);
        } else {
            add_speeds(layout, room);
        }
        layout.vignette(left.cut_top(260), picture_);
        left.cut_top(14);
        layout.paragraph(left.cut_top(96), topic_.blurb, {.size = 17});
        add_tip(layout, left, tip());
    }

    bool key(const KeyPress& press) override {
        const std::optional<int> number = ui().keys().digit(press);
        if (number && *number <= row_count()) start(*number);
        return number.has_value();
    }

private:
    const Records& records() const { return session_.records(); }

    /// What the chosen options mean, or else how to do well.
    HelpTopic::Tip tip() const {
        const Settings& chosen = preferences_.settings();
        if (rules_.can_stop_clock && chosen.turn_based)
            return {Art::cat_down, "levels.by_turns"_text};
        if (!rules_.has_opponent()) return topic_.tips.back();
        if (chosen.opponent == Opponent::human) return topic_.tips.front();
        return {Art::star,
                {"caption.both"_text, caption_of(chosen.opponent),
                 best_on({mode_, static_cast<int>(chosen.opponent), chosen.difficulty})}};
    }

    int row_count() const {
        if (rules_.level_count() > 1) return rules_.level_count();
        return static_cast<int>(difficulty_names.size());
    }

    /// Rows are numbered from 1.
    void start(int row) {
        if (rules_.level_count() > 1) {
            if (records().is_open(mode_, row)) return starter_.play_level(mode_, row);
            return ui().tell({"levels.locked"_text, row, row - 1});
        }
        preferences_.change(
            [&](Settings& chosen) { chosen.difficulty = static_cast<Difficulty>(row - 1); });
        starter_.play_level(mode_, 1);
    }

    /// The options lie in the list's own column, where up and down reach them.
    static Rect cut_option(Rect& room) {
        const Rect row = room.cut_bottom(button_height);
        room.cut_bottom(10);
        return row;
    }

    /// Each starts the first level that is not yet won.
    void add_views(Layout& layout, Rect row) {
        for (int index = 0; index < rules_.views; ++index) {
            const auto view = static_cast<View>(index);
            layout.button(row.column(index, rules_.views, 8), caption_of(view), [this, view] {
                Setup setup = starter_.fresh_setup(mode_);
                setup.board = StockLevel{records().next_level(mode_)};
                setup.view = view;
                starter_.play_new(setup);
            });
        }
    }

    void add_options(Layout& layout, Rect& room) {
        const int pages = (rules_.level_count() - 1) / levels_per_page + 1;
        if (pages > 1) {
            layout.stepper(cut_option(room), "levels.page"_text,
                           {"panel.out_of"_text, page_ + 1, pages},
                           [this, pages](int by) { page_ = cycled(page_, by, pages); });
        }
        if (rules_.views > 1) add_views(layout, cut_option(room));
        if (rules_.can_stop_clock) {
            layout.stepper(cut_option(room), "levels.turn_based"_text,
                           on_or_off(preferences_.settings().turn_based), [this](int) {
                               preferences_.change([](Settings& chosen) {
                                   chosen.turn_based = !chosen.turn_based;
                               });
                           });
        }
        if (rules_.timed) add_difficulty_stepper(layout, cut_option(room), preferences_);
        if (!rules_.has_opponent()) return;
        layout.stepper(cut_option(room), "command.opponent"_text,
                       caption_of(preferences_.settings().opponent), [this](int by) {
                           preferences_.change([by](Settings& chosen) {
                               chosen.opponent = cycled(chosen.opponent, by, opponent_names.size());
                           });
                       });
    }

    void add_levels(Layout& layout, Rect room) {
        add_options(layout, room);
        for (int index = 0; index < levels_per_page; ++index) {
            const int level = page_ * levels_per_page + index + 1;
            if (level > rules_.level_count()) break;
            const Rect row = row_of_list(room, index, levels_per_page);
            const TextId title = rules_.level(level).title;
            layout.tile(
                row, title,
                records().is_open(mode_, level) ? [this, level] { start(level); } : Action());
            if (index == 0 || level == records().next_level(mode_)) layout.prefer_last();
            Rect inside = row.inset(12, 0);
            if (rules_.has_arenas()) {
                add_arena(layout, inside, level);
                continue;
            }
            layout.stars(inside.cut_right(96).centre(), 28, records().stars(mode_, level));
            add_entry(layout, inside, level, title,
                      best_on({mode_, level, preferences_.settings().difficulty}));
        }
    }

    void add_arena(Layout& layout, Rect row, int level) {
        const Rect picture = row.cut_right((row.height - 10) * 3 / 2).inset(0, 5);
        layout.decoration(picture, [this, level](Painter& painter, Rect area) {
            arenas_[level - 1].miniature(painter, area);
        });
        add_entry(layout, row, level, rules_.level(level).title, rules_.level(level).note);
    }

    void add_speeds(Layout& layout, Rect room) {
        const int count = row_count();
        for (int index = 0; index < count; ++index) {
            const auto difficulty = static_cast<Difficulty>(index);
            const Rect row = row_of_list(room, index, count);
            layout.tile(row, caption_of(difficulty), [this, index] { start(index + 1); });
            if (difficulty == preferences_.settings().difficulty) layout.prefer_last();
            Rect inside = row.inset(12, 0);
            for (int apple = 0; apple <= index; ++apple) {
                layout.sprite({Art::apple}, inside.cut_right(32).centre(), 30);
            }
            add_entry(layout, inside, index + 1, caption_of(difficulty),
                      best_on({mode_, 1, difficulty}));
        }
    }

    static Rect row_of_list(Rect room, int index, int count) {
        constexpr int gap = 10;
        const int pitch = (room.height + gap) / count;
        return {room.x, room.y + index * pitch, room.width, pitch - gap};
    }

    Message best_on(Board board) const {
        const Algorithm algorithm = preferences_.settings().algorithm;
        if (rules_.can_use(algorithm)) board.algorithm = algorithm;
        board.turn_based = preferences_.settings().turn_based;
        const std::vector<Record>& best = records().stored_on(board);
        if (best.empty()) return "modes.no_record"_text;
        return {"modes.best"_text, result_caption(best.front())};
    }

    void add_entry(Layout& layout, Rect area, int number, const Message& title,
                   const Message& detail) {
        const Rect disc = Rect::around(area.cut_left(52).centre(), {40, 40});
        layout.rounded(disc, 20, layout.palette().accent);
        layout.text(disc, number_text(number),
                    {21, true, Align::centre, layout.palette().on_accent});
        Rect words = Rect::around(area.centre(), {area.width - 16, 48});
        layout.text(words.cut_top(28), title, {.size = 20, .bold = true});
        layout.text(words, detail, soft_text(layout, 14));
    }

    const Session& session_;
    Preferences& preferences_;
    GameStarter& starter_;
    Mode mode_;
    const GameRules& rules_;
    HelpTopic topic_;
    int page_;
    Vignette picture_;
    std::vector<Vignette> arenas_;
};

}  // namespace

void open_level_list(Ui& ui, const Session& session, Preferences& preferences, GameStarter& starter,
                     const GameKit& kit) {
    if (ui.return_to<LevelListScreen>()) ui.close(ui.top());
    ui.open<LevelListScreen>(session, preferences, starter, kit);
}

}  // namespace warren
