#include "warren/vision/corridor_graph.hpp"

#include <cassert>
#include <functional>
#include <map>
#include <set>
#include <tuple>

#include "masks.hpp"

namespace warren::vision {
namespace {

/// In corridors' widths: a dead end that reaches less far beyond its junction is only a corner.
constexpr double shortest_branch = 0.45;

/// In corridors' widths: junctions nearer than this are one to the eye.
constexpr double nearest_junctions = 0.5;

/// In corridors' widths: a walker with less room than this to sway is squeezing through.
constexpr double tight = 0.2;

/// One for each arrow key.
constexpr std::size_t most_edges = 4;

/// The floor worn down to lines a pixel wide, which step only across and down.
class Skeleton {
public:
    Skeleton(const Sight& sight, Point start, Point goal)
        : lines_(sight.floor),
          clearance_(distances_to(sight.floor, 0)),
          corridor_(sight.corridor / sight.placement.scale),
          start_(start),
          goal_(goal) {
        for (const Point p : sight.route) route_.push_back(sight.placement.to_mask(p));
    }

    /// Takes pixels off from the walls inwards, wherever that parts nothing and opens no hole.
    void thin(Progress& progress) {
        std::vector<Point> pixels;
        for_each_in(Box::of(lines_.size), [&](Point p) {
            if (lines_[p] != 0) pixels.push_back(p);
        });
        std::ranges::stable_sort(pixels, {}, [&](Point p) { return clearance_[p]; });
        std::vector<Point> waiting;
        for (std::size_t i = 0; i < pixels.size(); ++i) {
            if (i % 4096 == 0) progress.report(i, pixels.size());
            // Taking a pixel may free those beside it that had to stay when their turn came.
            for (waiting.push_back(pixels[i]); !waiting.empty();) {
                const Point p = waiting.back();
                waiting.pop_back();
                if (!can_go(p)) continue;
                lines_[p] = 0;
                for (const Point step : ring) {
                    const Point q = p + step;
                    const auto turn = [&](Point r) { return std::tuple(clearance_[r], r.y, r.x); };
                    if (lines_.at(q) != 0 && turn(q) < turn(pixels[i])) waiting.push_back(q);
                }
            }
        }
    }

    /// The shortest go first, so that a dead end that forks keeps one of its tips.
    void prune() {
        std::vector<std::pair<double, Point>> tips;
        for_each_in(Box::of(lines_.size), [&](Point p) {
            if (lines_[p] != 0 && !is_end(p) && ways_from(p).size() == 1)
                tips.emplace_back(reach_of(follow(p, ways_from(p)[0])), p);
        });
        std::ranges::sort(tips);
        for (const auto& [reach, tip] : tips) {
            // A scrap of floor that is cut off has two tips, and may have gone with the other.
            if (ways_from(tip).empty()) continue;
            std::vector<Point> branch = follow(tip, ways_from(tip)[0]);
            if (reach_of(branch) >= shortest_branch * corridor_) continue;
            branch.pop_back();
            for (const Point p : branch) lines_[p] = 0;
        }
    }

    /// Breaks each loop that squeezes through a crack or past a speck, at its narrowest. A
    /// place that the route passes is a passage, however tight.
    void break_tight_loops() {
        const auto clearance = [&](Point p) { return clearance_[p]; };
        const auto narrowest = [&](const std::vector<Point>& line) {
            return std::ranges::min(line, {}, clearance);
        };
        std::vector<std::vector<Point>> all = stretches();
        std::ranges::stable_sort(all, std::greater(),
                                 [&](const auto& line) { return clearance(narrowest(line)); });
        std::map<Point, Point> parents;
        const auto root_of = [&](Point p) {
            Point root = p;
            while (parents.contains(root)) root = parents[root];
            while (p != root) p = std::exchange(parents[p], root);
            return root;
        };
        for (const std::vector<Point>& line : all) {
            const Point one = root_of(line.front());
            const Point other = root_of(line.back());
            if (one != other) {
                parents[one] = other;
            } else if (line.size() > 2 &&
                       width_at(clearance(narrowest(line))) < tight * corridor_) {
                const Point neck =
                    std::ranges::min(std::span(line).subspan(1, line.size() - 2), {}, clearance);
                if (!is_on_route(neck)) lines_[neck] = 0;
            }
        }
    }

    /// The lines from stop to stop that can be reached from the start.
    std::vector<std::vector<Point>> stretches() const {
        std::vector<std::vector<Point>> all;
        std::set<Point> seen{start_};
        for (std::vector<Point> stops{start_}; !stops.empty();) {
            const Point stop = stops.back();
            stops.pop_back();
            for (const Point next : ways_from(stop)) {
                std::vector<Point> line = follow(stop, next);
                if (seen.insert(line.back()).second) stops.push_back(line.back());
                // Each line is met from both its ends, and taken from one.
                if (std::pair(stop, next) < std::pair(line.back(), line[line.size() - 2]))
                    all.push_back(std::move(line));
            }
        }
        return all;
    }

private:
    std::vector<Point> ways_from(Point p) const {
        std::vector<Point> ways;
        for (const Direction way : all_directions) {
            if (lines_.at(neighbour(p, way)) != 0) ways.push_back(neighbour(p, way));
        }
        return ways;
    }

    bool is_stop(Point p) const { return is_end(p) || ways_from(p).size() != 2; }

    /// The pixels from one stop, by way of `next`, to the next stop.
    std::vector<Point> follow(Point from, Point next) const {
        std::vector<Point> line{from, next};
        while (!is_stop(line.back())) {
            const std::vector<Point> ways = ways_from(line.back());
            line.push_back(ways[0] == line[line.size() - 2] ? ways[1] : ways[0]);
        }
        return line;
    }

    bool is_end(Point p) const { return p == start_ || p == goal_; }

    /// Whether the route comes by with no wall between.
    bool is_on_route(Point p) const {
        const double reach = static_cast<double>(clearance_[p]) / straight_step + 1;
        const auto passes = [&](Point from, Point to) {
            return distance_to_line(p, from, to) <= reach;
        };
        return std::ranges::adjacent_find(route_, passes) != route_.end();
    }

    double reach_of(std::span<const Point> branch) const {
        double farthest = 0;
        for (const Point p : branch) {
            const double wider = clearance_[p] - clearance_[branch.back()];
            farthest = std::max(farthest, distance(p, branch.back()) + wider / straight_step);
        }
        return farthest;
    }

    bool can_go(Point p) const {
        if (lines_[p] == 0 || is_end(p)) return false;
        int sides = 0;
        int groups = 0;
        for (int i = 0; i < 8; i += 2) {
            const int side = lines_.at(p + ring[i]);
            sides += side;
            groups += side - (side & lines_.at(p + ring[i + 1]) & lines_.at(p + ring[(i + 2) % 8]));
        }
        // A line that leads into a corner climbs steeply from its tip. One along a dead end is
        // level.
        const auto is_steep = [&](Point step) {
            return clearance_.at(p + step + step) >= clearance_[p] + straight_step;
        };
        const auto climbs_in = [&](Point step) {
            return lines_.at(p + step + step) != 0 && clearance_.at(p + step) > 0 && is_steep(step);
        };
        return groups == 1 && (sides > 1 || std::ranges::any_of(ring, climbs_in));
    }

    Mask lines_;
    Distances clearance_;
    double corridor_;
    Point start_;
    Point goal_;
    std::vector<Point> route_;
};

/// Joins places on the masks, and numbers them at the end.
class GraphBuilder {
public:
    explicit GraphBuilder(const Sight& sight)
        : sight_(sight), corridor_(sight.corridor / sight.placement.scale) {}

    /// Puts nodes evenly along a line, and more where a straight edge would leave the floor.
    void add_line(std::span<const Point> line) {
        // Over a few pixels the steps of a slanting line even out.
        constexpr std::size_t stride = 4;
        std::vector<double> along{0};
        for (std::size_t i = 1; i < line.size(); ++i) {
            const std::size_t back = std::min(i, stride);
            along.push_back(along.back() + distance(line[i], line[i - back]) / back);
        }
        const int edges = std::max(static_cast<int>(along.back() / corridor_ + 0.4), 1);
        for (std::size_t i = 1, from = 0, made = 1; i < line.size(); ++i) {
            if (i + 1 < line.size() && along[i] * edges < along.back() * made) continue;
            add_stretch(line.subspan(from, i - from + 1));
            from = i;
            ++made;
        }
    }

    /// A node that is very near another gives its edges to that one, if they fit.
    void merge_near(Point start, Point goal) {
        for (auto& [place, others] : links_) {
            const auto can_take = [&, from = place](Point to) { return can_move(from, to); };
            const auto heir = std::ranges::find_if(others, can_take);
            if (place == start || place == goal || heir == others.end()) continue;
            const Point to = *heir;
            for (const Point other : std::exchange(others, {})) {
                std::erase(links_[other], place);
                link(to, other);
            }
        }
    }

    CorridorGraph graph(Point start, Point goal) const {
        CorridorGraph graph;
        std::map<Point, int> numbers;
        for (const auto& [place, others] : links_) {
            if (others.empty()) continue;
            numbers[place] = static_cast<int>(graph.nodes.size());
            graph.nodes.push_back(sight_.placement.to_picture(place));
            for (const Point other : others) {
                if (other < place) graph.edges.emplace_back(numbers[other], numbers[place]);
            }
        }
        graph.start = numbers[start];
        graph.goal = numbers[goal];
        return graph;
    }

private:
    bool is_clear(Point from, Point to) const {
        return all_along(std::min(from, to), std::max(from, to),
                         [&](Point p) { return sight_.floor[p] != 0; });
    }

    void add_stretch(std::span<const Point> line) {
        if (is_clear(line.front(), line.back())) return link(line.front(), line.back());
        add_stretch(line.first(line.size() / 2 + 1));
        add_stretch(line.subspan(line.size() / 2));
    }

    void link(Point one, Point other) {
        if (one == other || std::ranges::count(links_[one], other) > 0) return;
        links_[one].push_back(other);
        links_[other].push_back(one);
    }

    bool can_move(Point from, Point to) const {
        const std::vector<Point>& others = links_.at(from);
        return distance(from, to) < nearest_junctions * corridor_ &&
               others.size() + links_.at(to).size() - 2 <= most_edges &&
               std::ranges::all_of(others, [&](Point other) { return is_clear(to, other); });
    }

    const Sight& sight_;
    double corridor_;
    std::map<Point, std::vector<Point>> links_;
};

}  // namespace

CorridorGraph corridor_graph(const Sight& sight, Progress& progress) {
    assert(!sight.route.empty());
    const Point start = sight.placement.to_mask(sight.route.front());
    const Point goal = sight.placement.to_mask(sight.route.back());
    Skeleton skeleton(sight, start, goal);
    skeleton.thin(progress);
    skeleton.prune();
    skeleton.break_tight_loops();
    skeleton.prune();

    GraphBuilder builder(sight);
    for (const std::vector<Point>& line : skeleton.stretches()) builder.add_line(line);
    builder.merge_near(start, goal);
    return builder.graph(start, goal);
}

}  // namespace warren::vision
