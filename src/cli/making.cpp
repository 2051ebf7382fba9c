#include <limits>

#include "commands.hpp"
#include "report.hpp"
#include "warren/formats/share_code.hpp"
#include "warren/maze/search.hpp"

namespace warren {
namespace {

bool is_json_path(const std::string& path) {
    const std::string name = lower_case(path);
    return name.ends_with(".json") || name.ends_with(".jsonl");
}

/// One of several files: sheet.png becomes sheet-01.png, with digits enough to sort in order.
std::string numbered_path(std::string path, int number, int count) {
    if (count == 1) return path;
    std::string digits = std::to_string(number);
    digits.insert(0, std::to_string(count).size() - digits.size(), '0');
    const std::string_view name = file_name(path);
    const std::size_t dot = std::min(name.rfind('.'), name.size());
    return path.insert(path.size() - name.size() + dot, "-" + digits);
}

/// A generated maze takes its share code for a title, so that a copy on paper leads back to it.
Map titled_map(const Game& game) {
    Map map = game.map();
    if (map.title.empty()) map.title = write_share_code(game.setup()).value_or("");
    return map;
}

/// To standard output, in Warren's own format, if the path is "-".
Ending put_map(const Map& map, const std::string& path, const Options& options, Shell& shell,
               Output& output) {
    const bool solved = options.has("--solution");
    const auto route = solved ? shortest_route(map.grid, map.start, map.goals) : std::nullopt;
    if (solved && !route) {
        output.complain({"cli.no_solution"_text, path});
        return Exit::no_way_to_win;
    }
    if (path == "-") {
        output.write(
            maze_text(map, MazeFormat::maze, route ? tiles_of_route(map.start, *route) : Trail()));
        return Exit::done;
    }
    const Status saved = save_maze_file(shell.files(), shell.codec(), path, map, solved);
    if (!saved) return saved.failure();
    return Exit::done;
}

Ending generate_one(const GameSource& source, int number, const Options& options, Shell& shell,
                    Output& output) {
    const GameResult game = start_from(source);
    if (!game) return game.failure();
    const bool json = options.wants_json() || is_json_path(options.output);
    const bool to_file =
        options.has("-o") && options.output != "-" && !is_json_path(options.output);
    const std::string path = to_file ? numbered_path(options.output, number, options.count) : "-";
    if (to_file || !json) {
        if (!to_file && number > 1) output.write("\n");
        Ending put = put_map(titled_map(**game), path, options, shell, output);
        if (!put || *put != Exit::done) return put;
    }
    if (json) {
        JsonLine line(output);
        if (to_file) line("file", path);
        list_game(line, **game, options);
        line.end();
    } else if (to_file) {
        output.say({"cli.about_file"_text, path, describe_game(**game, source)});
    }
    return Exit::done;
}

}  // namespace

Ending run_generate(const Options& options, Shell& shell, Output& output) {
    auto source = find_game(options, shell);
    if (!source) return source.failure();
    std::uint32_t& seed = source->replay.setup.seed;
    const std::uint32_t last_first_seed =
        std::numeric_limits<std::uint32_t>::max() - static_cast<std::uint32_t>(options.count - 1);
    if (seed > last_first_seed) {
        if (options.first_of({"--seed", "--code"})) {
            return fail("cli.seeds_run_out"_text, options.count, last_first_seed);
        }
        seed -= options.count;
    }

    if (is_json_path(options.output)) output.divert_to(options.output);
    for (int number = 1; number <= options.count && !output.failed(); ++number, ++seed) {
        Ending ending = generate_one(*source, number, options, shell, output);
        if (!ending || *ending != Exit::done) return ending;
    }
    return Exit::done;
}

Ending run_convert(const Options& options, Shell& shell, Output& output) {
    if (options.operands.size() < 2) return fail("cli.convert_needs_files"_text);
    const auto source = find_game(options, shell);
    if (!source) return source.failure();
    std::shared_ptr<const Map> map = source->replay.setup.map;
    if (!map) {
        const GameResult game = start_from(*source);
        if (!game) return game.failure();
        map = std::make_shared<const Map>(titled_map(**game));
    }
    const std::string& path = options.operands[1];
    Ending ending = put_map(*map, path, options, shell, output);
    if (ending && *ending == Exit::done && path != "-" && !source->summary.empty()) {
        output.say({"cli.about_file"_text, source->name, source->summary});
    }
    return ending;
}

}  // namespace warren
