#include "watch/route_study.hpp"

#include "input/held_keys.hpp"
#include "ui/jobs.hpp"
#include "ui/map_view.hpp"
#include "ui/page.hpp"
#include "warren/maze/search.hpp"

namespace warren {
namespace {

class RouteCheckScreen final : public Screen {
public:
    RouteCheckScreen(Ui& owner, Host& host, std::shared_ptr<const Map> map)
        : Screen(owner), host_(host), map_(std::move(map)), view_(owner.painter()) {
        advance();
        owner.later([this] { paste(); });
    }

    bool shows_game_map() const override { return true; }
    void advance() override {
        view_.frame(board_pixels(ui().painter().viewport()), map_->grid.size());
    }
    std::optional<Millis> next_tick() const override { return held_.next_due(); }
    void suspend() override { held_.clear(); }
    void release(Key key) override { held_.release(key); }

    void settle() override {
        if (const auto direction = held_.take(ui().now())) {
            view_.scroll(*direction);
            ui().redraw();
        }
    }

    bool key(const KeyPress& press) override {
        if (const Action zoom = view_.zoom_action(zoom_steps(press), subject())) zoom();
        return zoom_steps(press) != 0 || held_.press(ui().keys(), press, ui().now());
    }

    void point(const Pointer& pointer) override {
        view_.point(pointer);
        if (view_.dragging()) ui().redraw();
    }

    Action action_for(Command command) override {
        if (command.id == CommandId::paste || command.id == CommandId::check_route)
            return [this] { paste(); };
        return view_.zoom_action(zoom_steps(command), subject());
    }

    void lay_out(Layout& layout) override {
        advance();
        layout.map(view_.view(), Role::picture, "element.board"_text, {}, [this] { draw_map(); });
        const Size size = map_->grid.size();
        Rect room = add_side_panel(layout, {"caption.size"_text, size.width, size.height},
                                   "route.title"_text);
        const bool is_right = verdict_ && verdict_->reaches_goal;
        const Palette& palette = layout.palette();
        layout.paragraph(room.cut_top(170), verdict_ ? verdict_->words : verdict_.error(),
                         {16, true, Align::left, is_right ? palette.accent : palette.warning},
                         Role::alert);
        Rect foot = room.cut_bottom(2 * button_height + 34 + 20);
        layout.paragraph(room, "route.how"_text, soft_text(layout, 14));
        Rect zoom = foot.cut_top(34);
        add_zoom_buttons(layout, zoom, view_, subject());
        layout.text(zoom, "ends.zoom"_text, soft_text(layout, 14));
        foot.cut_top(10);
        layout.button(
            foot.cut_top(button_height), "route.again"_text, [this] { paste(); },
            Emphasis::primary);
        layout.button(foot.cut_bottom(button_height), "page.back"_text, [this] { back(); });
    }

private:
    /// Where the route ends or goes wrong, or as near to that as the maze reaches.
    Point subject() const {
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
        constexpr int steps_closer = 6;
        verdict_ = std::move(verdict);
        if (verdict_ && !verdict_->reaches_goal && view_.from_afar())
            view_.zoom(steps_closer, view_.pixel_of(subject()));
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
    MapView view_;
    HeldDirection held_;
    Result<RouteVerdict> verdict_ = fail("check.empty"_text);
};

}  // namespace

void copy_route(Ui& ui, Host& host, Session& session, Axes axes) {
    run_job(
        ui, "job.thinking"_text,
        [map = session.game().shared_map(), axes](Progress& progress) {
            const auto route = shortest_route(map->grid, map->start, map->goals, progress);
            if (!route) return std::pair(std::string(), std::size_t{0});
            return std::pair(write_path(tiles_of_route(map->start, *route), axes), route->size());
        },
        [&ui, &host, &session](const std::pair<std::string, std::size_t>& route) {
            const auto& [text, steps] = route;
            if (text.empty()) return ui.tell("rules.no_route"_text);
            if (const Status copied = host.copy(text); !copied) return ui.tell(copied.error());
            session.count_hint();
            ui.tell({"route.copied"_text, steps});
        });
}

void check_pasted_route(Ui& ui, Host& host, const std::shared_ptr<const Map>& map) {
    ui.close_to_game();
    ui.open<RouteCheckScreen>(host, map);
}

}  // namespace warren
