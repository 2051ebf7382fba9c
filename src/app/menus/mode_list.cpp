#include "menus/menus.hpp"
#include "menus/scenes.hpp"

namespace warren {
namespace {

struct ModeProgress {
    Message words;
    std::optional<double> share;
};

ModeProgress progress_on_levels(const Records& records, Mode mode) {
    const GameRules& rules = rules_of(mode);
    const int most = rules.level_count() * rules.most_stars;
    int won = 0;
    for (int level = 1; level <= rules.level_count(); ++level) won += records.stars(mode, level);
    return {{rules.most_stars == 1 ? "modes.cleared"_text : "modes.stars"_text, won, most},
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
    ModeListScreen(Ui& owner, const Session& session, GameKits kits)
        : Screen(owner), session_(session), kits_(kits) {
        for (const GameKit* const kit : kits.all)
            pictures_.emplace_back(kit->help(owner.keys()).picture());
        pictures_.emplace_back(daily_scene());
        pictures_.emplace_back(custom_scene());
        pictures_.emplace_back(editor_scene());
    }

    void lay_out(Layout& layout) override {
        const Rect room = add_page(layout, *this, "home.play"_text);
        int index = 0;
        for (const GameKit* const kit : kits_.all) {
            const Mode mode = kit->mode;
            add_card(layout, room, index++, rules_of(mode).title,
                     progress_in(session_.records(), mode),
                     layout.action_for({CommandId::all_levels, static_cast<int>(mode)}));
            if (mode == session_.game().setup().mode) layout.prefer_last();
        }
        add_card(layout, room, index, "command.daily"_text, {"modes.daily"_text},
                 layout.action_for({CommandId::daily}));
        add_card(layout, room, index + 1, "command.custom"_text, {"modes.custom"_text},
                 layout.action_for({CommandId::custom}));
        add_card(layout, room, index + 2, "modes.editor"_text, {"modes.draw"_text},
                 layout.action_for({CommandId::new_map}));
    }

private:
    void add_card(Layout& layout, Rect room, int index, const Message& title,
                  const ModeProgress& progress, Action action) {
        const int columns = static_cast<int>(pictures_.size() + 1) / 2;
        constexpr int gap = 14;
        const int height = (room.height - gap) / 2;
        const Rect row{room.x, room.y + index / columns * (height + gap), room.width, height};
        const Rect card = row.column(index % columns, columns, gap);
        layout.tile(card, title, std::move(action));

        Rect inside = card.inset(8);
        layout.vignette(inside.cut_top(130), pictures_[index]);
        inside.cut_top(8);
        layout.text(inside.cut_top(30), title, {20, true, Align::centre});
        if (progress.share) {
            layout.bar(inside.cut_bottom(22).inset(14, 7), *progress.share,
                       layout.palette().accent);
        }
        layout.paragraph(inside.inset(4, 0).moved({0, 3}), progress.words,
                         soft_text(layout, 15, Align::centre));
    }

    const Session& session_;
    GameKits kits_;
    std::vector<Vignette> pictures_;
};

}  // namespace

void open_mode_list(Ui& ui, const Session& session, GameKits kits) {
    ui.open_once<ModeListScreen>(session, kits);
}

}  // namespace warren
