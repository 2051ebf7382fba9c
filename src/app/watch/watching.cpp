// The two things to watch: a maze being made, and one being solved.

#include "watch/watching.hpp"

#include <array>

#include "play/captions.hpp"
#include "ui/jobs.hpp"
#include "ui/question.hpp"
#include "watch/watch_screen.hpp"

namespace warren {
namespace {

struct AlgorithmNotes {
    TextId character;
    TextId lesson;
};

/// In the order of Algorithm.
constexpr std::array algorithm_notes{
    AlgorithmNotes{"character.backtracker"_text, "lesson.backtracker"_text},
    AlgorithmNotes{"character.prim"_text, "lesson.prim"_text},
    AlgorithmNotes{"character.kruskal"_text, "lesson.kruskal"_text},
    AlgorithmNotes{"character.wilson"_text, "lesson.wilson"_text},
    AlgorithmNotes{"character.eller"_text, "lesson.eller"_text},
    AlgorithmNotes{"character.hunt_and_kill"_text, "lesson.hunt_and_kill"_text},
    AlgorithmNotes{"character.division"_text, "lesson.division"_text},
    AlgorithmNotes{"character.sidewinder"_text, "lesson.sidewinder"_text},
    AlgorithmNotes{"character.binary_tree"_text, "lesson.binary_tree"_text},
    AlgorithmNotes{"character.growing_tree"_text, "lesson.growing_tree"_text},
};
static_assert(algorithm_notes.size() == algorithm_names.size());

struct SearchNotes {
    TextId caption;
    TextId lesson;
};

/// In the order of Search.
constexpr std::array search_notes{
    SearchNotes{"watch.breadth_first"_text, "lesson.breadth_first"_text},
    SearchNotes{"watch.a_star"_text, "lesson.a_star"_text},
    SearchNotes{"watch.depth_first"_text, "lesson.depth_first"_text},
};
static_assert(search_notes.size() == search_names.size());

bool refuses_to_watch(Ui& ui, Size size) {
    if (size.area() <= Size{max_watched_side, max_watched_side}.area()) return false;
    report(ui, "watch.cannot"_text,
           {"watch.too_large"_text, size.width, size.height, max_watched_side});
    return true;
}

void record_timelapse(Ui& ui, const Blueprint& blueprint, std::function<void(Timelapse)> use) {
    run_job(
        ui, "watch.preparing"_text,
        [blueprint](Progress& progress) { return Timelapse(record_making(blueprint, progress)); },
        std::move(use));
}

/// A dialog waits below to be come back to; any other screen gives way.
void make_room_to_watch(Ui& ui) {
    if (!ui.game_is_held()) ui.close_to_game();
}

class MakingScreen final : public WatchScreen {
public:
    MakingScreen(Ui& owner, const Blueprint& blueprint, Timelapse recorded)
        : WatchScreen(owner, std::move(recorded)), blueprint_(blueprint) {}

private:
    Narration narration() const override {
        return {"command.watch_making"_text,
                caption_of(blueprint_.algorithm),
                lesson_on(blueprint_.algorithm),
                {{"watch.changed"_text, timelapse().position()}},
                Message("watch.made"_text, timelapse().length())};
    }

    void turn_algorithm(int by) override {
        Blueprint next = blueprint_;
        next.algorithm = cycled(next.algorithm, by, algorithm_names.size());
        record_timelapse(ui(), next, [this, next](Timelapse recorded) {
            blueprint_ = next;
            change_timelapse(std::move(recorded));
        });
    }

    Blueprint blueprint_;
};

/// In the order of Search. All are made at once, so that the end can compare them.
using Explorations = std::array<Exploration, search_names.size()>;

Timelapse search_timelapse(const Map& map, const Explorations& explorations, Search search) {
    return {map.grid, map.start, explorations[static_cast<std::size_t>(search)]};
}

class SolvingScreen final : public WatchScreen {
public:
    SolvingScreen(Ui& owner, std::shared_ptr<const Map> map, Explorations all, Search search)
        : WatchScreen(owner, search_timelapse(*map, all, search)),
          map_(std::move(map)),
          explorations_(std::move(all)),
          search_(search) {}

    Action action_for(Command command) override {
        if (command.id == CommandId::watch_breadth_first) return choose(Search::breadth_first);
        if (command.id == CommandId::watch_a_star) return choose(Search::a_star);
        if (command.id == CommandId::watch_depth_first) return choose(Search::depth_first);
        return WatchScreen::action_for(command);
    }

private:
    Narration narration() const override {
        const auto& [breadth_first, a_star, depth_first] = explorations_;
        Message ending("watch.no_route"_text, breadth_first.visited.size());
        if (breadth_first.route) {
            const std::size_t fewest = breadth_first.route->size();
            const Message found =
                retreats() ? Message("watch.found"_text, depth_first.route->size(), fewest)
                           : Message("route.shortest"_text, fewest);
            ending = {"watch.solved"_text, found, breadth_first.visited.size(),
                      a_star.visited.size(), depth_first.visited.size()};
        }
        std::vector<Tally> tallies{
            {"watch.visited"_text, timelapse().position() - timelapse().retreats()}};
        if (retreats()) tallies.push_back({"watch.retreats"_text, timelapse().retreats()});
        return {"watch.solving"_text, caption_of(search_), lesson_on(search_), tallies, ending};
    }

    bool retreats() const { return search_ == Search::depth_first; }
    Pixel visited_colour() const { return faded(ui().painter().palette().hint, 0.58); }
    static Pixel waiting_colour() { return faded(rgb(0x4A148C), 0.9); }
    static Pixel given_up_colour() { return faded(rgb(0x6D5D50), 0.75); }

    std::vector<Meaning> legend() const override {
        if (retreats())
            return {{visited_colour(), "watch.on_the_way"_text},
                    {given_up_colour(), "watch.given_up"_text}};
        return {{visited_colour(), "watch.seen"_text}, {waiting_colour(), "watch.waiting"_text}};
    }

    Pixel tint_of(Point tile) const override {
        if (timelapse().is_given_up(tile)) return given_up_colour();
        if (timelapse().age_of(tile)) return visited_colour();
        return timelapse().is_waiting(tile) && !timelapse().at_end() && !retreats()
                   ? waiting_colour()
                   : 0;
    }

    void draw_over_map() override {
        if (timelapse().at_end()) view_.draw_route(timelapse().route(), rgb(0xC62817));
        view_.draw_ends(map_->start, map_->goals);
    }

    void turn_algorithm(int by) override { choose(cycled(search_, by, search_names.size()))(); }

    Action choose(Search search) {
        return [this, search] {
            search_ = search;
            change_timelapse(search_timelapse(*map_, explorations_, search));
        };
    }

    std::shared_ptr<const Map> map_;
    Explorations explorations_;
    Search search_;
};

}  // namespace

Message character_of(Algorithm algorithm) {
    return algorithm_notes[static_cast<std::size_t>(algorithm)].character;
}

Message lesson_on(Algorithm algorithm) {
    return algorithm_notes[static_cast<std::size_t>(algorithm)].lesson;
}

Message lesson_on(Search search) {
    return search_notes[static_cast<std::size_t>(search)].lesson;
}

Message caption_of(Search search) {
    return search_notes[static_cast<std::size_t>(search)].caption;
}

void watch_making(Ui& ui, const Blueprint& blueprint) {
    if (refuses_to_watch(ui, blueprint.size)) return;
    record_timelapse(ui, blueprint, [&ui, blueprint](Timelapse recorded) {
        make_room_to_watch(ui);
        ui.open<MakingScreen>(blueprint, std::move(recorded));
    });
}

void watch_solving(Ui& ui, Session& session, Search search) {
    const std::shared_ptr<const Map> map = session.game().shared_map();
    if (refuses_to_watch(ui, map->grid.size())) return;
    run_job(
        ui, "watch.preparing"_text,
        [map](Progress& progress) {
            Explorations all;
            for (std::size_t i = 0; i < all.size(); ++i)
                all[i] =
                    explore(static_cast<Search>(i), map->grid, map->start, map->goals, progress);
            return all;
        },
        [&ui, &session, map, search](Explorations all) {
            session.count_hint();
            make_room_to_watch(ui);
            ui.open<SolvingScreen>(map, std::move(all), search);
        });
}

}  // namespace warren
