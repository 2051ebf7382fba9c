#include <limits>

#include "commands.hpp"
#include "report.hpp"
#include "warren/formats/maze_pictures.hpp"
#include "warren/formats/share_code.hpp"

namespace warren {
namespace {

/// One of several files: sheet.png becomes sheet-01.png, with digits enough to sort in order.
std::string numbered_path(std::string path, int number, int count) {
    if (count == 1) return path;
    std::string digits = std::to_string(number);
    digits.insert(0, std::to_string(count).size() - digits.size(), '0');
    const std::string_view name = file_name(path);
    const std::size_t dot = std::min(name.rfind('.'), name.size());
    return path.insert(path.size() - name.size() + dot, "-" + digits);
}

/// Where a maze goes: to a file, or for "-" to standard output, in Warren's own format.
struct Target {
    std::string path;
    MazeFormat format = MazeFormat::maze;
};

Result<Target> target_for(const std::string& path) {
    if (path == "-") return Target{path};
    const auto format = maze_format_for(path);
    if (!format)
        return fail("file.not_written"_text, path, Message("cli.or_a_book"_text, format.error()));
    return Target{path, *format};
}

/// The map as a file for this game holds it. A generated maze takes its share code for a title, so
/// that a copy on paper leads back to it. A map may be huge, so it is copied only to be changed.
std::shared_ptr<const Map> map_to_write(std::shared_ptr<const Map> map, const Setup& setup,
                                        MazeFormat format) {
    const auto code = write_share_code(setup);
    const bool takes_code = code && map->title.empty() && holds_title(format);
    const bool changes_mode = setup.map() && setup.map()->mode != setup.mode;
    if (!takes_code && !changes_mode) return map;
    const auto changed = std::make_shared<Map>(*map);
    if (map->mode != setup.mode) changed->limit.reset();
    changed->mode = setup.mode;
    if (takes_code || read_share_code(map->title)) changed->title = code.value_or("");
    return changed;
}

Ending put_map(const Map& map, const Trail& solution, const Target& target, Shell& shell,
               Output& output) {
    if (target.path == "-") {
        output.write(maze_text(map, target.format, solution));
        return Exit::done;
    }
    const Status saved =
        save_maze_file(shell.files(), shell.codec(), target.path, target.format, map, solution);
    if (!saved) return saved.failure();
    if (const Message lost = left_out_of(target.format, map); !lost.empty()) {
        output.complain({"cli.about_file"_text, target.path, lost});
    }
    return Exit::done;
}

Ending put_game(const Game& game, const Target& target, const Options& options, Shell& shell,
                Output& output) {
    if (game.network()) {
        if (target.path == "-") return fail("cli.cells_have_no_file"_text);
        const Status saved = save_cell_picture(shell.files(), shell.codec(), target.path,
                                               target.format, game, options.has("--solution"));
        return saved ? Ending(Exit::done) : saved.failure();
    }
    const Result<Trail> solution = options.has("--solution") ? solution_of(game) : Trail();
    if (!solution) {
        output.complain({"cli.no_solution"_text, solution.error()});
        return Exit::no_way_to_win;
    }
    const auto map = map_to_write(game.shared_map(), game.setup(), target.format);
    return put_map(*map, *solution, target, shell, output);
}

Ending generate_one(const GameSource& source, Target target, int number, const Options& options,
                    Shell& shell, Output& output) {
    const GameResult game = start_from(source);
    if (!game) return game.failure();
    const bool to_file = target.path != "-";
    if (to_file) target.path = numbered_path(target.path, number, options.count);
    if (!to_file && !options.wants_json() && (*game)->network()) {
        if (options.has("--solution")) return fail("cli.cells_have_no_file"_text);
        output.say(describe_game(**game, source));
    } else if (to_file || !options.wants_json()) {
        if (!to_file && number > 1) output.write("\n");
        Ending put = put_game(**game, target, options, shell, output);
        if (!put || *put != Exit::done) return put;
    }
    if (options.wants_json()) {
        JsonLine line(output);
        if (to_file) line("file", target.path);
        list_game(line, **game, options);
        list_notes(line, source, output.language());
        line.end();
    } else if (to_file) {
        output.say({"cli.about_file"_text, target.path, describe_game(**game, source)});
    }
    return Exit::done;
}

/// A map is written as it stands, even one that no game could be played on. A puzzle that broke its
/// rules would not open again, so that is checked.
Ending convert_one(const GameSource& source, const Target& target, const Options& options,
                   Shell& shell, Output& output) {
    const Setup& setup = source.replay.setup;
    if (setup.map() && !options.has("--solution") && !rules_of(setup.mode).parts.pieces) {
        return put_map(*map_to_write(setup.map(), setup, target.format), {}, target, shell, output);
    }
    const GameResult game = start_from(source);
    if (!game) return game.failure();
    return put_game(**game, target, options, shell, output);
}

}  // namespace

Ending run_generate(const Options& options, Shell& shell, Output& output) {
    if (options.wants_book()) return write_book(options, shell, output);
    const auto target =
        target_for(options.has("-o") && !options.output_is_json() ? options.output : "-");
    if (!target) return target.failure();
    if (options.has("--solution") && options.wants_json() && target->path == "-") {
        return fail("cli.nothing_to_draw_on"_text);
    }
    auto source = find_game(options, shell);
    if (!source) return source.failure();
    if (options.wants_json() || target->path == "-") tell_notes(*source, output);
    std::uint32_t& seed = source->replay.setup.seed;
    const std::uint32_t last_first_seed =
        std::numeric_limits<std::uint32_t>::max() - static_cast<std::uint32_t>(options.count - 1);
    if (seed > last_first_seed) {
        if (options.first_of({"--seed", "--code"})) {
            return fail("cli.seeds_run_out"_text, options.count, last_first_seed);
        }
        seed -= options.count;
    }

    if (options.output_is_json()) output.divert_to(options.output);
    for (int number = 1; number <= options.count && !output.failed(); ++number, ++seed) {
        Ending ending = generate_one(*source, *target, number, options, shell, output);
        if (!ending || *ending != Exit::done) return ending;
    }
    return Exit::done;
}

Ending run_convert(const Options& options, Shell& shell, Output& output) {
    if (options.operands.size() < 2) return fail("cli.convert_needs_files"_text);
    if (options.wants_book()) return write_book(options, shell, output);
    const auto target = target_for(options.operands[1]);
    if (!target) return target.failure();
    const auto source = find_game(options, shell);
    if (!source) return source.failure();
    if (target->path == "-") tell_notes(*source, output);
    Ending ending = convert_one(*source, *target, options, shell, output);
    if (ending && *ending == Exit::done && target->path != "-" && !source->summary.empty()) {
        output.say({"cli.about_file"_text, source->name, source->summary});
    }
    return ending;
}

}  // namespace warren
