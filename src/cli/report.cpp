#include "report.hpp"

#include <array>

#include "warren/formats/share_code.hpp"
#include "warren/maze/measures.hpp"
#include "warren/rules/puzzle/rows.hpp"
#include "warren/rules/shaped/recipes.hpp"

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

std::optional<int> level_of(const Setup& setup) {
    if (const auto recipe = cell_recipe_of(setup))
        return only_if(recipe->across == 0, recipe->level);
    return only_if(setup.level() > 0, setup.level());
}

void list_origin(JsonLine& field, const Game& game) {
    const Setup& setup = game.setup();
    const GameRules& rules = rules_of(setup.mode);
    const std::optional<std::string> code = write_share_code(setup);
    field("mode", reported_mode(setup.mode));
    field("width", game.size().width);
    field("height", game.size().height);
    field("seed", only_if((code && has_seed(setup)) || game.is_generated(), setup.seed));
    field("code", code);
    field("level", level_of(setup));
    field("algorithm", only_if(game.is_generated(), setup.algorithm));
    if (rules.timed || setup.is_fresh()) field("difficulty", setup.difficulty);
    if (rules.has_opponent()) field("opponent", setup.opponent);
    if (setup.view != View::top) field("view", setup.view);
}

Message then_says(Message first, Message second) {
    return {"cli.sentences"_text, std::move(first), std::move(second)};
}

void list_cells(JsonLine& field, const Game& game, bool in_full) {
    const Network& network = game.network()->network;
    const std::optional<CellRecipe> recipe = cell_recipe_of(game.setup());
    field("shape", only_if(!network.backdrop(), network.shape()));
    if (recipe && recipe->outline) field("outline", recipe->outline);
    if (!game.title().empty()) field("title", game.title());
    for (const Fact& fact : game.board_facts()) field(fact.name, fact);
    field("limit", game.limit());
    int dead_ends = 0;
    std::vector<Place> centres(in_full ? network.count() : 0);
    for (CellId cell = 0; cell < network.count(); ++cell) {
        dead_ends += network.way_count(cell) == 1 ? 1 : 0;
        if (in_full) centres[cell] = network.centre(cell);
    }
    field("dead_ends", dead_ends);
    field("cell_count", network.count());
    if (!in_full) return;
    field("cells", centres);
    field("passages", network.passages());
}

Message describe_cells(const Game& game) {
    const Setup& setup = game.setup();
    const Network& network = game.network()->network;
    const std::optional<CellRecipe> recipe = cell_recipe_of(setup);
    Message title = network.backdrop() ? "caption.picture"_text : title_of(network.shape());
    if (recipe && recipe->outline)
        title = {"cli.qualified"_text, title, title_of(*recipe->outline)};
    if (!game.title().empty()) title = {"cli.qualified"_text, title, quoted_text(game.title())};
    if (const auto level = level_of(setup); level && recipe)
        title = {"cli.level"_text, title, *level};
    const auto code = write_share_code(setup);
    if (!code) return {"cli.own_cells"_text, title, network.count(), setup.seed};
    return {"cli.generated_cells"_text, title, network.count(), setup.seed, *code};
}

}  // namespace

Mode reported_mode(Mode mode) {
    return rules_of(mode).takes_cells() ? Mode::maze : mode;
}

Message level_heading(const GameRules& rules, int level) {
    return {"cli.level"_text, rules.group_title(level), rules.place_in_group(level)};
}

void list_game(JsonLine& field, const Game& game, const Options& options) {
    list_origin(field, game);
    if (game.network()) return list_cells(field, game, !options.has("--stats"));
    const Map& map = game.map();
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
    notes.reserve(source.notes.size());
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
    if (game.network()) return then_says(describe_cells(game), game.describe_board());
    const Setup& setup = game.setup();
    const GameRules& rules = rules_of(setup.mode);
    const auto [width, height] = game.size();
    Message line = source.summary;
    if (const auto code = write_share_code(setup)) {
        const bool numbered = setup.level() > 0 && rules.level_count() > 1;
        const Message title = numbered ? level_heading(rules, setup.level()) : rules.title;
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
