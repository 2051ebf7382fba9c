#include "editor/patch.hpp"

#include <algorithm>

namespace warren {
namespace {

using ThingKind = PatchThing::Kind;

Size turned_size(Size size, Turn turn) {
    const bool quarter = turn == Turn::clockwise || turn == Turn::anticlockwise;
    return quarter ? Size{size.height, size.width} : size;
}

Point turned_tile(Point tile, Size size, Turn turn) {
    const Point far{size.width - 1 - tile.x, size.height - 1 - tile.y};
    switch (turn) {
        case Turn::mirror_sideways: return {far.x, tile.y};
        case Turn::mirror_upside_down: return {tile.x, far.y};
        case Turn::clockwise: return {far.y, tile.x};
        case Turn::anticlockwise: break;
    }
    return {tile.y, far.x};
}

/// Whether a map can hold only one of the two.
bool are_rivals(const PatchThing& a, const PatchThing& b) {
    if (a.kind != b.kind || a.kind == ThingKind::goal || a.kind == ThingKind::mouth) return false;
    return a.kind != ThingKind::piece || (a.piece == b.piece && is_single(a.piece));
}

}  // namespace

std::optional<Direction> pointing_of(Piece piece) {
    if (piece > Piece::arrow_right) return std::nullopt;
    return static_cast<Direction>(piece);
}

Piece arrow_pointing(Direction direction) {
    return static_cast<Piece>(direction);
}

Direction turned(Direction direction, Turn turn) {
    return direction_between({}, turned_tile(neighbour({}, direction), {1, 1}, turn));
}

std::vector<PatchThing> things_in(const MapDocument& document) {
    const Map& map = document.map();
    std::vector<PatchThing> things;
    if (const auto midgame = document.midgame()) {
        things.push_back({ThingKind::runner, midgame->rabbit});
        if (midgame->cat) things.push_back({ThingKind::prowler, *midgame->cat});
    }
    const bool faces = rules_of(map.mode).parts.heading;
    things.push_back({.kind = ThingKind::start,
                      .tile = map.start,
                      .heading = faces ? map.heading.value_or(Direction::right) : map.heading});
    if (map.cat) things.push_back({ThingKind::cat, *map.cat});
    int number = 0;
    for (const Tunnel& tunnel : map.tunnels) {
        things.push_back({ThingKind::mouth, tunnel.first, number++});
        things.push_back({ThingKind::mouth, tunnel.second, number++});
    }
    for (const Point goal : map.goals) things.push_back({ThingKind::goal, goal, number++});
    return things;
}

TextId name_of(ThingKind kind, Mode mode) {
    switch (kind) {
        case ThingKind::start: return "rules.start"_text;
        case ThingKind::goal:
            return rules_of(mode).parts.heading ? "editor.the_exit"_text : "rules.goal"_text;
        case ThingKind::mouth: return "rules.tunnel"_text;
        case ThingKind::runner: return "rules.rabbit"_text;
        default: return "rules.cat"_text;
    }
}

MapPatch patch_of(const MapDocument& document) {
    MapPatch patch{document.map().grid, things_in(document)};
    for (const auto& [tile, piece] : document.map().pieces)
        patch.things.push_back({ThingKind::piece, tile, 0, piece});
    return patch;
}

MapPatch part_of(const MapPatch& whole, Rect area) {
    MapPatch part{Grid(area.size(), Tile::floor)};
    for (int y = 0; y < area.height; ++y) {
        std::ranges::copy(whole.grid.row(area.y + y).subspan(area.x, area.width),
                          part.grid.row(y).begin());
    }
    for (PatchThing thing : whole.things) {
        if (!area.contains(thing.tile)) continue;
        thing.tile = thing.tile - area.corner();
        part.things.push_back(thing);
    }
    return part;
}

void apply_patch(MapDocument& document, MapPatch whole) {
    std::ranges::stable_sort(whole.things, {}, &PatchThing::number);
    std::optional<Midgame> midgame = document.midgame();

    document.change_details([&](Map& map) {
        map.cat.reset();
        map.goals.clear();
        map.tunnels.clear();
        map.pieces.clear();
        const PatchThing* mouth = nullptr;
        for (const PatchThing& thing : whole.things) {
            switch (thing.kind) {
                case ThingKind::start:
                    map.start = thing.tile;
                    if (thing.heading && thing.heading != map.heading.value_or(Direction::right)) {
                        map.heading = thing.heading;
                    }
                    break;
                case ThingKind::mouth:
                    if (mouth && mouth->number / 2 == thing.number / 2) {
                        map.tunnels.push_back({mouth->tile, thing.tile});
                    }
                    mouth = &thing;
                    break;
                case ThingKind::goal: map.goals.push_back(thing.tile); break;
                case ThingKind::cat: map.cat = thing.tile; break;
                case ThingKind::piece: map.pieces[thing.tile] = thing.piece; break;
                case ThingKind::runner: midgame.value().rabbit = thing.tile; break;
                case ThingKind::prowler: midgame.value().cat = thing.tile; break;
            }
        }
    });
    document.replace_tiles(std::move(whole.grid));
    if (!midgame) return;
    if (!midgame->cat && rules_of(document.map().mode).parts.cat) midgame->cat = document.map().cat;
    document.move_animals(midgame);
}

MapPatch turned(const MapPatch& patch, Turn turn) {
    const Size size = patch.grid.size();
    MapPatch result{Grid(turned_size(size, turn), Tile::floor), patch.things};
    for (Point tile; tile.y < size.height; ++tile.y) {
        for (tile.x = 0; tile.x < size.width; ++tile.x) {
            if (patch.grid.is_wall(tile))
                result.grid.set(turned_tile(tile, size, turn), Tile::wall);
        }
    }
    for (PatchThing& thing : result.things) {
        thing.tile = turned_tile(thing.tile, size, turn);
        if (thing.heading) thing.heading = turned(*thing.heading, turn);
        if (const auto way = pointing_of(thing.piece); way && thing.kind == ThingKind::piece) {
            thing.piece = arrow_pointing(turned(*way, turn));
        }
    }
    return result;
}

void clear_area(MapPatch& whole, Rect area) {
    lay_patch(whole, {Grid(area.size(), Tile::floor)}, area.corner());
}

void lay_patch(MapPatch& whole, const MapPatch& patch, Point corner) {
    const Rect area = Rect::at(corner, patch.grid.size());
    for (int y = 0; y < area.height; ++y) {
        std::ranges::copy(patch.grid.row(y), whole.grid.row(area.y + y).begin() + area.x);
    }
    std::erase_if(whole.things, [&](const PatchThing& old) { return area.contains(old.tile); });
    for (PatchThing thing : patch.things) {
        // Only a thing that would be its own rival has any, which spares a search for the rest.
        if (are_rivals(thing, thing)) {
            std::erase_if(whole.things,
                          [&](const PatchThing& old) { return are_rivals(old, thing); });
        }
        thing.tile = thing.tile + corner;
        whole.things.push_back(thing);
    }
}

}  // namespace warren
