#include "games/expedition/expedition_play.hpp"
#include "menus/menus.hpp"
#include "play/captions.hpp"
#include "play/game_starter.hpp"

namespace warren {
namespace {

Scene expedition_scene() {
    Scene scene = cell_scene({.shape = CellShape::triangle, .across = 9, .down = 4});
    scene.scenery = &garden_sceneries[4];
    return scene;
}

/// Where an expedition begins, or is taken up again.
class CampScreen final : public Screen {
public:
    CampScreen(Ui& owner, const Session& session, GameStarter& starter)
        : Screen(owner),
          session_(session),
          starter_(starter),
          topic_(expedition_help(owner.keys())),
          picture_(topic_.picture()) {}

    void lay_out(Layout& layout) override {
        Rect room = add_page(layout, *this, topic_.title);
        Rect left = room.cut_left(364);
        room.cut_left(28);
        std::vector<Choice> choices;
        if (Action action = going_on())
            choices.push_back({"expedition.go_on"_text, std::move(action)});
        choices.push_back(
            {"expedition.set_out"_text, [this] { starter_.play_level(expedition_mode, 1); }});
        const Rect row = room.cut_bottom(button_height + 8);
        const int count = static_cast<int>(choices.size());
        for (int i = 0; i < count; ++i) {
            layout.button(row.column(i, count, 12), choices[i].label, choices[i].action,
                          i == 0 ? Emphasis::primary : Emphasis::plain);
            if (i == 0) layout.prefer_last();
        }
        room.cut_bottom(12);
        const int pitch = room.height / static_cast<int>(topic_.tips.size());
        for (const HelpTopic::Tip& tip : topic_.tips) add_tip(layout, room.cut_top(pitch), tip);

        layout.vignette(left.cut_top(260), picture_);
        left.cut_top(14);
        const std::vector<Record>& best = session_.records().stored_on({expedition_mode});
        layout.text(left.cut_bottom(button_height + 8),
                    best.empty() ? "modes.no_record"_text
                                 : Message("modes.best"_text, result_caption(best.front())),
                    {20, true, Align::left, layout.palette().accent});
        layout.paragraph(left, topic_.blurb, {.size = 17});
    }

private:
    Action going_on() {
        if (session_.game().setup().mode == expedition_mode && session_.under_way())
            return [this] { ui().close_to_game(); };
        if (!session_.has_left(expedition_mode)) return {};
        return [this] { starter_.go_back_to(expedition_mode); };
    }

    const Session& session_;
    GameStarter& starter_;
    HelpTopic topic_;
    Vignette picture_;
};

}  // namespace

HelpTopic expedition_help(const Keymap& keys) {
    return {expedition_rules.title,
            "blurb.expedition"_text,
            expedition_scene,
            {{{Art::burrow, "help.expedition_steps"_text},
              {Art::carrot, {"help.expedition_carrots"_text, steps_a_carrot}},
              {Art::hint, {"help.expedition_dark"_text, way_to(keys, CommandId::hint)}}}}};
}

void open_expedition_camp(Ui& ui, const Session& session, GameStarter& starter) {
    ui.open_once<CampScreen>(session, starter);
}

constinit const GameKit expedition_kit{
    .mode = expedition_mode,
    .make_view = view_of<ExpeditionView>,
    .make_controller = controller_of<ExpeditionController, ExpeditionView>,
    .help = expedition_help,
    .next = expedition_mode,
    .open_levels = open_expedition_camp};

}  // namespace warren
