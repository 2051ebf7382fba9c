#include "network/carving.hpp"

#include <cassert>
#include <iterator>
#include <utility>

#include "network/banded_sets.hpp"
#include "warren/maze/ticker.hpp"

namespace warren {
namespace {

template <typename Test>
FewCells neighbours_that(const Network& network, CellId cell, Test test) {
    FewCells found;
    for (const CellId next : network.neighbours(cell)) {
        if (test(next)) found.add(next);
    }
    return found;
}

CellId one_of(const FewCells& cells, Random& random) {
    return cells[random.below(cells.size())];
}

CellId any_cell(const Network& network, Random& random) {
    return static_cast<CellId>(random.below(network.count()));
}

/// Joins the cell to any neighbour that has no way yet, and gives that; else no_cell.
CellId dig_onward(Network& network, CellId cell, Random& random) {
    const FewCells fresh =
        neighbours_that(network, cell, [&](CellId next) { return network.open_sides(next) == 0; });
    if (fresh.empty()) return no_cell;
    const CellId next = one_of(fresh, random);
    network.join(cell, next);
    return next;
}

/// Grows from the newest cell, but from a random recent one so many times in four.
template <unsigned random_in_four>
void grow_tree(Network& network, Random& random, Progress& progress) {
    // In a huge maze, a choice among all its cells would spend its time waiting for memory.
    constexpr std::size_t most_recent = 2048;
    Ticker ticker(progress, 2 * static_cast<std::size_t>(network.count()));
    std::vector<CellId> active{any_cell(network, random)};
    while (!active.empty()) {
        ticker.tick();
        const bool newest = random.below(4) >= random_in_four;
        const std::size_t recent = std::min(active.size(), most_recent);
        CellId& cell =
            newest ? active.back() : active[active.size() - recent + random.below(recent)];
        if (const CellId next = dig_onward(network, cell, random); next != no_cell) {
            active.push_back(next);
        } else {
            cell = active.back();
            active.pop_back();
        }
    }
}

// Each hunt finds the oldest cell that can still grow, so it goes on from where the last stopped.
void hunt_and_kill(Network& network, Random& random, Progress& progress) {
    Ticker ticker(progress, network.count());
    std::vector<CellId> reached{any_cell(network, random)};
    for (std::size_t hunted = 0; hunted < reached.size();) {
        CellId cell = dig_onward(network, reached[hunted], random);
        if (cell == no_cell) ++hunted;
        for (; cell != no_cell; cell = dig_onward(network, cell, random)) {
            ticker.tick();
            reached.push_back(cell);
        }
    }
}

// The frontier of a huge maze is long, so this works on one byte a site, which fits in the cache,
// and opens the passages afterwards. A reached site's byte is the side by which it was joined.
void grow_frontier(Network& network, Random& random, Progress& progress) {
    enum : std::uint8_t { root = max_cell_sides, listed, fresh, outside };
    Ticker ticker(progress, 2 * static_cast<std::size_t>(network.count()));
    const Tiling& tiling = network.tiling();
    std::vector<std::uint8_t> states(tiling.count(), outside);
    const auto state_of = [&](Point site) -> std::uint8_t& {
        return states[tiling.index_of(site)];
    };
    for (CellId cell = 0; cell < network.count(); ++cell) state_of(network.site(cell)) = fresh;
    std::vector<Point> frontier{network.site(any_cell(network, random))};
    while (!frontier.empty()) {
        ticker.tick();
        std::swap(frontier[random.below(frontier.size())], frontier.back());
        const Point site = frontier.back();
        frontier.pop_back();
        FewCells older_sides;
        for (int side = 0, sides = tiling.sides(); side < sides; ++side) {
            const Point next = tiling.beside(site, side);
            if (!tiling.contains(next)) continue;
            if (state_of(next) <= root) older_sides.add(side);
            if (state_of(next) != fresh) continue;
            state_of(next) = listed;
            frontier.push_back(next);
        }
        state_of(site) = older_sides.empty() ? int{root} : one_of(older_sides, random);
    }
    for (CellId cell = 0; cell < network.count(); ++cell) {
        ticker.tick();
        const int side = state_of(network.site(cell));
        if (side < root) network.join(cell, network.beside(cell, side));
    }
}

// Each wall is dealt to a random pile, and the piles are taken in order.
void merge_sets(Network& network, Random& random, Progress& progress) {
    std::array<std::vector<std::array<CellId, 2>>, kruskal_piles> piles;
    BandedSets sets(network.count());
    for (CellId band = 0; band < network.count(); band += BandedSets::band_cells) {
        progress.report(band, network.count());
        const CellId end = std::min(band + BandedSets::band_cells, network.count());
        for (CellId cell = band; cell < end; ++cell) {
            for (const CellId next : network.neighbours(cell)) {
                if (next > cell) piles[random.below(piles.size())].push_back({cell, next});
            }
        }
        sets.begin_band(band);
        for (auto& pile : piles) {
            std::size_t left = 0;
            for (const auto [first, second] : pile) {
                const BandedSets::Link link = sets.take(first, second);
                if (link == BandedSets::Link::needed) network.join(first, second);
                if (link == BandedSets::Link::undecided) pile[left++] = {first, second};
            }
            pile.resize(left);
        }
    }
}

// A walk that crosses itself overwrites the exit it took before, and that erases the loop. The
// tree is uniform whatever its root; the middle is the quickest to find.
void walk_at_random(Network& network, Random& random, Progress& progress) {
    Ticker ticker(progress, network.count());
    const Tiling& tiling = network.tiling();
    const int sides = tiling.sides();
    // The walks cross each cell many times, so its neighbours are worked out once.
    std::vector<CellId> beyond;
    beyond.reserve(static_cast<std::size_t>(network.count()) * sides);
    for (CellId cell = 0; cell < network.count(); ++cell) {
        ticker.tick(0);
        for (int side = 0; side < sides; ++side) {
            const CellId next = network.beside(cell, side);
            beyond.push_back(next == no_cell ? cell : next);
        }
    }
    std::vector<std::uint8_t> exits(network.count());
    std::vector<bool> reached(network.count());
    const int row = tiling.rows() / 2;
    const CellId middle = network.cell_on({tiling.row_length(row) / 2, row});
    reached[middle == no_cell ? 0 : middle] = true;
    for (CellId first = 0; first < network.count(); ++first) {
        for (CellId cell = first; !reached[cell];) {
            ticker.tick(first);
            const std::uint32_t side = random.below(sides);
            exits[cell] = static_cast<std::uint8_t>(side);
            cell = beyond[cell * sides + side];
        }
        for (CellId cell = first; !reached[cell];) {
            const CellId next = beyond[cell * sides + exits[cell]];
            network.join(cell, next);
            reached[cell] = true;
            cell = next;
        }
    }
}

/// Hands one of the cell's ways over to another of them that touches it and has room.
bool hand_over_a_way(Network& network, CellId cell) {
    const FewCells ways = network.ways(cell);
    for (const CellId taker : ways) {
        if (network.way_count(taker) >= max_ways) continue;
        for (const CellId moved : network.neighbours(taker)) {
            if (!ways.contains(moved)) continue;
            network.part(cell, moved);
            network.join(taker, moved);
            return true;
        }
    }
    return false;
}

bool can_be_bridge(const Network& network, CellId cell, const FewCells& around,
                   DisjointSets& sets) {
    const unsigned open = network.open_sides(cell);
    if ((open != 0b0101 && open != 0b1010) || around.size() != 4) return false;
    FewCells roots;
    roots.add(sets.root_of(cell));
    for (const CellId next : around) {
        if (network.is_bridge(next) || roots.contains(sets.root_of(next))) return false;
        roots.add(sets.root_of(next));
    }
    return true;
}

/// Takes the passages in order, and walls up each that joins what is joined already.
void wall_up_spare(Network& network, const std::vector<std::array<CellId, 2>>& passages,
                   BandedSets& sets, Progress& progress) {
    using Turn = std::array<int, 3>;  // A passage's place in the order, and its two cells.
    std::vector<std::vector<Turn>> bands(network.count() / BandedSets::band_cells + 1);
    for (int turn = 0; turn < std::ssize(passages); ++turn) {
        const auto [first, second] = passages[turn];
        bands[first / BandedSets::band_cells].push_back({turn, first, second});
    }
    std::vector<Turn> undecided;
    std::vector<Turn> turns;
    for (int band = 0; band < std::ssize(bands); ++band) {
        progress.report(band, bands.size());
        turns.clear();
        std::ranges::merge(std::exchange(undecided, {}), bands[band], std::back_inserter(turns));
        sets.begin_band(band * BandedSets::band_cells);
        for (const Turn& turn : turns) {
            const BandedSets::Link link = sets.take(turn[1], turn[2]);
            if (link == BandedSets::Link::spare) network.part(turn[1], turn[2]);
            if (link == BandedSets::Link::undecided) undecided.push_back(turn);
        }
    }
}

}  // namespace

NetworkCarver carver_for(Algorithm algorithm) {
    switch (algorithm) {
        case Algorithm::backtracker: return grow_tree<0>;
        case Algorithm::growing_tree: return grow_tree<1>;
        case Algorithm::hunt_and_kill: return hunt_and_kill;
        case Algorithm::prim: return grow_frontier;
        case Algorithm::kruskal: return merge_sets;
        case Algorithm::wilson: return walk_at_random;
        default: return nullptr;
    }
}

// Among five ways, two touch that cannot both have four ways of their own without making a loop.
void limit_ways(Network& network, Progress& progress) {
    Ticker ticker(progress, network.count());
    for (CellId cell = 0; cell < network.count(); ++cell) {
        ticker.tick();
        while (network.way_count(cell) > max_ways) {
            const bool handed_over = hand_over_a_way(network, cell);
            assert(handed_over);
        }
    }
}

// Each tunnel closes a loop. So the crossings are fixed first, and then the old passages are
// taken in random order, and any that is no longer needed is walled up.
void add_crossings(Network& network, Random& random, Progress& progress) {
    std::vector<std::array<CellId, 2>> passages = network.passages();
    Ticker ticker(progress, network.count());
    BandedSets banded(network.count());
    DisjointSets& sets = banded.sets();
    std::vector<bool> bridges(network.count());
    for (CellId cell = 0; cell < network.count(); ++cell) {
        ticker.tick();
        const FewCells around = network.neighbours(cell);
        // A crossing at every chance would make so many short cuts that no route is long.
        if (!can_be_bridge(network, cell, around, sets) || random.below(2) == 0) continue;
        const int under = network.is_open(cell, 0) ? 1 : 0;
        network.join(around[under], around[under + 2]);
        sets.unite(around[under], around[under + 2]);
        for (const CellId next : network.ways(cell)) sets.unite(cell, next);
        bridges[cell] = true;
    }
    random.shuffle(passages);
    std::erase_if(passages, [&](auto cells) { return bridges[cells[0]] || bridges[cells[1]]; });
    wall_up_spare(network, passages, banded, progress);
}

void open_dead_ends(Network& network, int percent, Random& random, Progress& progress) {
    std::vector<CellId> dead_ends;
    for (CellId cell = 0; cell < network.count(); ++cell) {
        if (network.way_count(cell) == 1) dead_ends.push_back(cell);
    }
    random.shuffle(dead_ends);
    Ticker ticker(progress, dead_ends.size());
    int wanted = (static_cast<int>(dead_ends.size()) * percent + 50) / 100;
    for (const CellId cell : dead_ends) {
        ticker.tick();
        if (wanted <= 0) break;
        if (network.way_count(cell) != 1) continue;
        const FewCells walled = neighbours_that(network, cell, [&](CellId next) {
            return next != network.ways(cell)[0] && network.way_count(next) < max_ways &&
                   !network.is_bridge(next);
        });
        if (walled.empty()) continue;
        const CellId next = one_of(walled, random);
        wanted -= network.way_count(next) == 1 ? 2 : 1;
        network.join(cell, next);
    }
}

}  // namespace warren
