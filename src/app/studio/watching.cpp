// The two things to watch: a maze being made, and one being solved.

#include "studio/watching.hpp"

#include <array>

#include "play/captions.hpp"
#include "shell/jobs.hpp"
#include "shell/question.hpp"
#include "studio/lessons.hpp"
#include "studio/watch_screen.hpp"

namespace warren {
namespace {

bool refuses_to_watch(Stage& stage, Size size) {
    if (size.area() <= Size{max_watched_side, max_watched_side}.area()) return false;
    report(stage, "watch.cannot"_text,
           {"watch.too_large"_text, size.width, size.height, max_watched_side});
    return true;
}

void film_making(Stage& stage, const Blueprint& blueprint, std::function<void(Reel)> use) {
    run_job(
        stage, "watch.preparing"_text,
        [blueprint](Progress& progress) { return Reel(record_making(blueprint, progress)); },
        std::move(use));
}

/// A dialog waits below to be come back to; any other screen gives way.
void make_room_to_watch(Stage& stage) {
    if (!stage.game_is_held()) stage.close_to_game();
}

class MakingScreen final : public WatchScreen {
public:
    MakingScreen(Stage& owner, const Blueprint& blueprint, Reel film)
        : WatchScreen(owner, std::move(film)), blueprint_(blueprint) {}

private:
    Narration narration() const override {
        return {"command.watch_making"_text, caption_of(blueprint_.algorithm),
                lesson_on(blueprint_.algorithm), "watch.changed"_text,
                Message("watch.made"_text, reel().length())};
    }

    void draw_switch(Rect left, Rect right) override {
        controls().button(left, "watch.previous"_text, [this] { turn_algorithm(-1); });
        controls().button(right, "watch.next"_text, [this] { turn_algorithm(1); });
    }

    void turn_algorithm(int by) {
        Blueprint next = blueprint_;
        next.algorithm = cycled(next.algorithm, by, algorithm_names.size());
        film_making(stage(), next, [this, next](Reel film) {
            blueprint_ = next;
            change_reel(std::move(film));
        });
    }

    Blueprint blueprint_;
};

/// In the order of Search. Both are made at once, so that the end can compare them.
using Explorations = std::array<Exploration, 2>;

Reel film_search(const Map& map, const Explorations& explorations, Search search) {
    return {map.grid, map.start, explorations[static_cast<std::size_t>(search)]};
}

class SolvingScreen final : public WatchScreen {
public:
    SolvingScreen(Stage& owner, std::shared_ptr<const Map> map, Explorations both, Search search)
        : WatchScreen(owner, film_search(*map, both, search)),
          map_(std::move(map)),
          explorations_(std::move(both)),
          search_(search) {}

    Action action_for(Order order) override {
        if (order.command == Command::watch_breadth_first) return choose(Search::breadth_first);
        if (order.command == Command::watch_a_star) return choose(Search::a_star);
        return WatchScreen::action_for(order);
    }

private:
    Narration narration() const override {
        Message ending("watch.no_route"_text, reel().length());
        if (const auto& route = explorations_[0].route) {
            ending = {"watch.solved"_text, route->size(), explorations_[0].visited.size(),
                      explorations_[1].visited.size()};
        }
        return {"watch.solving"_text, caption_of(search_), lesson_on(search_), "watch.visited"_text,
                ending};
    }

    Pixel visited_colour() const { return faded(stage().painter().palette().hint, 0.58); }
    static Pixel waiting_colour() { return faded(rgb(0x4A148C), 0.9); }

    std::vector<Meaning> legend() const override {
        return {{visited_colour(), "watch.seen"_text}, {waiting_colour(), "watch.waiting"_text}};
    }

    Pixel tint_of(Point tile) const override {
        if (reel().age_of(tile)) return visited_colour();
        return reel().is_waiting(tile) && !reel().at_end() ? waiting_colour() : 0;
    }

    void draw_over_map() override {
        if (reel().at_end()) view().draw_route(reel().route(), rgb(0xC62817));
        view().draw_ends(map_->start, map_->goals);
    }

    void draw_switch(Rect left, Rect right) override {
        for (const Search search : {Search::breadth_first, Search::a_star}) {
            controls().button(search == Search::a_star ? right : left, caption_of(search),
                              choose(search),
                              search == search_ ? Emphasis::selected : Emphasis::plain);
        }
    }

    Action choose(Search search) {
        return [this, search] {
            search_ = search;
            change_reel(film_search(*map_, explorations_, search));
        };
    }

    std::shared_ptr<const Map> map_;
    Explorations explorations_;
    Search search_;
};

}  // namespace

void watch_making(Stage& stage, const Blueprint& blueprint) {
    if (refuses_to_watch(stage, blueprint.size)) return;
    film_making(stage, blueprint, [&stage, blueprint](Reel film) {
        make_room_to_watch(stage);
        stage.open<MakingScreen>(blueprint, std::move(film));
    });
}

void watch_solving(Stage& stage, Search search) {
    const std::shared_ptr<const Map> map = stage.session().game().shared_map();
    if (refuses_to_watch(stage, map->grid.size())) return;
    run_job(
        stage, "watch.preparing"_text,
        [map](Progress& progress) {
            return Explorations{
                explore(Search::breadth_first, map->grid, map->start, map->goals, progress),
                explore(Search::a_star, map->grid, map->start, map->goals, progress)};
        },
        [&stage, map, search](Explorations both) {
            stage.session().count_hint();
            make_room_to_watch(stage);
            stage.open<SolvingScreen>(map, std::move(both), search);
        });
}

}  // namespace warren
