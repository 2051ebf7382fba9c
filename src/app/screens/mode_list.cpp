#include "screens/parts.hpp"
#include "screens/scenes.hpp"

namespace warren {
namespace {

struct ModeProgress {
    Message words;
    std::optional<double> share;
};

ModeProgress progress_on_levels(const Records& records, Mode mode) {
    const GameRules& rules = rules_of(mode);
    const int most = rules.level_count() * (rules.scored ? 1 : 3);
    int won = 0;
    for (int level = 1; level <= rules.level_count(); ++level) won += records.stars(mode, level);
    return {{rules.scored ? "modes.cleared"_text : "modes.stars"_text, won, most},
            static_cast<double>(won) / most};
}

ModeProgress progress_in(const Records& records, Mode mode) {
    if (rules_of(mode).level_count() > 1) return progress_on_levels(records, mode);
    std::map<int, int> best_by_level;
    for (const Board board : records.boards()) {
        if (board.mode != mode) continue;
        int& best = best_by_level[board.level];
        for (const Record& record : records.on(board)) best = std::max(best, record.score);
    }
    if (rules_of(mode).seats > 1) {
        const int rivals = static_cast<int>(opponent_names.size()) - 1;
        return {{"modes.beaten"_text, best_by_level.size(), rivals},
                static_cast<double>(best_by_level.size()) / rivals};
    }
    if (best_by_level.empty()) return {"modes.no_record"_text};
    return {{"modes.best"_text, Message("result.points"_text, best_by_level.begin()->second)}};
}

class ModeListScreen final : public Screen {
public:
    explicit ModeListScreen(Stage& owner) : Screen(owner) {
        for (std::size_t mode = 0; mode < mode_names().size(); ++mode) {
            pictures_.emplace_back(mode_scene(static_cast<Mode>(mode)));
        }
        pictures_.emplace_back(daily_scene());
        pictures_.emplace_back(custom_scene());
        pictures_.emplace_back(editor_scene());
    }

    void draw() override {
        const Rect room = draw_page(stage(), *this, "home.play"_text);
        int index = 0;
        for (; index < std::ssize(mode_names()); ++index) {
            const auto mode = static_cast<Mode>(index);
            draw_card(room, index, rules_of(mode).title,
                      progress_in(stage().profile().records(), mode),
                      [this, mode] { open_mode(stage(), mode); });
            if (mode == stage().session().game().setup().mode) controls().prefer_last();
        }
        draw_card(room, index, "command.daily"_text, {"modes.daily"_text},
                  order_button_action(stage(), {Command::daily}));
        draw_card(room, index + 1, "command.custom"_text, {"modes.custom"_text},
                  order_button_action(stage(), {Command::custom}));
        draw_card(room, index + 2, "modes.editor"_text, {"modes.draw"_text},
                  order_button_action(stage(), {Command::new_map}));
    }

private:
    void draw_card(Rect room, int index, const Message& title, const ModeProgress& progress,
                   Action action) {
        constexpr int columns = 4;
        constexpr int gap = 14;
        const int height = (room.height - gap) / 2;
        const Rect row{room.x, room.y + index / columns * (height + gap), room.width, height};
        const Rect card = row.column(index % columns, columns, gap);
        controls().tile(card, std::move(action));

        Painter& painter = stage().painter();
        Rect inside = card.inset(8);
        pictures_[index].cover(painter, inside.cut_top(130));
        inside.cut_top(8);
        painter.text(inside.cut_top(30), title, {20, true, Align::centre});
        if (progress.share) {
            painter.bar(inside.cut_bottom(22).inset(14, 7), *progress.share,
                        painter.palette().accent);
        }
        painter.paragraph(inside.inset(4, 0).moved({0, 3}), progress.words,
                          soft_text(painter, 15, Align::centre));
    }

    std::vector<Vignette> pictures_;
};

}  // namespace

void open_mode_list(Stage& stage) {
    open_once<ModeListScreen>(stage);
}

}  // namespace warren
