#include "watch/route_study.hpp"

#include "ui/jobs.hpp"
#include "warren/maze/search.hpp"
#include "watch/map_screen.hpp"

namespace warren {
namespace {

/// Shows Warren's own route, or one from the clipboard.
class RouteScreen final : public MapScreen {
public:
    RouteScreen(Ui& owner, Host& host, std::shared_ptr<const Map> map, std::vector<Point> answer)
        : MapScreen(owner, map->grid.size()),
          host_(host),
          map_(std::move(map)),
          is_answer_(!answer.empty()) {
        const int steps = static_cast<int>(answer.size()) - 1;
        if (is_answer_) {
            verdict_ =
                RouteVerdict{{"route.shortest"_text, steps}, steps, {}, true, std::move(answer)};
        } else {
            owner.later([this] { paste(); });
        }
    }

    Action action_for(Command command) override {
        if (command.id == CommandId::paste || command.id == CommandId::check_route)
            return [this] { paste(); };
        return MapScreen::action_for(command);
    }

    void lay_out(Layout& layout) override {
        add_map(layout, [this] { draw_map(); });
        const Size size = map_->grid.size();
        Rect room = add_side_panel(layout, {"caption.size"_text, size.width, size.height},
                                   is_answer_ ? "output.title"_text : "route.title"_text);
        const bool is_right = verdict_ && verdict_->reaches_goal;
        const Palette& palette = layout.palette();
        Rect top = room.cut_top(190);
        if (is_answer_) add_copy_buttons(layout, top.cut_bottom(136));
        layout.paragraph(top, verdict_ ? verdict_->words : verdict_.error(),
                         {16, true, Align::left, is_right ? palette.accent : palette.warning},
                         Role::alert);
        const TextId onward = is_answer_ ? "command.check_route"_text : "route.again"_text;
        add_foot(layout, room, {onward, [this] { paste(); }}, "page.back"_text);
        layout.paragraph(room, "route.how"_text, soft_text(layout, 14));
    }

private:
    static void add_copy_buttons(Layout& layout, Rect room) {
        layout.text(room.cut_top(26), "command.copy_route"_text, {.size = 15});
        for (const Axes axes : {Axes::column_first, Axes::row_first}) {
            layout.button(room.cut_top(44).cut_top(36), caption_of(axes),
                          layout.action_for({CommandId::copy_route, static_cast<int>(axes)}));
        }
    }

    /// Where the route ends or goes wrong, or as near to that as the maze reaches.
    Point subject() const override {
        const Point last =
            verdict_ && !verdict_->tiles.empty() ? verdict_->tiles.back() : map_->start;
        return {std::clamp(last.x, -1, map_->grid.width()),
                std::clamp(last.y, -1, map_->grid.height())};
    }

    void paste() {
        Result<Pasted> pasted = host_.paste();
        if (!pasted) return show(pasted.failure());
        if (pasted->kind != Pasted::Kind::text) return show(fail("route.no_text"_text));
        run_job(
            ui(), "route.checking"_text,
            [map = map_, text = std::move(pasted->content)](Progress& progress) {
                const auto best = shortest_route(map->grid, map->start, map->goals, progress);
                return check_route(
                    *map, best ? std::optional(static_cast<int>(best->size())) : std::nullopt,
                    text);
            },
            [this](Result<RouteVerdict> verdict) { show(std::move(verdict)); });
    }

    void show(Result<RouteVerdict> verdict) {
        is_answer_ = false;
        verdict_ = std::move(verdict);
        if (verdict_ && !verdict_->reaches_goal) look_closer();
        view_.reveal(subject());
        ui().redraw();
    }

    void draw_map() {
        const Palette& palette = ui().painter().palette();
        view_.draw(map_->grid);
        if (verdict_ && !verdict_->tiles.empty()) {
            const std::span<const Point> tiles = verdict_->tiles;
            view_.draw_route(tiles.first(verdict_->steps + 1), palette.path_blue);
            const bool steps_wrong = verdict_->wrong_step > 0;
            if (steps_wrong && manhattan_distance(tiles.back(), tiles.end()[-2]) == 1)
                view_.draw_route(tiles.last(2), rgb(0xE0281C));
        }
        view_.draw_ends(map_->start, map_->goals);
        if (verdict_ && !verdict_->tiles.empty() && !verdict_->reaches_goal)
            view_.draw_cursor(subject(), MapView::smallest_sprite, rgb(0xE0281C));
    }

    Host& host_;
    std::shared_ptr<const Map> map_;
    bool is_answer_;
    Result<RouteVerdict> verdict_ = fail("check.empty"_text);
};

/// Hands on the tiles of a shortest route, or says that there is none.
void with_shortest_route(Ui& ui, const Session& session,
                         std::function<void(std::vector<Point>)> use) {
    run_job(
        ui, "job.thinking"_text,
        [map = session.game().shared_map()](Progress& progress) {
            const auto route = shortest_route(map->grid, map->start, map->goals, progress);
            return route ? tiles_of_route(map->start, *route) : std::vector<Point>();
        },
        [&ui, use = std::move(use)](std::vector<Point> tiles) {
            tiles.empty() ? ui.tell("rules.no_route"_text) : use(std::move(tiles));
        });
}

}  // namespace

Message caption_of(Axes axes) {
    return axes == Axes::column_first ? "route.by_columns"_text : "route.by_rows"_text;
}

void show_shortest_route(Ui& ui, Host& host, Session& session) {
    with_shortest_route(ui, session, [&ui, &host, &session](std::vector<Point> tiles) {
        session.count_hint();
        ui.close_to_game();
        ui.open<RouteScreen>(host, session.game().shared_map(), std::move(tiles));
    });
}

void copy_route(Ui& ui, Host& host, Session& session, Axes axes) {
    with_shortest_route(ui, session, [&ui, &host, &session, axes](const std::vector<Point>& tiles) {
        const Status copied = host.copy(write_path(tiles, axes));
        if (!copied) return ui.tell(copied.error());
        session.count_hint();
        ui.tell({"route.copied"_text, tiles.size() - 1});
    });
}

void check_pasted_route(Ui& ui, Host& host, const std::shared_ptr<const Map>& map) {
    ui.close_to_game();
    ui.open<RouteScreen>(host, map, std::vector<Point>());
}

}  // namespace warren
