#include <algorithm>

#include "commands.hpp"
#include "report.hpp"
#include "warren/formats/share_code.hpp"
#include "warren/rules/shaped/recipes.hpp"
#include "warren/store/profile.hpp"

namespace warren {
namespace {

void list_record(JsonLine& field, Board board, int rank, const Record& record) {
    const Setup& setup = record.replay.setup;
    const GameRules& rules = rules_of(board.mode);
    field("mode", reported_mode(board.mode));
    const std::optional<CellRecipe> cells = cell_recipe_of(setup);
    if (cells) field("shape", cells->shape);
    field("level", cells ? cells->level : board.level);
    field("difficulty", board.difficulty);
    if (rules.has_opponent()) {
        field("opponent", setup.opponent);
        field("arena", setup.level());
    }
    if (rules.generates_levels) field("algorithm", board.algorithm);
    if (rules.views > 1) field("view", board.view);
    field("rank", rank);
    field("name", record.name);
    field("date", record.date);
    field("steps", record.steps);
    rules.ranking == Ranking::moves ? field("fastest", record.fastest)
                                    : field("score", record.score);
    list_run_stats(field, record.replay.stats);
    field("seed", setup.seed);
    field("code", write_share_code(setup));
    field("moves", write_moves(record.replay.moves, rules));
}

Message board_heading(Board board, const Setup& setup) {
    const GameRules& rules = rules_of(board.mode);
    Message heading = rules.title;
    if (rules.has_progression()) heading = level_heading(rules, board.level);
    if (rules.has_opponent()) {
        heading = {"cli.qualified"_text, heading, name_in(opponent_names, setup.opponent)};
    }
    if (board.algorithm != Algorithm::backtracker) {
        heading = {"cli.qualified"_text, heading, name_in(algorithm_names, board.algorithm)};
    }
    if (board.view != View::top)
        heading = {"cli.qualified"_text, heading, name_in(view_names, board.view)};
    if (board.turn_based) heading = {"cli.qualified"_text, heading, "levels.turn_based"_text};
    if (!rules.timed) return heading;
    return {"cli.qualified"_text, heading, name_in(difficulty_names, board.difficulty)};
}

/// A control character in a name would break the line, or be obeyed by the console.
std::string printable_name(const std::string& name) {
    const bool plain =
        std::none_of(name.begin(), name.end(), [](unsigned char byte) { return byte < ' '; });
    return plain ? name : quoted_text(name);
}

Message record_line(int rank, const Record& record) {
    const RunStats& stats = record.replay.stats;
    const GameRules& rules = rules_of(record.replay.setup.mode);
    const Message length(rules.timed ? "cli.beats"_text : "cli.steps"_text, record.steps);
    Message result = rules.ranking != Ranking::moves
                         ? rules.score_text(record.score)
                         : Message("cli.against_best"_text, length, record.fastest);
    if (stats.assisted()) result = {"cli.qualified"_text, result, "cli.assisted"_text};
    const std::string seconds =
        std::to_string(stats.elapsed_ms / 1000) + "." + std::to_string(stats.elapsed_ms / 100 % 10);
    const std::string place = (rank < 10 ? "   " : "  ") + std::to_string(rank);
    return {"cli.record"_text,           place,  printable_name(record.date),
            printable_name(record.name), result, seconds};
}

}  // namespace

Ending run_scores(const Options& options, Shell& shell, Output& output) {
    const std::string folder =
        options.profile.empty() ? shell.default_profile_folder() : options.profile;
    const StoredRecords stored = read_stored_records(shell.files(), folder);
    for (const Message& notice : stored.notices) output.complain(notice);
    if (stored.lost) return Exit::refused;

    const std::vector<Board> boards = stored.records.boards();
    if (boards.empty() && !options.wants_json()) output.say({"cli.no_records"_text, folder});
    for (const Board board : boards) {
        const std::vector<Record> entries = stored.records.on(board);
        if (!options.wants_json()) output.say(board_heading(board, entries.front().replay.setup));
        int rank = 0;
        for (const Record& record : entries) {
            if (options.wants_json()) {
                JsonLine line(output);
                list_record(line, board, ++rank, record);
                line.end();
            } else {
                output.say(record_line(++rank, record));
            }
        }
    }
    return Exit::done;
}

}  // namespace warren
