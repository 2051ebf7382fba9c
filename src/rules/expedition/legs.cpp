// What each maze of an expedition is like. docs/expedition.md says how the numbers were tuned.

#include <algorithm>

#include "warren/maze/network_generate.hpp"
#include "warren/maze/random.hpp"
#include "warren/rules/expedition/expedition_game.hpp"

namespace warren {
namespace {

struct LegKind {
    CellShape shape;
    Algorithm algorithm;
};

/// Each of the first mazes brings one new thing. The fourth and the eighth bring the dark.
constexpr std::array<LegKind, 12> first_legs{{
    {CellShape::square, Algorithm::backtracker},
    {CellShape::square, Algorithm::kruskal},
    {CellShape::hex, Algorithm::backtracker},
    {CellShape::square, Algorithm::backtracker},
    {CellShape::circle, Algorithm::backtracker},
    {CellShape::hex, Algorithm::wilson},
    {CellShape::triangle, Algorithm::backtracker},
    {CellShape::hex, Algorithm::hunt_and_kill},
    {CellShape::weave, Algorithm::backtracker},
    {CellShape::square, Algorithm::prim},
    {CellShape::triangle, Algorithm::growing_tree},
    {CellShape::circle, Algorithm::kruskal},
}};

constexpr int dark_leg_period = 4;

// The fewest cells of a maze. They stop growing where a maze takes a few minutes to walk.
constexpr int first_leg_cells = 25;
constexpr int cells_a_leg = 15;
constexpr int most_leg_cells = 900;

/// The steps that a maze brings beyond its shortest route are one fewer at each depth.
constexpr int first_spare_steps = 5;
/// In the dark it also brings this share of the cells off the route, in hundredths.
constexpr int dark_allowance_percent = 25;

// How far off the route a carrot lies. The farthest are not worth the way there and back, and
// the nearest lies farther off as the run goes on.
constexpr int nearest_carrot = 2;
constexpr int farthest_carrot = steps_a_carrot / 2 + 1;
constexpr int legs_a_farther_carrot = 4;
constexpr int most_carrots = 3;

LegKind leg_kind(int depth, Random& random) {
    if (depth <= std::ssize(first_legs)) return first_legs[depth - 1];
    return {first_legs[random.below(first_legs.size())].shape,
            first_legs[random.below(first_legs.size())].algorithm};
}

Size leg_size(CellShape shape, int depth) {
    const int cells =
        first_leg_cells +
        cells_a_leg * std::min(depth - 1, (most_leg_cells - first_leg_cells) / cells_a_leg);
    for (int across = min_cells_across;; ++across) {
        const Size size = size_across(shape, across);
        if (Tiling::make(shape, size)->count() >= cells) return size;
    }
}

/// One for each branch off the route that is long enough.
std::vector<CellId> carrot_places(const Network& network, const std::vector<CellId>& route,
                                  int depth, Random& random) {
    const int nearest =
        std::min(nearest_carrot + depth / legs_a_farther_carrot, steps_a_carrot / 2 - 1);
    std::vector<bool> reached(network.count());
    for (const CellId cell : route) reached[cell] = true;
    std::vector<CellId> places;
    // Nothing beyond the goal can be reached.
    for (const CellId fork : std::span(route).first(route.size() - 1)) {
        std::vector<CellId> front{fork};
        std::vector<CellId> far_enough;
        for (int away = 1; away <= farthest_carrot; ++away) {
            for (const CellId cell : std::exchange(front, {})) {
                for (const CellId way : network.ways(cell)) {
                    if (!reached[way]) front.push_back(way);
                    reached[way] = true;
                }
            }
            if (away >= nearest) far_enough.insert(far_enough.end(), front.begin(), front.end());
        }
        if (!far_enough.empty()) places.push_back(far_enough[random.below(far_enough.size())]);
    }
    return places;
}

}  // namespace

ExpeditionLeg expedition_leg(std::uint32_t seed, int depth) {
    Random random(Random(std::uint64_t{seed} << 32 | static_cast<std::uint32_t>(depth)).next());
    const LegKind kind = leg_kind(depth, random);
    const NetworkRecipe recipe{kind.shape, kind.algorithm, 0, random.next()};
    ExpeditionLeg leg{
        std::make_shared<const NetworkMaze>(*generate_network(recipe, leg_size(kind.shape, depth))),
        kind.algorithm, depth % dark_leg_period == 0};
    const Network& network = leg.maze->network;
    const std::vector<CellId> route = solve(*leg.maze);
    const int on_route = static_cast<int>(route.size());
    leg.steps = on_route - 1 + std::max(first_spare_steps - (depth - 1), 0);
    if (leg.is_dark) leg.steps += (network.count() - on_route) * dark_allowance_percent / 100;
    leg.carrots = carrot_places(network, route, depth, random);
    random.shuffle(leg.carrots);
    leg.carrots.resize(std::min<std::size_t>(leg.carrots.size(), most_carrots));
    return leg;
}

}  // namespace warren
