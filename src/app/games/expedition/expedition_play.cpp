#include "games/expedition/expedition_play.hpp"

#include "play/captions.hpp"
#include "warren/rules/shaped/recipes.hpp"

namespace warren {
namespace {

/// A careful player sees every garden.
constexpr int mazes_a_garden = 2;

/// Few enough to warn of. A warning that went by the way to the goal would give it away.
constexpr int few_steps_left = 10;

}  // namespace

const Garden& ExpeditionView::garden() const {
    return gardens()[(expedition_.depth() - 1) / mazes_a_garden % gardens().size()];
}

const std::vector<CellId>* ExpeditionView::ghost_path() const {
    const auto* const other = static_cast<const ExpeditionGame*>(ghost());
    return other && other->depth() == expedition_.depth() ? &other->path() : nullptr;
}

std::vector<ExpeditionView::Thing> ExpeditionView::things() const {
    std::vector<Thing> all{{maze().network()->goal, Art::burrow, "ear.burrow"_text}};
    for (const CellId cell : expedition_.leg().carrots) all.push_back({cell});
    return all;
}

void ExpeditionView::follow_moves(bool forward) {
    has_just_eaten_ =
        expedition_.carrots_eaten() > std::exchange(eaten_, expedition_.carrots_eaten());
    ShapedView::follow_moves(forward);
    if (!forward) return;
    if (has_just_eaten_) cue(Effect::food, now() + time_to_arrive());
    if (maze().is_at_goal()) cue(Effect::burrow, now() + time_to_arrive());
}

Message ExpeditionView::notice() const {
    if (maze().outcome() != Outcome::playing) return {};
    if (maze().is_at_goal())
        return {"expedition.through"_text, expedition_.depth(), expedition_.steps_left()};
    if (has_just_eaten_) return {"expedition.carrot"_text, steps_a_carrot};
    if (maze().path().size() > 1) return {};
    const Message kind = is_dark() ? caption_of(View::lantern) : title_of(maze().cells().shape());
    return {"expedition.arrival"_text, expedition_.depth(), Message(garden().name), kind,
            expedition_.leg().steps};
}

Message ExpeditionView::what_happened(bool forward, std::size_t steps) const {
    if (maze().path().size() == 1) return {"shaped.read"_text, notice(), Message()};
    return sentences({ShapedView::what_happened(forward, steps),
                      has_just_eaten_ ? "expedition.ear_carrot"_text : Message()});
}

Message ExpeditionView::surroundings() const {
    if (maze().is_at_goal()) return notice();
    return sentences(
        {ShapedView::surroundings(), {"expedition.ear_left"_text, expedition_.steps_left()}});
}

Message ExpeditionView::whereabouts() const {
    std::vector<Message> places;
    if (!knows(maze().network()->goal)) places.emplace_back("expedition.not_seen"_text);
    for (const Thing& thing : known_things()) places.push_back(place_of(thing));
    return sentences(places);
}

Readout ExpeditionView::readout(const RunStats& /*stats*/) const {
    const int left = expedition_.steps_left();
    const int at_start = left + static_cast<int>(maze().path().size()) - 1;
    return {{{"expedition.maze"_text, number_text(expedition_.depth())},
             {"expedition.steps_left"_text, number_text(left), 1.0 * left / std::max(at_start, 1),
              left <= few_steps_left && !maze().is_at_goal()}}};
}

Summary ExpeditionView::summary(const RunStats& stats) const {
    return {"ending.out_of_steps"_text,
            {"expedition.result"_text, expedition_.score(), expedition_.steps(),
             expedition_.carrots_eaten(), clock_text(stats.elapsed_ms)},
            Art::burrow_shut};
}

// Only a new press goes on, so that a held key spends no steps in a maze that is not yet seen.
bool ExpeditionController::go_down() {
    if (!maze().is_at_goal()) return false;
    run();
    session().play({.cell = maze().rabbit()});
    let_go();
    ui().sound(Effect::tunnel);
    return true;
}

void ExpeditionController::steer(Steering steering, bool shift) {
    if (!go_down()) ShapedController::steer(steering, shift);
}

void ExpeditionController::click(Spot spot) {
    if (!go_down()) ShapedController::click(spot);
}

}  // namespace warren
