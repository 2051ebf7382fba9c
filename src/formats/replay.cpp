#include "warren/formats/replay.hpp"

#include <algorithm>
#include <utility>

#include "cell_fields.hpp"
#include "warren/formats/held_board.hpp"

namespace warren {
namespace {

constexpr std::string_view replay_kind = "warren-replay";

/// In the order of Direction.
constexpr std::string_view move_letters = "ULDR";

using Seat = std::optional<Direction> Move::*;
constexpr std::array<Seat, 2> move_seats{&Move::first, &Move::second};

/// A setup's board as the fields have it, less a held board, which is stored apart.
struct BoardFields {
    std::string_view level = "1";  ///< Its number or its name; 0 for any other kind of board.
    std::optional<Size> size;
    int loops_percent = 0;
    std::optional<Point> rabbit;
    Midgame midgame;
};

void list_replay_fields(auto& field, auto& setup, auto& board, auto& stats) {
    field("mode", setup.mode);
    field("level", board.level);
    field("seed", setup.seed);
    field("algorithm", setup.algorithm);
    field("size", board.size);
    field("loops", board.loops_percent);
    field("difficulty", setup.difficulty);
    field("opponent", setup.opponent);
    field("elapsed-ms", stats.elapsed_ms);
    field("hints", stats.hints);
    field("undos", stats.undos);
    field("turn-based", stats.turn_based);
    field("edited", stats.edited);
    field("carried-score", stats.carried_score);
}

void list_midgame_fields(auto& field, auto& rabbit, auto& midgame) {
    field("midgame-rabbit", rabbit);
    field("midgame-cat", midgame.cat);
    field("midgame-steps", midgame.steps);
    field("midgame-beats", midgame.beats);
}

Status set_board(Setup& setup, BoardFields board) {
    const GameRules& rules = rules_of(setup.mode);
    const std::optional<int> level = rules.number_of(board.level) ? rules.number_of(board.level)
                                                                  : parse_number<int>(board.level);
    if (!level)
        return fail("rules.no_such_level"_text, rules.title, board.level, rules.level_count());
    if (!board.size && *level > 0 && board.loops_percent != 0)
        return fail("rules.loops_need_size"_text);
    if (board.rabbit) {
        board.midgame.rabbit = *board.rabbit;
        setup.board = DrawnMap{nullptr, board.midgame};
    } else if (board.size || *level == 0) {
        setup.board = Recipe{board.size, board.loops_percent};
    } else {
        setup.board = StockLevel{*level};
    }
    return {};
}

Status read_seat(std::string_view text, Seat seat, std::vector<Move>& moves) {
    for (std::size_t count = 0; !text.empty();) {
        const std::string letter = to_utf8(take_character(text));
        if (trimmed(letter).empty()) continue;
        const std::size_t index = std::string_view("uldr.").find(lower_case(letter));
        if (index == std::string_view::npos) {
            return fail("replay.bad_move"_text, count + 1, quoted_text(letter));
        }
        if (count == moves.size()) moves.emplace_back();
        if (index < move_letters.size()) moves[count].*seat = static_cast<Direction>(index);
        ++count;
    }
    return {};
}

/// The time from each move to the next, or nothing if the moves have no times.
std::vector<int> pauses_between(std::span<const Move> moves) {
    std::vector<int> pauses;
    if (moves.empty() || moves.back().clock_ms == 0) return pauses;
    pauses.reserve(moves.size());
    for (int clock_ms = 0; const Move& move : moves) {
        pauses.push_back(std::max(move.clock_ms - clock_ms, 0));
        clock_ms += pauses.back();
    }
    return pauses;
}

Status set_move_times(std::vector<Move>& moves, std::span<const int> pauses) {
    if (!pauses.empty() && pauses.size() != moves.size())
        return fail("replay.bad_pauses"_text, pauses.size(), moves.size());
    std::int64_t clock_ms = 0;
    for (std::size_t i = 0; i < pauses.size(); ++i) {
        clock_ms += pauses[i];
        moves[i].clock_ms = move_clock(clock_ms);
    }
    return {};
}

}  // namespace

std::vector<std::int64_t> move_times(const Replay& replay) {
    const std::vector<Move>& moves = replay.moves;
    const auto timed = std::ranges::find_if(moves, [](Move move) { return move.clock_ms > 0; });
    // The clock starts with the first move, so it alone is rightly at 0.
    const std::int64_t untimed = timed - moves.begin();
    const bool has_times = timed != moves.end();
    const std::int64_t span_ms = has_times ? timed->clock_ms : replay.stats.elapsed_ms;
    const std::int64_t gaps = std::max<std::int64_t>(has_times ? untimed : untimed - 1, 1);
    std::vector<std::int64_t> times;
    times.reserve(moves.size());
    for (std::int64_t i = 0; i < std::ssize(moves); ++i) {
        times.push_back(i < untimed ? span_ms / gaps * i + span_ms % gaps * i / gaps
                                    : moves[i].clock_ms);
    }
    return times;
}

std::string write_moves(std::span<const Move> moves, int seats) {
    std::string text;
    for (int seat = 0; seat < seats; ++seat) {
        if (seat > 0) text += ',';
        for (const Move& move : moves) {
            const std::optional<Direction> key = move.*move_seats[seat];
            text += key ? move_letters[static_cast<std::size_t>(*key)] : '.';
        }
    }
    return text;
}

Result<std::vector<Move>> read_moves(std::string_view text, int seats) {
    if (std::count(text.begin(), text.end(), ',') != seats - 1) {
        return fail(seats == 1 ? "replay.one_seat"_text : "replay.two_seats"_text);
    }
    std::vector<Move> moves;
    const auto strings = split(text, ',');
    for (int seat = 0; seat < seats; ++seat) {
        const Status read = read_seat(strings[seat], move_seats[seat], moves);
        if (!read) return read.failure();
    }
    return moves;
}

std::string write_moves(std::span<const Move> moves, const GameRules& rules) {
    return rules.on_cells ? write_cell_moves(moves) : write_moves(moves, rules.seats);
}

Result<std::vector<Move>> read_moves(std::string_view text, const GameRules& rules) {
    return rules.on_cells ? read_cell_moves(text) : read_moves(text, rules.seats);
}

void write_replay_fields(FieldWriter& fields, const Replay& replay, bool names_level) {
    const Setup& setup = replay.setup;
    const std::string number = std::to_string(setup.level());
    BoardFields board{number, setup.size(), setup.blueprint().value_or(Blueprint()).loops_percent};
    if (names_level && setup.level() > 0)
        board.level = rules_of(setup.mode).level(setup.level()).name;
    if (const auto* const recipe = std::get_if<CellRecipe>(&setup.board))
        board.loops_percent = recipe->loops_percent;
    list_replay_fields(fields, setup, board, replay.stats);
    if (setup.view != View::top) fields("view", setup.view);
    write_cell_recipe(fields, setup);
    if (const auto& midgame = replay.setup.midgame()) {
        list_midgame_fields(fields, midgame->rabbit, *midgame);
    }
    fields("moves", std::string_view(write_moves(replay.moves, rules_of(setup.mode))));
    if (const auto pauses = pauses_between(replay.moves); !pauses.empty())
        fields("pauses-ms", pauses);
}

Result<Replay> read_replay_fields(FieldReader& fields) {
    Replay replay;
    BoardFields board;
    list_replay_fields(fields, replay.setup, board, replay.stats);
    list_midgame_fields(fields, board.rabbit, board.midgame);
    std::optional<CellRecipe> cells = read_cell_recipe(fields);
    std::optional<std::string_view> letters;
    fields("moves", letters);
    fields("view", replay.setup.view);
    std::vector<int> pauses;
    fields("pauses-ms", pauses);

    if (const Status whole = fields.finish(); !whole) return whole.failure();
    if (cells) {
        cells->loops_percent = board.loops_percent;
        replay.setup.board = std::move(*cells);
    } else if (const Status known = set_board(replay.setup, board); !known) {
        return known.failure();
    }
    if (!letters) return fail("replay.no_moves"_text);
    auto moves = read_moves(*letters, rules_of(replay.setup.mode));
    if (!moves) return moves.failure();
    replay.moves = std::move(*moves);
    if (const Status timed = set_move_times(replay.moves, pauses); !timed) return timed.failure();
    return replay;
}

std::string write_replay(const Replay& replay) {
    FieldWriter fields;
    write_replay_fields(fields, replay, false);
    write_held_board(fields, HeldBoard::of(replay.setup));
    // Where nothing in it is new, a friend with an older Warren can open it.
    const GameRules& rules = rules_of(replay.setup.mode);
    const bool in_new_arena = rules.has_arenas() && replay.setup.level() > 1;
    const bool is_new = in_new_arena || rules.on_cells || rules.parts.pieces ||
                        replay.setup.view != View::top ||
                        (!replay.moves.empty() && replay.moves.back().clock_ms > 0);
    return write_document(replay_kind, fields.take_text(), is_new ? 2 : 1);
}

Result<Replay> read_replay(std::string_view text) {
    const auto sections = read_document(replay_kind, text);
    if (!sections) return Failure<Message>{sections.error().message};
    if (sections->size() > 1) return fail("document.bad_line"_text, (*sections)[1].first_line - 1);
    FieldReader fields(sections->front());
    const Result<HeldBoard> board = read_held_board(fields);
    auto replay = read_replay_fields(fields);
    if (!replay) return replay;
    if (!board) return board.failure();
    board->put_into(replay->setup);
    if (const Status sound = check_setup(replay->setup); !sound) return sound.failure();
    return replay;
}

bool looks_like_replay(std::string_view text) {
    return begins_as_document(replay_kind, text);
}

bool is_replay_file(FileSystem& files, const std::string& path) {
    auto start = files.read_start(path, 256);
    if (!start) return false;
    // What is left of the first word is the same in every encoding that read_text() takes.
    std::erase_if(*start, [](unsigned char byte) { return byte == 0 || byte >= 0x80; });
    return looks_like_replay(*start);
}

Result<Replay> open_replay_file(FileSystem& files, const std::string& path) {
    const auto text = files.read_text(path, max_document_bytes);
    Result<Replay> replay = text ? read_replay(*text) : text.failure();
    if (!replay) return fail("replay.not_opened"_text, path, replay.error());
    return replay;
}

}  // namespace warren
