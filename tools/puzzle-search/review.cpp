#include "review.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>

#include "planner.hpp"
#include "puzzle/merit.hpp"
#include "warren/rules/puzzle/rows.hpp"
#include "warren/rules/puzzle/solver.hpp"

namespace warren {
namespace {

constexpr std::size_t most_level_positions = 200'000;

/// In quarters of a bit, up to ten bits.
int surprise(double chance) {
    return static_cast<int>(-4 * std::log2(std::max(chance, 1.0 / 1024)));
}

std::ostream& operator<<(std::ostream& out, Point tile) {
    return out << tile.x << ',' << tile.y;
}

void count_turn(const Map& map, const Puzzle& puzzle, const Position& before,
                const WinningTurn& turn, std::map<std::string, int>& traits) {
    const TurnReport& report = turn.report;
    if (!turn.move) {
        ++traits["waits"];
        return;
    }
    const Point end = report.rabbit.back();
    traits["dives"] += report.tunnel_exit.has_value();
    traits["homecomings"] += std::ranges::count(map.goals, end) > 0;
    const Point stop = report.crate.empty() ? end : report.crate.back();
    if (puzzle.lying_at(before, stop) == Piece::ice) {
        const Point beyond = neighbour(stop, *turn.move);
        const std::optional<Piece> brake = puzzle.lying_at(before, beyond);
        traits["brakes"] += std::ranges::count(puzzle.crates(before), beyond) > 0;
        traits["gate-brakes"] += brake == Piece::gate;
        traits["carrot-brakes"] += brake == Piece::carrot;
        traits["fox-brakes"] += puzzle.fox(before) == beyond;
    }
    traits["pushes"] += !report.crate.empty();
    traits["chased"] += !report.fox.empty();
    traits["keys-held"] = std::max(traits["keys-held"], Puzzle::keys_held(before));
}

/// Counts the pushes that turn to another crate, and those that take a crate away from water.
void count_pushes(const Map& map, const std::vector<WinningTurn>& turns,
                  std::map<std::string, int>& traits) {
    const auto distance_to_water = [&](Point crate) {
        int least = map.grid.width() + map.grid.height();
        for (const auto& [tile, piece] : map.pieces) {
            if (piece == Piece::water) least = std::min(least, manhattan_distance(crate, tile));
        }
        return least;
    };
    const TurnReport* last = nullptr;
    for (const auto& [from, move, report] : turns) {
        if (report.crate.empty()) continue;
        const Point began = report.rabbit.back();
        traits["switches"] += last != nullptr && !last->crate_sank && last->crate.back() != began;
        traits["retreats"] += distance_to_water(report.crate.back()) > distance_to_water(began);
        last = &report;
    }
}

void write_best_win(std::ostream& out, const Puzzle& puzzle, const PuzzleSurvey& survey) {
    bool fox_ran = false;
    for (const auto& [from, move, report] : winning_turns(puzzle, survey)) {
        if (fox_ran && report.fox.empty()) out << "(F" << *puzzle.fox(survey.position(from)) << ')';
        fox_ran = !report.fox.empty();
        const char letter = move ? "uldr"[static_cast<int>(*move)] : '.';
        out << letter;
        if (report.used) out << symbol_of(*report.used) << report.rabbit.back() << ' ';
        if (report.tunnel_exit) out << '@' << *report.tunnel_exit << ' ';
        if (!report.crate.empty()) out << "B~"[report.crate_sank] << report.crate.back() << ' ';
        if (!report.used && !report.tunnel_exit && report.rabbit.size() > 1) {
            out << '=' << report.rabbit.back() << ' ';
        }
    }
}

void write_obvious_way(std::ostream& out, const PuzzleSurvey& survey, Planner planner) {
    int turns = 0;
    PuzzleSurvey::Number at = 0;
    while (survey.turns_to_win(at) != 0 && survey.turns_to_win(at) != PuzzleSurvey::no_win) {
        const Planner::Errand nearest = planner.errands(at).front();
        out << nearest.prize << ' ';
        turns += nearest.turns;
        at = nearest.end;
    }
    out << (survey.turns_to_win(at) == 0 ? "wins in " : "loses after ") << turns;
}

}  // namespace

std::map<std::string, int> traits_of(const Map& map, const Puzzle& puzzle,
                                     const PuzzleSurvey& survey) {
    const Planner::Chances chances = Planner(map, puzzle, survey).chances();
    std::map<std::string, int> traits{{"foresight", surprise(chances.win)},
                                      {"finesse", surprise(chances.par)},
                                      {"breadth", static_cast<int>(2 * std::log2(survey.size()))},
                                      {"homecomings", -1}};
    const std::vector<WinningTurn> turns = winning_turns(puzzle, survey);
    count_pushes(map, turns, traits);
    for (const WinningTurn& turn : turns) {
        count_turn(map, puzzle, survey.position(turn.from), turn, traits);
    }
    return traits;
}

int weighed_traits(const Sketch& sketch, const std::map<std::string, int>& traits) {
    const std::map<std::string, int> usual{
        {"foresight", 2}, {"breadth", 2}, {"switches", 6}, {"retreats", 5}, {"pushes", -2}};
    int score = 0;
    for (const auto& [name, count] : traits) {
        score += count * sketch.number(name, usual.contains(name) ? usual.at(name) : 0);
    }
    return score;
}

std::vector<Point> idle_loose_pieces(const Map& map, int par) {
    std::vector<Point> idle;
    const auto leaves_par = [&](const Map& without) {
        const Puzzle puzzle(without);
        const auto answer =
            solve_puzzle(puzzle, puzzle.start(), Progress::unwatched(), most_level_positions);
        return std::ssize(answer.moves) == par;
    };
    for (const auto& [tile, piece] : map.pieces) {
        if (piece == Piece::ice || piece == Piece::water) continue;
        Map without = map;
        without.pieces.erase(tile);
        if (leaves_par(without)) idle.push_back(tile);
    }
    for (const Tunnel& tunnel : map.tunnels) {
        Map without = map;
        std::erase(without.tunnels, tunnel);
        if (leaves_par(without)) idle.push_back(tunnel.first);
    }
    return idle;
}

std::string review_of(const Map& map) {
    std::ostringstream out;
    for (const std::string& row : puzzle_rows(map)) out << row << '\n';
    const Puzzle puzzle(map);
    const PuzzleSurvey survey(puzzle, most_level_positions);
    if (survey.par() == PuzzleSurvey::no_win) return out.str() + "no win, or too many positions\n";
    const Merit merit = merit_of(map, puzzle, survey);
    out << "par " << survey.par() << " positions " << survey.size() << " luck "
        << survey.lucky_wins_per_million() / 10'000.0 << "% merit " << merit.score() << " detours "
        << merit.detours << " traps " << merit.traps << " dull " << merit.dull;
    for (const auto& [name, count] : traits_of(map, puzzle, survey)) {
        if (count != 0) out << ' ' << name << ' ' << count;
    }
    for (const Point tile : idle_loose_pieces(map, survey.par())) out << " idle " << tile;
    out << "\nbest: ";
    write_best_win(out, puzzle, survey);
    out << "\nobvious: ";
    write_obvious_way(out, survey, Planner(map, puzzle, survey));
    out << '\n';
    return out.str();
}

}  // namespace warren
