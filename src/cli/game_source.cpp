#include "game_source.hpp"

#include <algorithm>
#include <cctype>
#include <memory>
#include <utility>

#include "shaped_source.hpp"
#include "warren/formats/share_code.hpp"

namespace warren {
namespace {

/// Fixed, so that what `solve` prints for a file wins when `replay` is given the same file.
constexpr std::uint32_t file_seed = 0;

/// In a maze of tiles, a cell is a floor tile with walls round it.
std::optional<Size> tiles_asked(const Options& options) {
    if (!options.has("--cells")) return options.size;
    const auto tiles = [](int cells) { return 2 * std::min(cells, 1'000'000'000) + 1; };
    const auto [across, down] = options.cells;
    return Size{tiles(across), tiles(down > 0 ? down : across)};
}

Result<Setup> named_setup(const Options& options, Shell& shell) {
    if (options.has("--code")) return read_share_code(options.code);
    if (options.wants_cells()) return shaped_setup_from_flags(options, shell);
    return setup_from_flags(options, shell.random_seed());
}

/// Shells give a meaning of their own to most signs.
std::string typed_symbols(const std::string& symbols) {
    const auto is_plain = [](unsigned char c) { return c >= 0x80 || std::isalnum(c) != 0; };
    return std::ranges::all_of(symbols, is_plain) ? symbols : '"' + symbols + '"';
}

Message with_options_to_copy(const ReadError& error) {
    const auto tile = [](Point p) { return std::to_string(p.x) + ',' + std::to_string(p.y); };
    std::string lines;
    for (const std::string& wall : error.wall_choices) lines += "\n  --wall " + typed_symbols(wall);
    for (const auto& [start, goal] : error.end_choices)
        lines += "\n  --start " + tile(start) + " --goal " + tile(goal);
    if (lines.empty()) return error.message;
    Message message("cli.choices"_text, error.message, lines);
    const std::vector<std::string>& lone = error.lone_symbols;
    if (lone.size() == 1) return {"cli.lone_symbol"_text, message, typed_symbols(lone[0])};
    if (lone.size() <= 2) return message;
    std::string list;
    for (const std::string& symbol : lone) list += (list.empty() ? "" : " ") + symbol;
    return {"cli.lone_symbols"_text, message, list,
            "--start " + typed_symbols(lone[0]) + " --goal " + typed_symbols(lone[1])};
}

Result<GameSource> source_of_maze(ReadResult opened, const std::string& name,
                                  const Options& options) {
    if (!opened && opened.error().sight && options.command == Subcommand::solve)
        return GameSource{.name = name, .sight = opened.error().sight};
    if (!opened) return Failure<Message>{with_options_to_copy(opened.error())};
    Setup setup = setup_from_flags(options, file_seed);
    setup.mode = options.mode.value_or(opened->map.mode);
    if (const Status apt = check_flags_for(setup.mode, options); !apt) return apt.failure();
    if (const GameRules& rules = rules_of(setup.mode); !rules.can_play(opened->map)) {
        return fail("rules.has_pieces"_text, rules.title);
    }
    setup.board = DrawnMap{std::make_shared<const Map>(std::move(opened->map))};
    return GameSource{.replay = {std::move(setup)},
                      .name = name,
                      .summary = opened->summary,
                      .notes = opened->notes,
                      .layout = std::move(opened->layout)};
}

Result<GameSource> source_of_replay(Result<Replay> replay, const std::string& name,
                                    const Options& options) {
    if (!replay) return replay.failure();
    if (const auto flag = options.file_choice())
        return fail("cli.not_with_replay"_text, *flag, name);
    return GameSource{.replay = std::move(*replay), .name = name, .is_replay = true};
}

Result<GameSource> source_of_input(const Options& options, Shell& shell) {
    const std::string name =
        Message("cli.standard_input"_text).in(options.language.value_or(Language::english));
    const auto text = shell.read_input(max_maze_file_bytes);
    if (!text) return fail("cli.about_file"_text, name, text.error());
    auto source = looks_like_replay(*text)
                      ? source_of_replay(read_replay(*text), name, options)
                      : source_of_maze(read_maze_text(*text, options.reading), name, options);
    if (!source) return fail("cli.about_file"_text, name, source.error());
    return source;
}

Result<GameSource> source_of_file(const std::string& path, const Options& options, Shell& shell) {
    if (path == "-") return source_of_input(options, shell);
    if (is_replay_file(shell.files(), path)) {
        return source_of_replay(open_replay_file(shell.files(), path), path, options);
    }
    return source_of_maze(open_maze_file(shell.files(), shell.codec(), path, options.reading), path,
                          options);
}

}  // namespace

Status check_game_flags(const Options& options) {
    if (!options.operands.empty()) {
        const auto flag = options.first_of({"--code", "--level", "--size", "--algorithm", "--count",
                                            "--shape", "--cells", "--outline", "--word"});
        if (!flag && options.wants_cells())
            return fail("shaped.needs_cells"_text, rules_of(*options.mode).title);
        return flag ? fail("cli.not_with_file"_text, *flag, options.operands.front()) : Status();
    }
    if (const auto flag = options.first_of({"--start", "--goal", "--wall"})) {
        return fail("cli.needs_file"_text, *flag);
    }
    const auto flag =
        options.first_of({"--mode", "--seed", "--level", "--size", "--algorithm", "--difficulty",
                          "--opponent", "--view", "--shape", "--cells", "--outline", "--word"});
    if (flag && options.has("--code")) return fail("cli.conflict"_text, "--code", *flag);
    if (!options.wants_cells()) return check_flags_for(options.mode.value_or(Mode::maze), options);
    const Status apt = check_shaped_flags(options);
    return apt ? check_flags_for(Mode::maze, options) : apt;
}

Status check_flags_for(Mode mode, const Options& options) {
    struct Use {
        std::string_view flag;
        bool matters;
        TextId reason;
    };
    const GameRules& rules = rules_of(mode);
    const bool from_file = !options.operands.empty();
    const bool is_written = options.command == Subcommand::convert ||
                            (options.command == Subcommand::generate && !options.wants_json());
    const bool is_played = !from_file || !is_written;
    const bool is_drawn = options.has("--solution");
    const bool is_fixed = rules.makes_fresh && (from_file || options.has("--level"));
    for (const auto& [flag, matters, reason] : std::initializer_list<Use>{
             {"--size", rules.takes_size, "cli.idle_generator"_text},
             {"--cells", rules.takes_size, "cli.idle_generator"_text},
             {"--algorithm", rules.takes_size, "cli.idle_generator"_text},
             {"--algorithm", rules.generates_levels || tiles_asked(options),
              "cli.idle_without_size"_text},
             {"--seed", !is_fixed, "cli.idle_unless_fresh"_text},
             {"--count", !is_fixed, "cli.idle_unless_fresh"_text},
             {"--difficulty", !is_fixed, "cli.idle_unless_fresh"_text},
             {"--seed", !from_file || rules.has_chance, "cli.idle_seed"_text},
             {"--difficulty", rules.timed || rules.makes_fresh, "cli.idle_difficulty"_text},
             {"--opponent", rules.has_opponent(), "cli.idle_opponent"_text},
             {"--view", rules.views > 1, "cli.idle_view"_text},
             {"--goal", rules.parts.goal || is_written, "cli.idle_goal"_text},
             {"--seed", is_played || is_drawn, "cli.idle_in_file"_text},
             {"--opponent", is_played || is_drawn, "cli.idle_in_file"_text},
             {"--view", is_played, "cli.idle_in_file"_text},
             {"--difficulty", is_played, "cli.idle_in_file"_text}}) {
        if (!matters && options.has(flag)) return fail("cli.idle"_text, flag, rules.title, reason);
    }
    return {};
}

Setup setup_from_flags(const Options& options, std::uint32_t seed) {
    Setup setup{.mode = options.mode.value_or(Mode::maze),
                .seed = options.seed.value_or(seed),
                .board = StockLevel{options.level},
                .algorithm = options.algorithm,
                .difficulty = options.difficulty,
                .opponent = options.opponent,
                .view = options.view};
    const bool is_fresh =
        rules_of(setup.mode).makes_fresh && options.first_of({"--seed", "--difficulty", "--count"});
    const std::optional<Size> size = tiles_asked(options);
    if (size || is_fresh) setup.board = Recipe{size, options.loops_percent};
    return setup;
}

Result<GameSource> find_game(const Options& options, Shell& shell) {
    if (const Status sound = check_game_flags(options); !sound) return sound.failure();
    if (!options.operands.empty()) return source_of_file(options.operands.front(), options, shell);
    const Result<Setup> setup = named_setup(options, shell);
    if (!setup) return setup.failure();
    if (const Status sound = check_setup(*setup); !sound) return sound.failure();
    return GameSource{.replay = {*setup}};
}

GameResult start_from(const GameSource& source, std::span<const Move> moves) {
    GameResult game = load_game(source.replay.setup, moves);
    if (!game && !source.name.empty())
        return fail("cli.about_file"_text, source.name, game.error());
    return game;
}

}  // namespace warren
