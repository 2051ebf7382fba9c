#include "play/captions.hpp"
#include "play/name_dialog.hpp"
#include "play/presenters.hpp"
#include "play/starting.hpp"
#include "screens/parts.hpp"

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
    return rules.seats > 1 ? static_cast<int>(opponent_names.size()) - 1 : rules.level_count();
}

class LeaderboardScreen final : public Screen {
public:
    explicit LeaderboardScreen(Stage& owner) : Screen(owner) {
        const Setup& setup = owner.session().game().setup();
        board_ = board_of(setup, owner.settings().turn_based)
                     .value_or(Board{setup.mode, 1, setup.difficulty, owner.settings().algorithm,
                                     owner.settings().turn_based});
        if (!rules_of(setup.mode).timed) board_.difficulty = owner.settings().difficulty;
        // Someone who has just won and gone on wants to see that win.
        for (Board earlier = board_; earlier.level >= 1; --earlier.level) {
            if (owner.profile().records().on(earlier).empty()) continue;
            board_ = earlier;
            break;
        }
    }

    void draw() override {
        Rect room = draw_page(stage(), *this, "command.leaderboard"_text);
        draw_tabs(room.cut_top(40));
        room.cut_top(10);
        draw_filters(room);

        const std::vector<Record> records = stage().profile().records().on(board_);
        if (records.empty()) return draw_invitation(room);
        draw_headings(RecordColumns(room.cut_top(28)));
        const int row_height = room.height / static_cast<int>(records_per_board);
        for (int index = 0; index < static_cast<int>(records_per_board); ++index) {
            draw_row(room.cut_top(row_height), index,
                     index < std::ssize(records) ? &records[index] : nullptr);
        }
    }

private:
    void draw_tabs(Rect row) {
        const int count = static_cast<int>(mode_names().size());
        for (int index = 0; index < count; ++index) {
            const auto mode = static_cast<Mode>(index);
            controls().button(
                row.column(index, count, 10), rules_of(mode).title,
                [this, mode] {
                    if (std::exchange(board_.mode, mode) != mode) board_.level = 1;
                },
                mode == board_.mode ? Emphasis::selected : Emphasis::plain);
            if (mode == board_.mode) controls().prefer_last();
        }
    }

    void draw_filters(Rect& room) {
        Rect row = room.cut_top(46).cut_top(40);
        const GameRules& rules = rules_of(board_.mode);
        const int boards = boards_in(board_.mode);
        const bool by_opponent = rules.seats > 1;
        Message level = by_opponent ? caption_of(static_cast<Opponent>(board_.level))
                                    : presenter_of(board_.mode).level_name(board_.level);
        if (rules.level_count() > 1) level = {"caption.both"_text, board_.level, level};
        Controls::Step next_level;
        if (boards > 1) {
            next_level = [this, boards](int by) {
                board_.level = cycled(board_.level - 1, by, boards) + 1;
            };
        }
        controls().stepper(row.column(0, 2, 10),
                           by_opponent ? "command.opponent"_text : "command.level"_text, level,
                           next_level);
        if (!rules.scored) {
            controls().stepper(row.column(1, 2, 10), "command.algorithm"_text,
                               caption_of(board_.algorithm), [this](int by) {
                                   board_.algorithm =
                                       cycled(board_.algorithm, by, algorithm_names.size());
                               });
            if (!rules.timed) return;
            row = room.cut_top(46).cut_top(40);
            controls().stepper(row.column(0, 2, 10), "levels.turn_based"_text,
                               on_or_off(board_.turn_based),
                               [this](int) { board_.turn_based = !board_.turn_based; });
        }
        controls().stepper(row.column(1, 2, 10), "settings.difficulty"_text,
                           caption_of(board_.difficulty), [this](int by) {
                               board_.difficulty =
                                   cycled(board_.difficulty, by, difficulty_names.size());
                           });
    }

    void draw_invitation(Rect room) {
        Painter& painter = stage().painter();
        Rect middle = Rect::around(room.centre(), {600, 210});
        painter.sprite({Art::rabbit_down}, middle.cut_top(136).centre(), 120);
        painter.text(middle.cut_top(40), "board.empty"_text, {22, true, Align::centre});
        painter.text(middle, "board.invitation"_text, soft_text(painter, 16, Align::centre));
    }

    void draw_headings(const RecordColumns& columns) {
        Painter& painter = stage().painter();
        const TextStyle style = soft_text(painter, 13);
        painter.text(columns.player, "name.label"_text, style);
        painter.text(columns.result, "board.result"_text, style);
        painter.text(columns.time, "panel.time"_text, style);
        painter.text(columns.date, "board.date"_text, style);
    }

    void draw_row(Rect row, int index, const Record* record) {
        constexpr std::array medals{rgb(0xF7C948), rgb(0xCFD4DA), rgb(0xE3A970)};
        Painter& painter = stage().painter();
        const RecordColumns columns(row);
        painter.shapes().box(painter.viewport().to_pixels(row).cut_top(1),
                             faded(painter.palette().line, 0.7));
        TextStyle rank = soft_text(painter, 15, Align::centre);
        if (record != nullptr && index < std::ssize(medals)) {
            painter.rounded(Rect::around(columns.place.centre(), {26, 26}), 13, medals[index]);
            rank = {15, true, Align::centre, rgb(0x3B2F25)};
        }
        painter.text(columns.place, number_text(index + 1), rank);
        if (record == nullptr) return;

        draw_player(columns.player, *record);
        painter.text(columns.result.inset(3, 0).moved({-3, 0}), result_caption(*record),
                     {.size = 15});
        painter.text(columns.time, clock_text(record->replay.conduct.elapsed_ms), {.size = 15});
        painter.text(columns.date, Message::verbatim(record->date), soft_text(painter, 14));
        controls().button(columns.watch, "board.watch"_text,
                          [this, index] { watch_replay(stage(), run_at(index)); });
        controls().button(columns.race, "board.race"_text,
                          [this, index] { race(stage(), run_at(index)); });
    }

    /// The name, with the marks of the run below it.
    void draw_player(Rect area, const Record& record) {
        const Conduct& conduct = record.replay.conduct;
        Message marks;
        for (const auto& [applies, mark] : {std::pair(conduct.hints > 0, "board.hints"_text),
                                            std::pair(conduct.undos > 0, "board.undo"_text)}) {
            if (!applies) continue;
            marks = marks.empty() ? mark : Message("caption.both"_text, marks, Message(mark));
        }
        Painter& painter = stage().painter();
        if (!marks.empty()) {
            painter.text(area.cut_bottom(15).moved({0, -1}), marks,
                         {12, false, Align::left, painter.palette().warning});
        }
        painter.text(area,
                     record.name.empty() ? "board.nameless"_text : Message::verbatim(record.name),
                     {.size = 16, .bold = true});
    }

    Replay run_at(int index) const { return stage().profile().records().on(board_)[index].replay; }

    Board board_;
};

}  // namespace

void open_leaderboard(Stage& stage) {
    open_once<LeaderboardScreen>(stage);
    if (!stage.settings().player_name && !stage.profile().records().boards().empty()) {
        ask_player_name(stage);
    }
}

}  // namespace warren
