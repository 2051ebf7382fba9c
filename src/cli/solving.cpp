#include <algorithm>

#include "commands.hpp"
#include "picture_solving.hpp"
#include "report.hpp"
#include "values.hpp"

namespace warren {
namespace {

Status check_solve_flags(const Game& game, const GameSource& source, const Options& options) {
    const GameRules& rules = rules_of(game.setup().mode);
    const bool is_plain_maze = rules.has_route && !rules.timed && !game.network();
    if (const auto flag = options.first_of({"--method", "--check"}); flag && !is_plain_maze)
        return fail("study.needs_maze"_text, *flag);
    if (options.has("--path") && game.network()) return fail("study.needs_tiles"_text);
    if (options.has("-o") && !source.layout) return fail("seen.needs_picture"_text);
    if (options.has("--guess") && !source.layout) return fail("seen.guess_needs_picture"_text);
    const auto flag = options.first_of({"--method", "--path", "--record", "-o"});
    return flag && options.has("--check") ? fail("cli.conflict"_text, "--check", *flag) : Status();
}

Ending check_given_route(const Game& game, const GameSource& source, const Options& options,
                         Shell& shell, Output& output) {
    const bool is_piped = options.route == "-";
    if (is_piped && std::ranges::count(options.operands, "-") > 0)
        return fail("study.input_twice"_text);
    const auto text = is_piped ? shell.read_input(max_maze_file_bytes) : options.route;
    const auto verdict = text ? check_route(game.map(), game.fastest(), *text) : text.failure();
    if (!verdict) return fail("cli.about_file"_text, "--check", verdict.error());
    if (options.wants_json()) {
        tell_notes(source, output);
        JsonLine line(output);
        list_game(line, game, options);
        list_notes(line, source, output.language());
        line("steps", verdict->steps);
        line("wrong_step", verdict->wrong_step);
        line("reaches_goal", verdict->reaches_goal);
        line("verdict", verdict->words.in(output.language()));
        line.end();
    } else {
        output.say(describe_game(game, source));
        output.say(verdict->words);
    }
    return verdict->reaches_goal ? Exit::done : Exit::no_way_to_win;
}

struct Solution {
    std::optional<std::vector<Move>> moves;
    Message why_no_win;  ///< Empty if the moves win.
    std::optional<std::size_t> visited;
    Trail trail;  ///< Only if it is to be shown.
};

Solution best_solution(const Game& game) {
    auto moves = game.solve(Progress::unwatched());
    return moves ? Solution{std::move(*moves)} : Solution{.why_no_win = moves.error()};
}

Solution solution_by(Search method, const Game& game) {
    const Map& map = game.map();
    const Exploration found = explore(method, map.grid, map.start, map.goals);
    Solution solution{.visited = found.visited.size()};
    if (!found.route) {
        solution.why_no_win = "rules.no_route"_text;
        return solution;
    }
    solution.moves.emplace(found.route->size());
    std::ranges::transform(*found.route, solution.moves->begin(),
                           [](Direction way) { return Move{way}; });
    if (game.limit() && std::ssize(*found.route) > *game.limit())
        solution.why_no_win = {"study.past_limit"_text, found.route->size(), *game.limit()};
    return solution;
}

/// A route that is past the limit goes on after the game has ended, so it is not played.
Trail trail_to_show(const Game& game, const Solution& solution) {
    if (!solution.visited) return trail_of(game, *solution.moves);
    Trail trail{game.player()};
    for (const Move move : *solution.moves) trail.push_back(neighbour(trail.back(), *move.first));
    return trail;
}

Status write_files(const Game& game, const GameSource& source, const Solution& solution,
                   const Options& options, Shell& shell) {
    if (!solution.moves) return {};
    if (source.layout) {
        const std::vector<int>& columns = source.layout->columns;
        const double pitch = (columns.back() - columns.front()) / (std::ssize(columns) - 1.0);
        const Status drawn = draw_if_asked(pixels_of_trail(solution.trail, *source.layout),
                                           columns.size() > 1 ? 1.5 * pitch : 1, options, shell);
        if (!drawn) return drawn;
    }
    return record_if_asked({game.setup(), *solution.moves}, options, shell);
}

void list_solution(const Game& game, const GameSource& source, const Solution& solution,
                   const Options& options, Output& output) {
    tell_notes(source, output);
    JsonLine line(output);
    list_game(line, game, options);
    list_notes(line, source, output.language());
    const auto if_solved = [&](auto value) {
        return solution.moves ? std::optional(std::move(value)) : std::nullopt;
    };
    line(
        "moves",
        if_solved(solution.moves ? write_moves(*solution.moves, rules_of(game.setup().mode)) : ""));
    if (options.method) line("method", *options.method);
    if (options.method) line("visited", solution.visited);
    if (options.has("--path")) {
        Trail path = solution.trail;
        for (Point& tile : path)
            tile = options.axes == Axes::row_first ? Point{tile.y, tile.x} : tile;
        line("path", if_solved(std::move(path)));
    }
    if (source.layout) line("route_px", if_solved(pixels_of_trail(solution.trail, *source.layout)));
    line.end();
}

/// In a game of points, the best moves may only get as far as the next maze.
bool ends_in_win(const Game& game, const Solution& solution) {
    if (!solution.why_no_win.empty()) return false;
    if (rules_of(game.setup().mode).ranking != Ranking::points) return true;
    const std::unique_ptr<Game> played = game.clone();
    for (const Move move : *solution.moves) played->play(move);
    return played->outcome() == Outcome::won;
}

void tell_solution(const Game& game, const GameSource& source, const Solution& solution,
                   const Options& options, Output& output) {
    const GameRules& rules = rules_of(game.setup().mode);
    output.say(describe_game(game, source));
    if (solution.visited)
        output.say(
            {"study.visited"_text, name_in(search_names, *options.method), *solution.visited});
    if (!solution.moves) return;
    const bool shows_moves = !options.has("--path") && ends_in_win(game, solution);
    output.say({shows_moves ? "cli.winning_moves"_text : "study.route"_text,
                count_moves(rules, solution.moves->size()),
                options.has("--path") ? write_path(solution.trail, options.axes)
                                      : write_moves(*solution.moves, rules)});
}

}  // namespace

Ending run_solve(const Options& options, Shell& shell, Output& output) {
    if (options.has("-o") && !lower_case(options.output).ends_with(".png"))
        return fail("seen.needs_png"_text);
    const auto source = find_game(options, shell);
    if (!source) return source.failure();
    if (source->sight) return solve_sight(*source, options, shell, output);
    const GameResult started = start_from(*source);
    if (!started) return started.failure();
    const Game& game = **started;
    if (const Status apt = check_solve_flags(game, *source, options); !apt) return apt.failure();
    if (options.has("--check")) return check_given_route(game, *source, options, shell, output);

    Solution solution = options.method ? solution_by(*options.method, game) : best_solution(game);
    const bool shows_pixels = source->layout && (options.wants_json() || options.has("-o"));
    if (solution.moves && (shows_pixels || options.has("--path")))
        solution.trail = trail_to_show(game, solution);
    if (const Status written = write_files(game, *source, solution, options, shell); !written)
        return written.failure();
    (options.wants_json() ? list_solution : tell_solution)(game, *source, solution, options,
                                                           output);
    const Message& cause = solution.why_no_win;
    if (cause.empty()) return Exit::done;
    output.complain(source->name.empty() ? cause
                                         : Message("cli.about_file"_text, source->name, cause));
    return Exit::no_way_to_win;
}

}  // namespace warren
