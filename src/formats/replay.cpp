#include "warren/formats/replay.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "warren/formats/fields.hpp"

namespace warren {
namespace {

constexpr std::string_view replay_kind = "warren-replay";

/// In the order of Direction.
constexpr std::string_view move_letters = "ULDR";

using Seat = std::optional<Direction> Move::*;
constexpr std::array<Seat, 2> move_seats{&Move::first, &Move::second};

void list_replay_fields(auto& field, auto& setup, auto& conduct) {
    field("mode", setup.mode);
    field("level", setup.level);
    field("seed", setup.seed);
    field("algorithm", setup.algorithm);
    field("size", setup.size);
    field("loops", setup.loops_percent);
    field("difficulty", setup.difficulty);
    field("opponent", setup.opponent);
    field("elapsed-ms", conduct.elapsed_ms);
    field("hints", conduct.hints);
    field("undos", conduct.undos);
    field("turn-based", conduct.turn_based);
    field("edited", conduct.edited);
    field("carried-score", conduct.carried_score);
}

void list_midgame_fields(auto& field, auto& rabbit, auto& midgame) {
    field("midgame-rabbit", rabbit);
    field("midgame-cat", midgame.cat);
    field("midgame-steps", midgame.steps);
    field("midgame-beats", midgame.beats);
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

}  // namespace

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

void write_replay_fields(FieldWriter& fields, const Replay& replay) {
    list_replay_fields(fields, replay.setup, replay.conduct);
    if (const auto& midgame = replay.setup.midgame) {
        list_midgame_fields(fields, midgame->rabbit, *midgame);
    }
    fields("moves", std::string_view(write_moves(replay.moves, rules_of(replay.setup.mode).seats)));
}

Result<Replay> read_replay_fields(FieldReader& fields) {
    Replay replay;
    list_replay_fields(fields, replay.setup, replay.conduct);
    std::optional<Point> rabbit;
    Midgame midgame;
    list_midgame_fields(fields, rabbit, midgame);
    if (rabbit) {
        midgame.rabbit = *rabbit;
        replay.setup.midgame = midgame;
    }
    std::optional<std::string_view> letters;
    fields("moves", letters);

    if (const Status whole = fields.finish(); !whole) return whole.failure();
    if (!letters) return fail("replay.no_moves"_text);
    auto moves = read_moves(*letters, rules_of(replay.setup.mode).seats);
    if (!moves) return moves.failure();
    replay.moves = std::move(*moves);
    return replay;
}

std::string write_replay(const Replay& replay) {
    FieldWriter fields;
    write_replay_fields(fields, replay);
    if (has_own_map(replay.setup)) fields.embed(*replay.setup.map);
    // Nothing in it is new, so a friend with an older Warren can open it.
    return write_document(replay_kind, fields.take_text(), 1);
}

Result<Replay> read_replay(std::string_view text) {
    const auto sections = read_document(replay_kind, text);
    if (!sections) return Failure<Message>{sections.error().message};
    if (sections->size() > 1) return fail("document.bad_line"_text, (*sections)[1].first_line - 1);
    FieldReader fields(sections->front());
    auto replay = read_replay_fields(fields);
    if (!replay) return replay;
    auto map = fields.embedded_map();
    if (!map) return map.failure();
    replay->setup.map = std::move(*map);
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
