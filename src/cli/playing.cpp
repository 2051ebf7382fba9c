#include "commands.hpp"
#include "report.hpp"

namespace warren {
namespace {

Status photograph_if_asked(const Replay& replay, const Options& options, Shell& shell) {
    if (options.screenshot.empty()) return {};
    const auto picture =
        shell.screenshot(replay, options.window, options.language.value_or(Language::english));
    if (!picture) return fail("file.not_written"_text, options.screenshot, picture.error());
    return replace_file(shell.files(), options.screenshot, *picture);
}

/// The replay that was named, or the game that was named with the moves given.
Result<GameSource> find_replay(const Options& options, Shell& shell) {
    if (!options.has("--moves")) {
        if (options.operands.empty()) return fail("cli.needs_moves"_text);
        const std::string& path = options.operands.front();
        if (path != "-" && shell.files().read_start(path, 1) &&
            !is_replay_file(shell.files(), path)) {
            return fail("cli.not_a_replay"_text, path);
        }
    }
    auto source = find_game(options, shell);
    if (!source) return source;
    if (!options.has("--moves")) {
        return source->is_replay ? source : fail("cli.not_a_replay"_text, source->name);
    }

    const Setup& setup = source->replay.setup;
    const bool plays_alone = rules_of(setup.mode).has_opponent() &&
                             setup.opponent != Opponent::human &&
                             options.moves.find(',') == std::string::npos;
    auto moves = plays_alone ? read_moves(options.moves, 1)
                             : read_moves(options.moves, rules_of(setup.mode));
    if (!moves) return fail("cli.about_file"_text, "--moves", moves.error());
    source->replay.moves = std::move(*moves);
    source->replay.stats = {};
    return source;
}

}  // namespace

Status record_if_asked(const Replay& replay, const Options& options, Shell& shell) {
    if (options.record.empty()) return {};
    return replace_file(shell.files(), options.record, write_replay(replay));
}

Ending run_replay(const Options& options, Shell& shell, Output& output) {
    const auto source = find_replay(options, shell);
    if (!source) return source.failure();
    const GameResult played = start_from(*source, source->replay.moves);
    if (!played) return played.failure();
    const Game& game = **played;

    const Replay replay{game.setup(), game.moves(), source->replay.stats};
    Status written = record_if_asked(replay, options, shell);
    if (written) written = photograph_if_asked(replay, options, shell);
    if (!written) return written.failure();
    if (options.wants_json()) {
        tell_notes(*source, output);
        JsonLine line(output);
        list_game(line, game, options);
        list_notes(line, *source, output.language());
        list_play(line, game, replay.stats);
        line("moves", write_moves(replay.moves, rules_of(replay.setup.mode)));
        line.end();
    } else {
        output.say(describe_game(game, *source));
        output.say(describe_play(game));
    }
    return Exit::done;
}

}  // namespace warren
