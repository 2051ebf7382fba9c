#include "commands.hpp"
#include "report.hpp"
#include "warren/formats/map_file.hpp"

namespace warren {
namespace {

/// The window reads the file, with progress. It is read here only to learn which flags it takes.
Status check_flags_for_file(const std::string& path, const Options& options, Shell& shell) {
    if (const auto flag = options.file_choice()) {
        if (shell.files().is_folder(path)) return fail("pack.no_flag"_text, *flag, path);
        if (is_replay_file(shell.files(), path))
            return fail("cli.not_with_replay"_text, *flag, path);
    }
    if (options.mode) return check_flags_for(*options.mode, options);
    if (!options.first_of({"--seed", "--difficulty", "--opponent", "--view", "--goal"})) return {};
    const auto text = shell.files().read_text(path, max_maze_file_bytes);
    const auto map = text ? read_map(*text) : text.failure();
    return check_flags_for(map ? map->mode : Mode::maze, options);
}

Status choose_file(const Options& options, Shell& shell, WindowRequest& request) {
    const std::string& path = options.operands.front();
    if (!shell.files().exists(path)) return fail("cli.no_such_file_or_command"_text, path);
    request.file = path;
    request.file_mode = options.mode;
    request.read_options = options.reading;
    request.setup = setup_from_flags(options, shell.random_seed());
    const Status sound = check_game_flags(options);
    return sound ? check_flags_for_file(path, options, shell) : sound;
}

Status choose_game(const Options& options, Shell& shell, Output& output, WindowRequest& request) {
    if (!options.operands.empty() && options.operands.front() != "-") {
        return choose_file(options, shell, request);
    }
    const bool names_game =
        !options.operands.empty() || options.wants_cells() ||
        options.first_of({"--mode", "--seed", "--level", "--size", "--cells", "--algorithm",
                          "--code", "--difficulty", "--opponent", "--view"});
    if (!names_game) return check_game_flags(options);

    const auto source = find_game(options, shell);
    if (!source) return source.failure();
    if (source->is_replay) return fail("cli.replay_needs_file"_text);
    tell_notes(*source, output);
    request.setup = source->replay.setup;
    if (!options.first_of({"--seed", "--code"})) request.setup = with_fitting_seed(*request.setup);
    // A maze of tiles may take long to make, so the window does that. Any other game starts at
    // once, and may refuse its board.
    const GameRules& rules = rules_of(request.setup->mode);
    if ((rules.generates_levels && !rules.on_cells) || request.setup->is_fresh()) return {};
    const GameResult game = start_from(*source);
    return game ? Status() : game.failure();
}

}  // namespace

Ending run_window(const Options& options, Shell& shell, Output& output) {
    WindowRequest request{.record_path = options.record,
                          .profile_folder = options.profile,
                          .language = options.language};
    if (request.profile_folder.empty()) request.profile_folder = shell.default_profile_folder();
    Status status = choose_game(options, shell, output, request);
    if (status) status = shell.open_window(request);
    if (!status) return status.failure();
    return Exit::done;
}

}  // namespace warren
