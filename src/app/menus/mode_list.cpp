#include "menus/menus.hpp"

namespace warren {
namespace {

constexpr int card_gap = 12;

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
    if (rules_of(mode).has_progression()) return progress_on_levels(records, mode);
    std::map<int, int> best_by_level;
    for (const Board board : records.boards()) {
        if (board.mode != mode) continue;
        int& best = best_by_level[board.level];
        for (const Record& record : records.on(board)) best = std::max(best, record.score);
    }
    if (rules_of(mode).has_opponent()) {
        const int rivals = static_cast<int>(opponent_names.size()) - 1;
        return {{"modes.beaten"_text, best_by_level.size(), rivals},
                static_cast<double>(best_by_level.size()) / rivals};
    }
    if (best_by_level.empty()) return {"modes.no_record"_text};
    return {{"modes.best"_text, rules_of(mode).score_text(best_by_level.begin()->second)}};
}

/// A card that follows those of the games.
struct OtherCard {
    TextId title;
    TextId note;
    Scene (*picture)();
    CommandId id;
};

constexpr std::array other_cards{
    OtherCard{"command.daily"_text, "modes.daily"_text, daily_scene, CommandId::daily},
    OtherCard{"command.custom"_text, "modes.custom"_text, custom_scene, CommandId::custom},
    OtherCard{"modes.figures"_text, "modes.figures_note"_text, figure_scene,
              CommandId::custom_shape},
    OtherCard{"modes.editor"_text, "modes.draw"_text, editor_scene, CommandId::new_map},
    OtherCard{"modes.photo"_text, "modes.photo_note"_text, files_scene, CommandId::open}};

class ModeListScreen final : public Screen {
public:
    ModeListScreen(Ui& owner, const Session& session, GameKits kits)
        : Screen(owner),
          session_(session),
          kits_(kits),
          lead_(kits.all.front()->help(owner.keys())),
          lead_picture_(lead_.picture()) {
        for (const GameKit* const kit : kits.all.subspan(1))
            pictures_.emplace_back(kit->help(owner.keys()).picture());
        for (const OtherCard& card : other_cards) pictures_.emplace_back(card.picture());
    }

    void lay_out(Layout& layout) override {
        Rect room = add_page(layout, *this, "home.play"_text);
        add_lead(layout, room.cut_top(122));
        room.cut_top(card_gap);
        int index = 0;
        for (const GameKit* const kit : kits_.all.subspan(1)) {
            const Mode mode = kit->mode;
            add_card(layout, room, index++, rules_of(mode).title,
                     progress_in(session_.records(), mode),
                     layout.action_for({CommandId::all_levels, static_cast<int>(mode)}));
            if (mode == session_.game().setup().mode) layout.prefer_last();
        }
        for (const OtherCard& card : other_cards)
            add_card(layout, room, index++, card.title, {card.note}, layout.action_for({card.id}));
    }

private:
    /// The first game has a row to itself.
    void add_lead(Layout& layout, Rect card) {
        const Mode mode = kits_.all.front()->mode;
        const ModeProgress progress = progress_in(session_.records(), mode);
        layout.tile(card, lead_.title,
                    layout.action_for({CommandId::all_levels, static_cast<int>(mode)}));
        layout.prefer_last();
        Rect inside = card.inset(8);
        layout.vignette(inside.cut_left(320), lead_picture_);
        inside = inside.inset(18, 0);
        layout.text(inside.cut_top(34), lead_.title, {.size = 24, .bold = true});
        Rect foot = inside.cut_bottom(24);
        layout.paragraph(inside, lead_.blurb, soft_text(layout, 15));
        layout.text(foot.cut_right(150), progress.words, soft_text(layout, 15, Align::right));
        layout.bar(foot.inset(0, 8), progress.share.value_or(0), layout.palette().accent);
    }

    void add_card(Layout& layout, Rect room, int index, const Message& title,
                  const ModeProgress& progress, Action action) {
        const int columns = static_cast<int>(pictures_.size() + 1) / 2;

        const int height = (room.height - card_gap) / 2;
        const Rect row{room.x, room.y + index / columns * (height + card_gap), room.width, height};
        const Rect card = row.column(index % columns, columns, card_gap);
        layout.tile(card, title, std::move(action));

        Rect inside = card.inset(8);
        layout.vignette(inside.cut_top(70), pictures_[index]);
        inside = inside.inset(-4, 0);
        const TextStyle bold{16, true, Align::centre};
        const int lines = std::min(layout.paragraph_height(inside.width, title, bold), 46);
        layout.paragraph(Rect::around(inside.cut_top(46).centre(), {inside.width, lines}), title,
                         bold);
        if (progress.share) {
            layout.bar(inside.cut_bottom(16).inset(18, 4), *progress.share,
                       layout.palette().accent);
        }
        layout.paragraph(inside, progress.words, soft_text(layout, 14, Align::centre));
    }

    const Session& session_;
    GameKits kits_;
    HelpTopic lead_;
    Vignette lead_picture_;
    std::vector<Vignette> pictures_;
};

}  // namespace

void open_mode_list(Ui& ui, const Session& session, GameKits kits) {
    ui.open_once<ModeListScreen>(session, kits);
}

}  // namespace warren
