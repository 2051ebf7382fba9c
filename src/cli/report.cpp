#include "report.hpp"

#include <array>

#include "warren/formats/share_code.hpp"
#include "warren/maze/measures.hpp"
#include "warren/rules/puzzle/rows.hpp"

namespace warren {
namespace {

constexpr std::array<std::string_view, 3> outcome_names{"playing", "won", "lost"};

template <typename Value>
std::optional<Value> only_if(bool condition, Value value) {
    return condition ? std::optional(value) : std::nullopt;
}

bool has_seed(const Setup& setup) {
    return setup.is_fresh() || !rules_of(setup.mode).makes_fresh;
}

void list_origin(JsonLine& field, const Game& game) {
    const Setup& setup = game.setup();
    const GameRules& rules = rules_of(setup.mode);
    const std::optional<std::string> code = write_share_code(setup);
    field("mode", setup.mode);
    field("width", game.map().grid.width());
    field("height", game.map().grid.height());
    field("seed", only_if(code && has_seed(setup), setup.seed));
    field("code", code);
    field("level", only_if(setup.level() > 0, setup.level()));
    field("algorithm", only_if(game.blueprint().has_value(), setup.algorithm));
    if (rules.timed || setup.is_fresh()) field("difficulty", setup.difficulty);
    if (rules.seats > 1) field("opponent", setup.opponent);
}

Message then_says(Message first, Message second) {
    return {"cli.sentences"_text, std::move(first), std::move(second)};
}

}  // namespace

void list_game(JsonLine& field, const Game& game, const Options& options) {
    const Map& map = game.map();
    list_origin(field, game);
    field("start", map.start);
    for (const Fact& fact : game.board_facts()) field(fact.name, fact);
    field("limit", game.limit());
    field("dead_ends", count_dead_ends(map.grid));
    if (options.has("--stats")) return;
    rules_of(game.setup().mode).parts.pieces ? field("rows", puzzle_rows(map))
                                             : field("rows", map.grid);
}

void list_notes(JsonLine& field, const GameSource& source, Language language) {
    std::vector<std::string> notes;
    for (const Message& note : source.notes) notes.push_back(note.in(language));
    if (!notes.empty()) field("notes", notes);
}

void tell_notes(const GameSource& source, Output& output) {
    for (const Message& note : source.notes) {
        output.complain({"cli.about_file"_text, source.name, note});
    }
}

void list_play(JsonLine& field, const Game& game, const RunStats& stats) {
    field("outcome", name_in(outcome_names, game.outcome()));
    field("steps", game.steps());
    if (rules_of(game.setup().mode).timed) field("beats", game.moves().size());
    for (const Fact& fact : game.play_facts()) field(fact.name, fact);
    field("stars", game.stars(stats.assisted()));
    list_run_stats(field, stats);
}

void list_run_stats(JsonLine& field, const RunStats& stats) {
    field("elapsed_ms", stats.elapsed_ms);
    field("hints", stats.hints);
    field("undos", stats.undos);
    field("assisted", stats.assisted());
    field("turn_based", stats.turn_based);
}

Message describe_game(const Game& game, const GameSource& source) {
    const Setup& setup = game.setup();
    const GameRules& rules = rules_of(setup.mode);
    const auto [width, height] = game.map().grid.size();
    Message line = source.summary;
    if (const auto code = write_share_code(setup)) {
        const bool numbered = setup.level() > 0 && rules.level_count() > 1;
        const Message title =
            numbered ? Message("cli.level"_text, rules.title, setup.level()) : rules.title;
        line = {has_seed(setup) ? "cli.generated"_text : "cli.stock"_text,
                title,
                width,
                height,
                setup.seed,
                *code};
    } else if (line.empty()) {
        line = {"cli.own_map"_text, rules.title, width, height};
    }

    if (const Message board = game.describe_board(); !board.empty()) line = then_says(line, board);
    if (!game.limit()) return line;
    const TextId limit = rules.timed ? "cli.beat_limit"_text : "cli.step_limit"_text;
    return then_says(line, {limit, *game.limit()});
}

Message count_moves(const GameRules& rules, std::size_t count) {
    if (rules.timed) return {"cli.beats"_text, count};
    return {rules.parts.pieces ? "puzzles.turn_count"_text : "cli.steps"_text, count};
}

Message describe_play(const Game& game) {
    constexpr std::array verdicts{"cli.playing"_text, "cli.won"_text, "cli.lost"_text};

    const GameRules& rules = rules_of(game.setup().mode);
    const Message length = count_moves(rules, rules.timed ? game.moves().size() : game.steps());
    return then_says({verdicts[static_cast<std::size_t>(game.outcome())], length},
                     game.describe_play());
}

}  // namespace warren
