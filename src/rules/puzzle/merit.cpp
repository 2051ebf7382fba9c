#include "puzzle/merit.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "warren/maze/search.hpp"

namespace warren {
namespace {

constexpr int longest_lively_walk = 4;
constexpr int liveliest_visits = 2;

bool gains_prize(const TurnReport& report) {
    return report.used || report.crate_sank;
}

/// For each turn, the tile where the rabbit next gains something or wins.
std::vector<Point> aims_of(const std::vector<WinningTurn>& turns) {
    std::vector<Point> aims(turns.size());
    for (std::size_t i = turns.size(); i-- > 0;) {
        const bool ends_leg = i + 1 == turns.size() || gains_prize(turns[i].report);
        aims[i] = ends_leg ? turns[i].report.rabbit.back() : aims[i + 1];
    }
    return aims;
}

/// The moves that a turn of the best win passes over.
struct Alternatives {
    int slides = 0;
    bool one_looks_better = false;
};

Alternatives weigh_alternatives(const Puzzle& puzzle, const PuzzleSurvey& survey,
                                PuzzleSurvey::Number from, Point aim,
                                std::set<std::pair<Point, std::size_t>>& traps) {
    Alternatives others;
    const Position before = survey.position(from);
    const int distance = manhattan_distance(puzzle.rabbit(before), aim);
    Position after;
    TurnReport report;
    for (std::size_t move = 0; move < all_directions.size(); ++move) {
        const PuzzleSurvey::Number to = survey.next(from)[move];
        if (to == from || survey.turns_to_win(to) < survey.turns_to_win(from)) continue;
        after = before;
        puzzle.play(after, puzzle_moves[move], &report);
        if (Puzzle::is_caught(after)) continue;
        const bool nearer = manhattan_distance(puzzle.rabbit(after), aim) < distance;
        others.one_looks_better |= nearer;
        others.slides += report.rabbit.size() > 1;
        if (survey.turns_to_win(to) == PuzzleSurvey::no_win && (nearer || gains_prize(report))) {
            traps.emplace(report.rabbit.back(), move);
        }
    }
    return others;
}

}  // namespace

std::vector<WinningTurn> winning_turns(const Puzzle& puzzle, const PuzzleSurvey& survey) {
    std::vector<WinningTurn> turns;
    Position position = puzzle.start();
    for (PuzzleSurvey::Number at = 0; survey.turns_to_win(at) > 0;) {
        const std::size_t move = survey.best_move(at);
        turns.push_back({at, puzzle_moves[move]});
        puzzle.play(position, puzzle_moves[move], &turns.back().report);
        at = survey.next(at)[move];
    }
    return turns;
}

int Merit::score() const {
    return 4 * detours + 5 * std::min(traps, 8) + 4 * shoves + 2 * slides + 5 * fox_rests -
           3 * dull;
}

Merit merit_of(const Map& map, const Puzzle& puzzle, const PuzzleSurvey& survey) {
    const std::vector<WinningTurn> turns = winning_turns(puzzle, survey);
    const std::vector<Point> aims = aims_of(turns);
    Merit merit;
    std::set<std::pair<Point, std::size_t>> traps;
    std::set<Point> fox_rests;
    std::map<Point, int> visits;
    std::set<std::pair<Point, Point>> ways;
    Point at = map.start;
    int walked = 0;
    for (std::size_t i = 0; i < turns.size(); ++i) {
        const auto& [from, move, report] = turns[i];
        const Point to = report.tunnel_exit.value_or(move ? report.rabbit.back() : at);
        const Alternatives others = weigh_alternatives(puzzle, survey, from, aims[i], traps);
        const bool leaves = manhattan_distance(to, aims[i]) >= manhattan_distance(at, aims[i]);
        const bool repeats = !ways.emplace(at, to).second;
        merit.detours += leaves && others.one_looks_better && !repeats;
        merit.slides += report.rabbit.size() > 1 && others.slides > 0 && !repeats;
        const TurnReport& earlier = turns[i > 0 ? i - 1 : 0].report;
        merit.shoves +=
            !report.crate.empty() && (i == 0 || earlier.crate.empty() || turns[i - 1].move != move);
        if (report.fox.empty() && !earlier.fox.empty()) fox_rests.insert(earlier.fox.back());
        walked = report.is_plain_step() ? walked + 1 : 0;
        merit.dull += (++visits[to] > liveliest_visits && walked > 0);
        merit.dull += walked > longest_lively_walk;
        merit.dull += repeats && report.crate.empty() && report.fox.empty();
        at = to;
    }
    merit.traps = static_cast<int>(traps.size());
    merit.fox_rests = static_cast<int>(fox_rests.size());
    return merit;
}

int untidiness(const Map& map) {
    std::vector<Point> entries{map.start};
    for (const auto& [first, second] : map.tunnels) entries.insert(entries.end(), {first, second});
    const GoalField field(map.grid, entries);
    const auto is_wall = [&](Point tile) { return map.grid.is_wall(tile); };
    const auto is_ice = [&](Point tile) {
        const auto found = map.pieces.find(tile);
        return found != map.pieces.end() && found->second == Piece::ice;
    };
    int faults = 0;
    for (int y = 0; y < map.grid.height(); ++y) {
        for (int x = 0; x < map.grid.width(); ++x) {
            const Point tile{x, y};
            faults += is_wall(tile) == is_wall({x + 1, y + 1}) &&
                      is_wall(tile) != is_wall({x + 1, y}) && is_wall(tile) != is_wall({x, y + 1});
            if (is_wall(tile)) continue;
            const auto sides = [&](auto is_kind) {
                return std::ranges::count_if(
                    all_directions, [&](Direction side) { return is_kind(neighbour(tile, side)); });
            };
            const bool bare = !map.pieces.contains(tile) &&
                              std::ranges::count(entries, tile) == 0 &&
                              std::ranges::count(map.goals, tile) == 0;
            faults += !field.reaches_goal(tile) || (bare && sides(is_wall) == 3) ||
                      (is_ice(tile) && sides(is_ice) == 0);
        }
    }
    return faults;
}

}  // namespace warren
