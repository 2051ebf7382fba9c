#include "commands.hpp"
#include "game_source.hpp"

namespace warren {
namespace {

Status choose_file(const Options& options, Shell& shell, WindowRequest& request) {
    const std::string& path = options.operands.front();
    if (!shell.files().exists(path)) return fail("cli.no_such_file_or_command"_text, path);
    request.file = path;
    request.file_mode = options.mode;
    request.read_options = options.reading;
    request.setup = setup_from_flags(options, shell.random_seed());
    return check_game_flags(options);
}

Status choose_game(const Options& options, Shell& shell, WindowRequest& request) {
    if (!options.operands.empty() && options.operands.front() != "-") {
        return choose_file(options, shell, request);
    }
    const bool names_game =
        !options.operands.empty() ||
        options.first_of({"--mode", "--seed", "--level", "--size", "--algorithm", "--code",
                          "--difficulty", "--opponent"});
    if (!names_game) return check_game_flags(options);

    const auto source = find_game(options, shell);
    if (!source) return source.failure();
    if (source->is_replay) return fail("cli.replay_needs_file"_text);
    request.setup = source->replay.setup;
    // A maze may take long to make, so the window does that. The snake games start at once, and
    // are the ones that refuse some boards.
    if (!rules_of(request.setup->mode).scored) return {};
    const GameResult game = start_from(*source);
    return game ? Status() : game.failure();
}

}  // namespace

Ending run_window(const Options& options, Shell& shell, Output& /*output*/) {
    WindowRequest request{.record_path = options.record,
                          .profile_folder = options.profile,
                          .language = options.language};
    if (request.profile_folder.empty()) request.profile_folder = shell.default_profile_folder();
    Status status = choose_game(options, shell, request);
    if (status) status = shell.open_window(request);
    if (!status) return status.failure();
    return Exit::done;
}

}  // namespace warren
