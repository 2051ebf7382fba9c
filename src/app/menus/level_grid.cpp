#include "menus/menus.hpp"

namespace warren {
namespace {

constexpr int grid_gap = 8;

/// A catalogue in groups, with a column for each, so that one press starts any level.
class LevelGridScreen final : public Screen {
public:
    LevelGridScreen(Ui& owner, const Session& session, GameStarter& starter, const GameKit& kit,
                    std::optional<int> group)
        : Screen(owner),
          session_(session),
          starter_(starter),
          kit_(kit),
          rules_(kit.rules()),
          first_group_(
              group.value_or((session.records().next_level(kit.mode) - 1) / rules_.group_size())) {
        for (int each = 0; each < group_count(); ++each)
            pictures_.emplace_back(kit.group_picture(level_at(each, 1)));
    }

    void lay_out(Layout& layout) override {
        columns_ = add_page(layout, *this, rules_.title);
        Rect foot = columns_.cut_bottom(button_height);
        columns_.cut_bottom(grid_gap);
        for (int group = 0; group < group_count(); ++group) add_group(layout, group);
        layout.button(foot.cut_right(2 * column_of(0).width + grid_gap),
                      "command.custom_shape"_text, layout.action_for({CommandId::custom_shape}));
        foot.cut_right(20);
        layout.paragraph(foot, kit_.help(ui().keys()).blurb, soft_text(layout, 15));
    }

    bool key(const KeyPress& press) override {
        const std::optional<int> place = ui().keys().digit(press);
        if (place && *place <= rules_.group_size())
            starter_.play_level(kit_.mode, level_at(focused_group(), *place));
        return place.has_value();
    }

private:
    int group_count() const { return static_cast<int>(rules_.groups.size()); }
    int level_at(int group, int place) const { return group * rules_.group_size() + place; }
    Rect column_of(int group) const { return columns_.column(group, group_count(), grid_gap); }

    int focused_group() {
        Layout layout(ui().painter(), [](Command) { return Action(); });
        lay_out(layout);
        for (int group = 0; group < group_count(); ++group) {
            if (column_of(group).contains(controls().focus(layout)->area.centre())) return group;
        }
        return first_group_;
    }

    void add_group(Layout& layout, int group) {
        const Records& records = session_.records();
        Rect column = column_of(group);
        layout.vignette(column.cut_top(100), pictures_[group]);
        layout.text(column.cut_top(34), rules_.groups[group], {19, true, Align::centre});
        const int pitch = column.height / rules_.group_size();
        for (int place = 1; place <= rules_.group_size(); ++place) {
            const int level = level_at(group, place);
            const TextId title = rules_.level(level).title;
            Rect row = column.cut_top(pitch).cut_top(pitch - grid_gap);
            layout.tile(row, title, [this, level] { starter_.play_level(kit_.mode, level); });
            if (group == first_group_ && (place == 1 || level == records.next_level(kit_.mode)))
                layout.prefer_last();
            row = row.inset(6, 4);
            layout.text(row.cut_top(24), title, {15, true, Align::centre});
            layout.stars(row.centre(), 18, records.stars(kit_.mode, level));
            layout.text(row.cut_left(24), number_text(place), soft_text(layout, 14, Align::centre));
        }
    }

    const Session& session_;
    GameStarter& starter_;
    const GameKit& kit_;
    const GameRules& rules_;
    int first_group_;  ///< Where the focus begins.
    std::vector<Vignette> pictures_;
    Rect columns_;
};

}  // namespace

void open_level_grid(Ui& ui, const Session& session, GameStarter& starter, const GameKit& kit,
                     std::optional<int> group) {
    if (ui.return_to<LevelGridScreen>()) ui.close(ui.top());
    ui.open<LevelGridScreen>(session, starter, kit, group);
}

}  // namespace warren
