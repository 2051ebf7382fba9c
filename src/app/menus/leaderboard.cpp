#include "menus/menus.hpp"
#include "play/captions.hpp"
#include "play/ending.hpp"

namespace warren {
namespace {

/// The columns of a row of the table.
struct RecordColumns {
    explicit RecordColumns(Rect row)
        : place(row.cut_left(42)),
          race(row.cut_right(72).inset(3)),
          watch(row.cut_right(76).inset(3)),
          date(row.cut_right(100)),
          time(row.cut_right(60)),
          result(row.cut_right(188)),
          player(row.inset(4, 0)) {}

    Rect place, race, watch, date, time, result, player;
};

int boards_in(Mode mode) {
    const GameRules& rules = rules_of(mode);
    return rules.has_opponent() ? static_cast<int>(opponent_names.size()) - 1 : rules.level_count();
}

class LeaderboardScreen final : public Screen {
public:
    LeaderboardScreen(Ui& owner, const Session& session, const Settings& settings,
                      GameStarter& starter, ReplayOpener& replays, GameKits kits)
        : Screen(owner), session_(session), starter_(starter), replays_(replays) {
        for (const GameKit* const kit : kits.all) {
            if (kit->rules().ranking != Ranking::none) modes_.push_back(kit->mode);
        }
        Setup setup = session.game().setup();
        if (std::ranges::count(modes_, setup.mode) == 0) setup = {.mode = modes_.front()};
        board_ = board_of(setup, settings.turn_based)
                     .value_or(Board{setup.mode, 1, setup.difficulty, settings.algorithm,
                                     settings.turn_based});
        if (!rules_of(setup.mode).timed) board_.difficulty = settings.difficulty;
        if (!rules_of(setup.mode).can_use(board_.algorithm)) board_.algorithm = {};
        // Someone who has just won and gone on wants to see that win.
        for (Board earlier = board_; earlier.level >= 1; --earlier.level) {
            if (session.records().on(earlier).empty()) continue;
            board_ = earlier;
            break;
        }
    }

    void lay_out(Layout& layout) override {
        Rect room = add_page(layout, *this, "command.leaderboard"_text);
        add_tabs(layout, room.cut_top(40));
        room.cut_top(10);
        add_filters(layout, room);

        const std::vector<Record> records = session_.records().on(board_);
        if (records.empty()) return add_invitation(layout, room);
        add_headings(layout, RecordColumns(room.cut_top(28)));
        const int row_height = room.height / static_cast<int>(records_per_board);
        for (int index = 0; index < static_cast<int>(records_per_board); ++index) {
            add_row(layout, room.cut_top(row_height), index,
                    index < std::ssize(records) ? &records[index] : nullptr);
        }
    }

private:
    void add_tabs(Layout& layout, Rect row) {
        constexpr int size = 15;
        std::vector<Message> names;
        names.reserve(modes_.size());
        for (const Mode mode : modes_) names.emplace_back(rules_of(mode).title);
        const std::vector<Rect> tabs = places_by_name(layout, row, names, {size, true});
        for (std::size_t index = 0; index < tabs.size(); ++index) {
            const Mode mode = modes_[index];
            layout.button(
                tabs[index], names[index],
                [this, mode] {
                    if (std::exchange(board_.mode, mode) != mode) board_.level = 1;
                    if (!rules_of(mode).can_use(board_.algorithm)) board_.algorithm = {};
                    if (!rules_of(mode).has_view(board_.view)) board_.view = {};
                },
                mode == board_.mode ? Emphasis::selected : Emphasis::plain, size);
            if (mode == board_.mode) layout.prefer_last();
        }
    }

    void add_filters(Layout& layout, Rect& room) {
        // Two to a row.
        auto next_place = [&room, row = Rect(), count = 0]() mutable {
            if (count % 2 == 0) row = room.cut_top(46).cut_top(40);
            return row.column(count++ % 2, 2, 10);
        };
        const GameRules& rules = rules_of(board_.mode);
        const int boards = boards_in(board_.mode);
        const bool by_opponent = rules.has_opponent();
        Message level = by_opponent ? caption_of(static_cast<Opponent>(board_.level))
                                    : rules.level(board_.level).title;
        if (!rules.groups.empty()) {
            level = kind_caption({.mode = board_.mode, .board = StockLevel{board_.level}});
        } else if (rules.has_progression()) {
            level = {"caption.both"_text, board_.level, level};
        }
        Step next_level;
        if (boards > 1) {
            next_level = [this, boards](int by) {
                board_.level = cycled(board_.level - 1, by, boards) + 1;
            };
        }
        layout.stepper(next_place(), by_opponent ? "command.opponent"_text : "command.level"_text,
                       level, next_level);
        if (rules.timed) {
            layout.stepper(next_place(), "settings.difficulty"_text, caption_of(board_.difficulty),
                           [this](int by) {
                               board_.difficulty =
                                   cycled(board_.difficulty, by, difficulty_names.size());
                           });
        }
        if (rules.generates_levels) {
            layout.stepper(next_place(), "command.algorithm"_text, caption_of(board_.algorithm),
                           [this](int by) {
                               Algorithm& shown = board_.algorithm;
                               do {
                                   shown = cycled(shown, by, algorithm_names.size());
                               } while (!rules_of(board_.mode).can_use(shown));
                           });
        }
        if (rules.views > 1) {
            layout.stepper(next_place(), "view.label"_text, caption_of(board_.view),
                           [this, views = rules.views](int by) {
                               board_.view = cycled(board_.view, by, views);
                           });
        }
        if (rules.can_stop_clock) {
            layout.stepper(next_place(), "levels.turn_based"_text, on_or_off(board_.turn_based),
                           [this](int) { board_.turn_based = !board_.turn_based; });
        }
    }

    void add_invitation(Layout& layout, Rect room) {
        Rect middle = Rect::around(room.centre(), {600, 210});
        layout.sprite({Art::rabbit_down}, middle.cut_top(136).centre(), 120);
        layout.text(middle.cut_top(40), "board.empty"_text, {22, true, Align::centre});
        layout.text(middle, "board.invitation"_text, soft_text(layout, 16, Align::centre));
    }

    void add_headings(Layout& layout, const RecordColumns& columns) {
        const TextStyle style = soft_text(layout, 13);
        layout.text(columns.player, "name.label"_text, style);
        layout.text(columns.result, "board.result"_text, style);
        layout.text(columns.time, "panel.time"_text, style);
        layout.text(columns.date, "board.date"_text, style);
    }

    void add_row(Layout& layout, Rect row, int index, const Record* record) {
        constexpr std::array medals{rgb(0xF7C948), rgb(0xCFD4DA), rgb(0xE3A970)};
        const RecordColumns columns(row);
        layout.fill(Rect(row).cut_top(1), faded(layout.palette().line, 0.7));
        TextStyle rank = soft_text(layout, 15, Align::centre);
        if (record != nullptr && index < std::ssize(medals)) {
            layout.rounded(Rect::around(columns.place.centre(), {26, 26}), 13, medals[index]);
            rank = {15, true, Align::centre, rgb(0x3B2F25)};
        }
        layout.text(columns.place, number_text(index + 1), rank);
        if (record == nullptr) return;

        add_player(layout, columns.player, *record);
        layout.text(columns.result.inset(3, 0).moved({-3, 0}), result_caption(*record),
                    {.size = 15});
        layout.text(columns.time, clock_text(record->replay.stats.elapsed_ms), {.size = 15});
        layout.text(columns.date, Message::verbatim(record->date), soft_text(layout, 14));
        layout.button(columns.watch, "board.watch"_text,
                      [this, index] { replays_.watch(run_at(index)); });
        layout.button(columns.race, "board.race"_text,
                      [this, index] { starter_.race(run_at(index)); });
    }

    /// The name, with the marks of the run beside it, or below a long one.
    void add_player(Layout& layout, Rect area, const Record& record) {
        const RunStats& stats = record.replay.stats;
        Message marks;
        for (const auto& [applies, mark] : {std::pair(stats.hints > 0, "board.hints"_text),
                                            std::pair(stats.undos > 0, "board.undo"_text)}) {
            if (!applies) continue;
            marks = marks.empty() ? mark : Message("caption.both"_text, marks, Message(mark));
        }
        const Message name =
            record.name.empty() ? "board.nameless"_text : Message::verbatim(record.name);
        const TextStyle bold{.size = 16, .bold = true};
        const TextStyle mark_style{.size = 12, .colour = layout.palette().warning};
        const int spare = area.width - layout.text_width(name, bold) - 12;
        const bool fits = marks.empty() || layout.text_width(marks, mark_style) <= spare;
        layout.text(fits ? area.cut_right(std::max(spare, 0)) : area.cut_bottom(15), marks,
                    mark_style);
        layout.text(area, name, bold);
    }

    Replay run_at(int index) const { return session_.records().on(board_)[index].replay; }

    const Session& session_;
    GameStarter& starter_;
    ReplayOpener& replays_;
    std::vector<Mode> modes_;  ///< Those that rank their runs.
    Board board_;
};

}  // namespace

void open_leaderboard(Ui& ui, Session& session, Preferences& preferences, GameStarter& starter,
                      ReplayOpener& replays, GameKits kits) {
    ui.open_once<LeaderboardScreen>(session, preferences.settings(), starter, replays, kits);
    if (!preferences.settings().player_name && !session.records().boards().empty())
        ask_player_name(ui, preferences, session);
}

Message result_caption(const Record& record) {
    const GameRules& rules = rules_of(record.replay.setup.mode);
    if (rules.ranking != Ranking::moves) return rules.score_text(record.score);
    return {rules.timed ? "result.beats"_text : "result.steps"_text, record.steps, record.fastest};
}

}  // namespace warren
