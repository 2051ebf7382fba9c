#include "editor/selection.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

namespace warren {
namespace {

Point twice_middle_of(Rect area) {
    return {area.x + area.right(), area.y + area.bottom()};
}

bool has_kind(const MapPatch& patch, PatchThing::Kind kind) {
    return std::ranges::count(patch.things, kind, &PatchThing::kind) > 0;
}

bool suits_parts(const PatchThing& thing, const MapParts& parts) {
    switch (thing.kind) {
        case PatchThing::Kind::goal: return parts.goal;
        case PatchThing::Kind::cat: return parts.cat;
        case PatchThing::Kind::mouth: return parts.tunnels;
        case PatchThing::Kind::piece: return parts.pieces;
        default: return true;
    }
}

/// A map must keep one of each.
constexpr std::array needed_kinds{PatchThing::Kind::start, PatchThing::Kind::goal,
                                  PatchThing::Kind::runner, PatchThing::Kind::prowler};

/// Brings back each needed thing that `before` had and `after` has lost, in place of what lies
/// there now. The failure names one.
Status keep_needed(MapPatch& after, const MapPatch& before, Mode mode) {
    Status status;
    for (const PatchThing::Kind kind : needed_kinds) {
        if (has_kind(after, kind) || !has_kind(before, kind)) continue;
        const PatchThing kept = *std::ranges::find(before.things, kind, &PatchThing::kind);
        std::erase_if(after.things, [&](const PatchThing& thing) {
            // Those that shared the tile before, as the rabbit does with its start, may again.
            return thing.tile == kept.tile &&
                   std::ranges::none_of(before.things, [&](const PatchThing& old) {
                       return old.tile == kept.tile && old.kind == thing.kind;
                   });
        });
        after.things.push_back(kept);
        after.grid.set(kept.tile, Tile::floor);
        status = fail("editor.stays"_text, name_of(kind, mode));
    }
    return status;
}

/// Makes the other half of a duel's map follow the area, and keeps open what anything stands on.
void mirror_area(MapPatch& whole, Rect area) {
    Grid& grid = whole.grid;
    const auto across = [&](Point tile) { return Point{grid.width() - 1 - tile.x, tile.y}; };
    for (Point tile{0, area.y}; tile.y < area.bottom(); ++tile.y) {
        for (tile.x = area.x; tile.x < area.right(); ++tile.x) {
            grid.set(across(tile), grid.is_wall(tile) ? Tile::wall : Tile::floor);
        }
    }
    for (const PatchThing& thing : whole.things) {
        for (const Point tile : {thing.tile, across(thing.tile)}) grid.set(tile, Tile::floor);
    }
}

Status check_fits(Size size, Size room) {
    if (size.width <= room.width && size.height <= room.height) return {};
    return fail("editor.no_room"_text, size.width, size.height);
}

}  // namespace

void MapSelection::select(Rect area) {
    area_ = area;
    lifted_.reset();
    settled_.reset();
}

void MapSelection::settle() {
    if (settled_ && settled_ != document_.snapshot()) lifted_.reset();
    settled_ = document_.snapshot();
}

MapSelection::Lifted& MapSelection::lift() {
    // While it is dragged, nothing is settled.
    if (lifted_ && (!settled_ || settled_ == document_.snapshot())) return *lifted_;
    select(area());
    MapPatch below = patch_of(document_);
    MapPatch patch = part_of(below, area_);
    clear_area(below, area_);
    if (rules_of(document_.map().mode).parts.mirrored) mirror_area(below, area_);
    return lifted_.emplace(Lifted{std::move(below), std::move(patch), twice_middle_of(area_)});
}

Status MapSelection::put_down(const MapPatch& patch, Point corner) {
    const MapPatch& below = lifted_->below;
    const Size size = patch.grid.size();
    const Mode mode = document_.map().mode;
    if (Status fits = check_fits(size, below.grid.size()); !fits) return fits;
    corner = {std::clamp(corner.x, 0, below.grid.width() - size.width),
              std::clamp(corner.y, 0, below.grid.height() - size.height)};
    MapPatch whole = below;
    lay_patch(whole, patch, corner);
    Status status = keep_needed(whole, below, mode);
    // One needed thing may have come down on another.
    for (const PatchThing::Kind kind : needed_kinds) {
        const bool lost =
            !has_kind(whole, kind) && (has_kind(below, kind) || has_kind(patch, kind));
        if (lost) return fail("editor.in_the_way"_text, name_of(kind, mode));
    }
    area_ = Rect::at(corner, size);
    if (rules_of(mode).parts.mirrored) mirror_area(whole, area_);
    document_.roll_back();
    apply_patch(document_, std::move(whole));
    settled_.reset();
    if (&patch != &lifted_->patch) lifted_->patch = patch;
    return status;
}

Status MapSelection::move_to(Point corner) {
    Lifted& lifted = lift();
    Status status = put_down(lifted.patch, corner);
    lifted.twice_middle = twice_middle_of(area_);
    return status;
}

Status MapSelection::turn(Turn turn) {
    const Rect all = Rect::at({}, document_.map().grid.size());
    if (!area().empty() && area() != all) {
        const Lifted& lifted = lift();
        const MapPatch patch = turned(lifted.patch, turn);
        const Point twice = lifted.twice_middle - Point{patch.grid.width(), patch.grid.height()};
        return put_down(patch, {twice.x / 2, twice.y / 2});
    }
    const bool quarter = turn == Turn::clockwise || turn == Turn::anticlockwise;
    if (quarter && rules_of(document_.map().mode).parts.mirrored) {
        return fail("editor.halves_match"_text);
    }
    apply_patch(document_, turned(patch_of(document_), turn));
    select(area_.empty() ? Rect() : Rect::at({}, document_.map().grid.size()));
    return {};
}

Status MapSelection::paste(const Clipping& clipping, Point corner) {
    const Map& map = document_.map();
    MapPatch below = patch_of(document_);
    MapPatch patch = clipping.patch;
    const MapParts& parts = rules_of(map.mode).parts;
    const int first_number = 2 * static_cast<int>(below.things.size());
    const int most_mouths = 2 * (max_tunnels - static_cast<int>(map.tunnels.size()));
    int mouths = 0;
    patch.things.clear();
    for (PatchThing thing : clipping.patch.things) {
        if (!suits_parts(thing, parts)) continue;
        if (thing.kind == PatchThing::Kind::mouth && ++mouths > most_mouths) continue;
        if (!parts.heading) thing.heading.reset();
        thing.number += first_number;
        patch.things.push_back(thing);
    }
    const bool is_whole = patch.things.size() == clipping.patch.things.size();
    std::erase_if(below.things, [&](const PatchThing& thing) {
        return thing.kind == PatchThing::Kind::goal && thing.tile == clipping.goal_left;
    });

    select({});
    lifted_ = Lifted{std::move(below), patch};
    const Status status = move_to(corner);
    if (area_.empty()) lifted_.reset();
    return status && !is_whole ? fail("editor.left_out"_text) : status;
}

Clipping MapSelection::copy() const {
    MapPatch patch = part_of(patch_of(document_), area());
    std::map<int, int> mouths;
    for (const PatchThing& thing : patch.things) {
        if (thing.kind == PatchThing::Kind::mouth) ++mouths[thing.number / 2];
    }
    // Half a tunnel leads nowhere, and the animals of a game in play are not part of the map.
    std::erase_if(patch.things, [&](const PatchThing& thing) {
        return thing.kind >= PatchThing::Kind::runner ||
               (thing.kind == PatchThing::Kind::mouth && mouths[thing.number / 2] < 2);
    });
    return {std::move(patch)};
}

Status MapSelection::cut(Clipping& clipping) {
    const MapPatch before = patch_of(document_);
    MapPatch whole = lift().below;
    const bool takes_last_goal = !has_kind(whole, PatchThing::Kind::goal);
    Status status = keep_needed(whole, before, document_.map().mode);
    if (rules_of(document_.map().mode).parts.mirrored) mirror_area(whole, {});
    apply_patch(document_, std::move(whole));
    const std::vector<Point>& goals = document_.map().goals;
    if (takes_last_goal && has_kind(clipping.patch, PatchThing::Kind::goal) && !goals.empty()) {
        clipping.goal_left = goals.front();
    }
    select({});
    return status;
}

}  // namespace warren
