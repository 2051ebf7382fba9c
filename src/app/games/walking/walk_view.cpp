#include "games/walking/walk_view.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "drawing/fixtures.hpp"

namespace warren {

template <typename Site>
WalkView<Site>::WalkView(Painter& painter, std::shared_ptr<const Game> game,
                         const std::vector<Site>& path)
    : GameView(painter, std::move(game)), path_(path), rabbit_(path) {}

template <typename Site>
void WalkView<Site>::start_afresh() {
    rabbit_ = Walker<Site>(path_);
    ghost_rabbit_.reset();
    trail_ = {};
    hint_.clear();
}

template <typename Site>
void WalkView<Site>::follow_path(Walker<Site>& walker, const std::vector<Site>& sites) const {
    walker.follow(sites, now(), glide_ms(step_ms()), glide_ms(run_ms_per_tile()));
}

template <typename Site>
void WalkView<Site>::follow_moves(bool forward) {
    speech().report(what_happened(forward, forward ? unfollowed_steps() : 0));
    follow_path(rabbit_, path_);
    follow_hint(forward);
    ++revision_;
}

template <typename Site>
void WalkView<Site>::follow_hint(bool forward) {
    const std::size_t followed =
        game().moves().size() - std::exchange(hint_moves_, game().moves().size());
    if (followed == 0) return;
    const bool on_course =
        forward && followed <= hint_.size() && hint_[followed - 1] == path_.back();
    hint_.erase(hint_.begin(),
                on_course ? hint_.begin() + static_cast<int>(followed) : hint_.end());
}

// The paw prints keep behind the rabbit that is drawn, not the one in the rules.
template <typename Site>
void WalkView<Site>::follow_time() {
    const std::size_t behind = std::min(rabbit_.lag(now()), path_.size() - 1);
    if (trail_.follow(std::span(path_).first(path_.size() - behind))) ++revision_;

    const std::vector<Site>* const other = ghost_path();
    if (other == nullptr) return ghost_rabbit_.reset();
    if (!ghost_rabbit_) ghost_rabbit_.emplace(*other);
    follow_path(*ghost_rabbit_, *other);
}

template <typename Site>
bool WalkView<Site>::animating() const {
    return rabbit_.moving(now()) || (ghost_rabbit_ && ghost_rabbit_->moving(now()));
}

template <typename Site>
void WalkView<Site>::bump(Direction direction) {
    constexpr Millis bump_ms = 130;
    report_bump();
    rabbit_.bump(direction, {now(), glide_ms(bump_ms)});
}

template <typename Site>
std::vector<Point> WalkView<Site>::hint() const {
    std::vector<Point> tiles(hint_.size());
    std::ranges::transform(hint_, tiles.begin(),
                           [this](Site site) { return spot_of(site).rounded(); });
    return tiles;
}

template <typename Site>
void WalkView<Site>::show_hint(std::vector<Site> sites) {
    hint_ = std::move(sites);
    hint_moves_ = game().moves().size();

    std::vector<Message> keys;
    Site from = path_.back();
    int ahead = static_cast<int>(facing().value_or(Direction::up));
    for (const Site site : hint_) {
        if (site == from) {
            keys.push_back(way_word(std::nullopt));
            continue;
        }
        const Exits exits = exits_of(std::exchange(from, site));
        const auto way =
            static_cast<int>(std::find(exits.begin(), exits.end(), site) - exits.begin());
        keys.push_back(name_of_key(static_cast<Direction>(wrapped(way - ahead, 4))));
        if (facing()) ahead = way;
    }
    if (keys.empty()) return;
    // From inside, the arrows may lie behind the rabbit, so the words are shown too.
    const Message words("ear.hint"_text, comma_list(keys));
    facing() ? speech().answer(words) : speech().report(words);
}

template <typename Site>
Pose WalkView<Site>::pose_of(const Walker<Site>& walker) const {
    const Leg leg = walker.leg(now());
    if (leg.share < 1) return pose_on(leg);
    const Direction way =
        walker.bumped().value_or(leg.from == leg.to ? Direction::down : pose_on(leg).facing);
    const double lean = 0.16 * std::sin((1 - walker.bump_share(now())) * std::numbers::pi);
    return {spot_of(leg.to) + unit_step(way) * lean, way};
}

template <typename Site>
std::optional<Spot> WalkView<Site>::ghost_spot() const {
    if (!ghost_rabbit_) return std::nullopt;
    const Leg leg = ghost_rabbit_->leg(now());
    if (!knows(leg.to) || (leg.share < 1 && !knows(leg.from))) return std::nullopt;
    return pose_of(*ghost_rabbit_).spot;
}

template <typename Site>
auto WalkView<Site>::known_things() const -> std::vector<Thing> {
    std::vector<Thing> known = things();
    std::erase_if(known, [this](const Thing& thing) { return !knows(thing.site); });
    return known;
}

template <typename Site>
void WalkView<Site>::draw() {
    draw_ground();
    const Rect visible = camera().visible_tiles().inset(-1);
    for (const Thing& thing : known_things()) {
        const Spot spot = spot_of(thing.site);
        if (thing.walks || !visible.contains(spot.rounded())) continue;
        painter().sprites().draw({thing.art}, camera().pixel_of(spot),
                                 std::max(camera().tile(), 14));
    }
    if (is_dark()) shade_board();
    draw_hint();
    if (ghost_spot()) draw_rabbit(pose_of(*ghost_rabbit_), painter().palette().hint);
    draw_rabbit(rabbit_pose(), 0);
}

template <typename Site>
void WalkView<Site>::draw_rabbit(const Pose& pose, Pixel single_colour) {
    Sprite sprite = rabbit_sprite(pose.facing, pose.lift > 0.3);
    sprite.single_colour = single_colour;
    draw_animal(painter(), camera(), sprite, pose.spot, pose.lift, single_colour == 0 ? 1 : 0.5);
}

template <typename Site>
void WalkView<Site>::add_overview(Layout& layout, Rect area) {
    if (painter().appearance().minimap == MinimapStyle::off) return;
    layout.decoration(area, [this](Painter& on, Rect place) {
        const auto paint = [this](PixelView target, const Minimap::Look& look) {
            paint_minimap(target, look);
        };
        Minimap::Subject subject{
            board_size(), game().shared_map() != nullptr, camera(), paint, revision_,
            is_dark(),    spot_of(path_.back()),          facing()};
        if (ghost_spot()) subject.ghost = spot_of(ghost_rabbit_->leg(now()).to);
        for (const Site site : hint_) subject.hint.push_back(spot_of(site));
        for (const Thing& thing : known_things())
            subject.things.emplace_back(spot_of(thing.site), thing.art);
        minimap_.draw(on, place, subject);
    });
}

template <typename Site>
Message WalkView<Site>::name_of_key(Direction key) const {
    if (facing() && key == Direction::up) return "ear.ahead"_text;
    return facing() && key == Direction::down ? "ear.behind"_text : way_word(key);
}

template <typename Site>
Message WalkView<Site>::what_happened(bool forward, std::size_t steps) const {
    if (!forward) return "ear.undone"_text;
    Message happened = steps == 0 ? "ear.waited"_text : "ear.moved"_text;
    if (steps > 1) happened = {game().network() ? "shaped.ran"_text : "ear.ran"_text, steps};
    const auto hedges = std::ranges::count(exits_of(path_.back()), std::optional<Site>());
    const bool is_dead_end =
        hedges == 3 && game().outcome() == Outcome::playing && game().steps_to_goal() != 0;
    return sentences({happened, is_dead_end ? "ear.dead_end"_text : Message()});
}

template <typename Site>
Message WalkView<Site>::what_is_on(Site site) const {
    if (!knows(site)) return "ear.dark"_text;
    const std::vector<Thing> all = things();
    const auto last = std::find_if(all.rbegin(), all.rend(),
                                   [&](const Thing& thing) { return thing.site == site; });
    if (last != all.rend()) return last->name;
    // The paw prints lag behind a rabbit that is still gliding.
    const auto latest = std::span(path_).last(std::min(rabbit_.lag(now()) + 1, path_.size()));
    const bool was_walked = trail_.onward_from(site) || std::ranges::count(latest, site) > 0;
    return was_walked ? "ear.walked"_text : Message();
}

template <typename Site>
Message WalkView<Site>::ways_from(Site site) const {
    const Exits exits = exits_of(site);
    return open_ways([&](Direction key) {
        const std::optional<Site> way =
            exits[static_cast<std::size_t>(seen_from(facing().value_or(Direction::up), key))];
        return way ? noted_way(name_of_key(key), what_is_on(*way)) : Message();
    });
}

template <typename Site>
Message WalkView<Site>::describe_path(Site site) const {
    return site == path_.back() ? "ear.rabbit"_text : noted_way("ear.path"_text, what_is_on(site));
}

template <typename Site>
Message WalkView<Site>::surroundings() const {
    if (game().outcome() != Outcome::playing) {
        return game().outcome() == Outcome::won ? "ear.won"_text : "ear.lost"_text;
    }
    return sentences(
        {ways_from(path_.back()), game().moves().empty() ? "ear.keys"_text : Message()});
}

template class WalkView<Point>;
template class WalkView<CellId>;

}  // namespace warren
