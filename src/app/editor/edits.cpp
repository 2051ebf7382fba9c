#include "editor/edits.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>
#include <tuple>

#include "editor/patch.hpp"
#include "warren/app/rect.hpp"

namespace warren {
namespace {

void paint_run(MapDocument& document, TileRun run, Tile tile) {
    document.paint(run, tile);
    if (!rules_of(document.map().mode).parts.mirrored) return;
    run.first.x = document.map().grid.width() - run.first.x - run.length;
    document.paint(run, tile);
}

void remove_pieces_if(MapDocument& document, const std::function<bool(Point)>& goes) {
    std::vector<Point> tiles;
    for (const auto& [tile, piece] : document.map().pieces) {
        if (goes(tile)) tiles.push_back(tile);
    }
    if (tiles.empty()) return;
    document.change_details([&](Map& map) {
        for (const Point tile : tiles) map.pieces.erase(tile);
    });
}

/// Runs `paint`, and then digs out whatever it buried. A piece is simply painted over.
Status sparing_things(MapDocument& document, const std::function<void()>& paint) {
    const std::vector<PatchThing> things = things_in(document);
    paint();
    remove_pieces_if(document, [&](Point tile) { return document.map().grid.is_wall(tile); });
    Status status;
    for (const PatchThing& thing : things) {
        if (document.map().grid.is_floor(thing.tile)) continue;
        paint_run(document, {thing.tile}, Tile::floor);
        if (status) status = fail("editor.buried"_text, name_of(thing.kind, document.map().mode));
    }
    return status;
}

/// A thing may be put where it already is.
Status check_free(const MapDocument& document, Point tile, std::optional<TextId> placed = {}) {
    if (!document.map().grid.contains(tile)) return fail("editor.off_map"_text);
    for (const PatchThing& thing : things_in(document)) {
        const TextId name = name_of(thing.kind, document.map().mode);
        if (thing.tile == tile && name != placed) return fail("editor.occupied"_text, name);
    }
    return {};
}

Status put_on(MapDocument& document, Point tile, const std::function<void(Map&)>& change) {
    paint_run(document, {tile}, Tile::floor);
    document.change_details([&](Map& map) {
        map.pieces.erase(tile);
        change(map);
    });
    return {};
}

/// The widest run of that kind through a tile of that kind.
TileRun run_through(const Grid& grid, Point tile, Tile kind) {
    const Tile* const row = grid.row(tile.y).data();
    int first = tile.x;
    int end = tile.x;
    while (first > 0 && row[first - 1] == kind) --first;
    while (end < grid.width() && row[end] == kind) ++end;
    return {{first, tile.y}, end - first};
}

/// Returns the runs that it painted.
std::vector<TileRun> flood(MapDocument& document, Point from, Tile tile) {
    const Grid& grid = document.map().grid;
    std::vector<TileRun> runs;
    const auto spread_to = [&](TileRun beside) {
        if (!grid.contains(beside.first)) return;
        const Tile* const row = grid.row(beside.first.y).data();
        for (int x = beside.first.x; x < beside.first.x + beside.length; ++x) {
            if (row[x] == tile) continue;
            runs.push_back(run_through(grid, {x, beside.first.y}, other_tile(tile)));
            document.paint(runs.back(), tile);
        }
    };
    spread_to({from});
    for (std::size_t next = 0; next < runs.size();) {
        const TileRun run = runs[next++];
        spread_to({neighbour(run.first, Direction::up), run.length});
        spread_to({neighbour(run.first, Direction::down), run.length});
    }
    return runs;
}

void paint_box(MapDocument& document, Rect box, Tile tile) {
    for (int y = box.y; y < box.bottom(); ++y) document.paint({{box.x, y}, box.width}, tile);
}

/// Each tile shares a side with the one before.
std::vector<Point> line_between(Point from, Point to) {
    const int across = std::abs(to.x - from.x);
    const int down = std::abs(to.y - from.y);
    std::vector<Point> tiles{from};
    for (int error = across - down; from != to; tiles.push_back(from)) {
        if (error > 0) {
            from.x += to.x > from.x ? 1 : -1;
            error -= 2 * down;
        } else {
            from.y += to.y > from.y ? 1 : -1;
            error += 2 * across;
        }
    }
    return tiles;
}

/// Gives each thing a tile of its own, as a map with pieces needs. A file of another game need not.
void separate_things(Map& map) {
    std::set<Point> taken{map.start};
    const auto clashes = [&](Point tile) { return !taken.insert(tile).second; };
    std::erase_if(map.goals, clashes);
    std::erase_if(map.tunnels, [&](Tunnel t) { return clashes(t.first) || clashes(t.second); });
    std::erase_if(map.pieces, [&](const auto& entry) { return clashes(entry.first); });
}

/// The free tile that is farthest from the start, and floor if any is.
std::optional<Point> farthest_free_tile(const MapDocument& document) {
    const Map& map = document.map();
    std::set<Point> taken;
    for (const PatchThing& thing : things_in(document)) taken.insert(thing.tile);
    std::optional<Point> best;
    std::pair<bool, int> best_rank;
    for (Point tile; tile.y < map.grid.height(); ++tile.y) {
        for (tile.x = 0; tile.x < map.grid.width(); ++tile.x) {
            const std::pair rank(map.grid.is_floor(tile), manhattan_distance(tile, map.start));
            if (rank <= best_rank || taken.contains(tile) || map.pieces.contains(tile)) continue;
            best = tile;
            best_rank = rank;
        }
    }
    return best;
}

}  // namespace

bool takes_cat(Mode mode) {
    const MapParts& parts = rules_of(mode).parts;
    return !parts.heading && !parts.pieces;
}

Status paint_line(MapDocument& document, Point from, Point to, Tile tile) {
    return sparing_things(document, [&] {
        for (const Point at : line_between(from, to)) paint_run(document, {at}, tile);
    });
}

Status erase_line(MapDocument& document, Point from, Point to) {
    const std::vector<Point> line = line_between(from, to);
    remove_pieces_if(document, [&](Point tile) { return std::ranges::count(line, tile) > 0; });
    return paint_line(document, from, to, Tile::floor);
}

Status place_pieces(MapDocument& document, Point from, Point to, Piece piece) {
    const std::vector<Point> line = line_between(is_single(piece) ? to : from, to);
    const auto& pieces = document.map().pieces;
    if (from == to && pointing_of(piece) && pieces.contains(to) && pointing_of(pieces.at(to))) {
        piece = arrow_pointing(turned(*pointing_of(pieces.at(to)), Turn::clockwise));
    }
    Status status;
    for (std::size_t i = 0; i < line.size(); ++i) {
        if (!document.map().grid.contains(line[i])) continue;
        if (const Status free = check_free(document, line[i]); !free) {
            status = free;
            continue;
        }
        if (pointing_of(piece) && i + 1 < line.size()) {
            piece = arrow_pointing(direction_between(line[i], line[i + 1]));
        }
        std::ignore = put_on(document, line[i], [&](Map& map) {
            if (is_single(piece)) {
                std::erase_if(map.pieces, [&](const auto& old) { return old.second == piece; });
            }
            map.pieces[line[i]] = piece;
        });
    }
    return status;
}

Status paint_rectangle(MapDocument& document, Point corner, Point opposite, Tile tile, bool solid) {
    return sparing_things(document, [&] {
        const int left = std::min(corner.x, opposite.x);
        const int right = std::max(corner.x, opposite.x);
        for (int y = std::min(corner.y, opposite.y); y <= std::max(corner.y, opposite.y); ++y) {
            if (solid || y == corner.y || y == opposite.y) {
                paint_run(document, {{left, y}, right - left + 1}, tile);
            } else {
                paint_run(document, {{left, y}}, tile);
                paint_run(document, {{right, y}}, tile);
            }
        }
    });
}

Status fill_area(MapDocument& document, Point from, Tile tile) {
    return sparing_things(document, [&] {
        const std::vector<TileRun> runs = flood(document, from, tile);
        if (!rules_of(document.map().mode).parts.mirrored) return;
        for (const TileRun run : runs) paint_run(document, run, tile);
    });
}

Status place_start(MapDocument& document, Point tile) {
    if (Status free = check_free(document, tile, "rules.start"_text); !free) return free;
    return put_on(document, tile, [&](Map& map) {
        if (map.start == tile && rules_of(map.mode).parts.heading) {
            map.heading = turned(map.heading.value_or(Direction::right), Turn::clockwise);
        }
        map.start = tile;
    });
}

Status place_goal(MapDocument& document, Point tile) {
    if (!rules_of(document.map().mode).parts.goal) return fail("editor.no_goal_here"_text);
    if (std::ranges::count(document.map().goals, tile) > 0) return {};
    if (Status free = check_free(document, tile); !free) return free;
    return put_on(document, tile, [&](Map& map) {
        if (map.goals.empty()) map.goals.emplace_back();
        *std::ranges::min_element(
            map.goals, {}, [&](Point goal) { return manhattan_distance(goal, tile); }) = tile;
    });
}

Status place_cat(MapDocument& document, Point tile) {
    if (!takes_cat(document.map().mode)) return fail("editor.no_cat_here"_text);
    if (Status free = check_free(document, tile, "rules.cat"_text); !free) return free;
    return put_on(document, tile, [&](Map& map) {
        fit_to_game(map, first_game_with(&MapParts::cat));
        map.cat = tile;
    });
}

Status check_tunnel_mouth(const MapDocument& document, Point tile) {
    const Map& map = document.map();
    if (!rules_of(map.mode).parts.tunnels) return fail("editor.no_tunnel_here"_text);
    if (std::ssize(map.tunnels) >= max_tunnels)
        return fail("editor.many_tunnels"_text, max_tunnels);
    return check_free(document, tile);
}

Status place_tunnel(MapDocument& document, Tunnel tunnel) {
    if (tunnel.first == tunnel.second) return fail("editor.occupied"_text, "rules.tunnel"_text);
    for (const Point mouth : {tunnel.first, tunnel.second}) {
        if (Status allowed = check_tunnel_mouth(document, mouth); !allowed) return allowed;
    }
    std::ignore = put_on(document, tunnel.first, [](Map&) {});
    return put_on(document, tunnel.second, [&](Map& map) { map.tunnels.push_back(tunnel); });
}

Status remove_thing(MapDocument& document, Point tile) {
    const auto midgame = document.midgame();
    document.change_details([&](Map& map) {
        if (map.cat == tile || (midgame && midgame->cat == tile)) {
            if (rules_of(map.mode).parts.cat) fit_to_game(map, Mode::maze);
            map.cat.reset();
        }
        std::erase_if(map.tunnels, [&](Tunnel t) { return t.first == tile || t.second == tile; });
        if (map.goals.size() > 1 || !rules_of(map.mode).parts.goal) std::erase(map.goals, tile);
    });
    for (const PatchThing& thing : things_in(document)) {
        if (thing.tile == tile)
            return fail("editor.needed"_text, name_of(thing.kind, document.map().mode));
    }
    return {};
}

Status check_edited_size(Size size) {
    const auto [shorter, longer] = std::minmax(size.width, size.height);
    if (shorter >= min_edited_side && longer <= max_edited_side) return {};
    return fail("editor.bad_size"_text, size.width, size.height, min_edited_side, max_edited_side);
}

Status resize_map(MapDocument& document, Size size) {
    const Size old = document.map().grid.size();
    if (size == old) return {};
    if (Status allowed = check_edited_size(size); !allowed) return allowed;
    for (const PatchThing& thing : things_in(document)) {
        if (size.contains(thing.tile)) continue;
        return fail("editor.cut_off"_text, name_of(thing.kind, document.map().mode), thing.tile.x,
                    thing.tile.y);
    }
    // Whatever stands on the new edge becomes an opening in it, which is no refusal.
    std::ignore = sparing_things(document, [&] {
        document.reshape(size);
        const Rect inside = Rect::at({}, size).inset(1);
        const Rect right = Rect::at({old.width - 1, 0}, size);
        const Rect below = Rect::at({0, old.height - 1}, size);
        paint_box(document, inside.overlap(right), Tile::floor);
        paint_box(document, inside.overlap(below), Tile::floor);
        Rect edges = Rect::at({}, size);
        if (size.width != old.width) paint_box(document, edges.cut_right(1), Tile::wall);
        if (size.height != old.height) paint_box(document, edges.cut_bottom(1), Tile::wall);
    });
    return {};
}

void fit_to_game(Map& map, Mode mode) {
    if (map.mode == mode) return;
    const MapParts& parts = rules_of(mode).parts;
    Map fitted{.grid = std::move(map.grid),
               .start = map.start,
               .title = map.title,
               .comments = map.comments,
               .mode = mode};
    if (parts.goal) fitted.goals = map.goals;
    if (parts.cat) {
        fitted.cat = map.cat;
        fitted.pace = map.pace;
    }
    if (parts.heading) {
        fitted.heading = map.heading;
        fitted.fastest_beat_ms = map.fastest_beat_ms;
    }
    if (parts.tunnels) fitted.tunnels = map.tunnels;
    if (parts.hug_walls) fitted.hug_walls = map.hug_walls;
    if (parts.quota) fitted.quota = map.quota;
    if (parts.pieces) {
        fitted.pieces = map.pieces;
        if (map.cat && map.pieces.empty()) fitted.pieces[*map.cat] = Piece::fox;
        separate_things(fitted);
    }
    for (const auto& [tile, piece] : map.pieces) {
        if (parts.cat && !map.cat && piece == Piece::fox) fitted.cat = tile;
    }
    map = std::move(fitted);
}

Status change_game(MapDocument& document, Mode mode) {
    document.change_details([mode](Map& map) { fit_to_game(map, mode); });
    if (!rules_of(mode).parts.pieces || !document.map().goals.empty()) return {};
    const std::optional<Point> tile = farthest_free_tile(document);
    return tile ? place_goal(document, *tile) : fail("editor.no_room_for_goal"_text);
}

void replace_map(MapDocument& document, Map map) {
    if (map == document.map()) return;
    document.move_animals(std::nullopt);
    document.replace_tiles(std::exchange(map.grid, {}));
    document.change_details([&](Map& details) { details = std::move(map); });
}

Map furnished_map(Grid grid, Mode mode) {
    const MapParts& parts = rules_of(mode).parts;
    const Point last{grid.width() - 2, grid.height() - 2};
    const int middle = (grid.height() / 2 - 1) | 1;  // Odd rows are a generated maze's paths.
    Map map{.grid = std::move(grid), .start = {1, 1}, .mode = mode};
    if (!parts.heading) map.goals = {last};
    if (parts.cat) map.cat = {last.x, 1};
    if (parts.heading) {
        map.start = {3, middle};
        map.heading = Direction::right;
    }
    if (parts.quota) {
        map.goals = {{last.x + 1, middle}};
        map.grid.set(map.goals.front(), Tile::floor);
        map.quota = 5;
    }
    return map;
}

}  // namespace warren
