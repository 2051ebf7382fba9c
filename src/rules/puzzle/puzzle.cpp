#include "warren/rules/puzzle/puzzle.hpp"

#include <algorithm>
#include <limits>

namespace warren {
namespace {

/// A position's words begin with these. Then come a bit for each thing that can be used up, and
/// the crates' tiles, sorted so that two crates that have changed places make the same position.
enum PositionWord : std::uint8_t { rabbit_word, fox_word, keys_word, carrots_word, first_bit_word };

constexpr std::uint32_t word_bits = 32;

/// The tile of a fox that there is not, and of a crate that has sunk.
constexpr auto off_board = std::numeric_limits<std::uint32_t>::max();

}  // namespace

enum class Puzzle::Terrain : std::uint8_t {
    carrot = static_cast<int>(Piece::carrot),
    key = static_cast<int>(Piece::key),
    gate = static_cast<int>(Piece::gate),
    ice = static_cast<int>(Piece::ice),
    water = static_cast<int>(Piece::water),
    floor,
    hedge,
    burrow,
    tunnel,
};

Puzzle::Puzzle(const Map& map)
    : size_(map.grid.size()),
      stride_(size_.width + 2),
      squares_(Size{size_.width + 2, size_.height + 2}.area(), {Terrain::hedge}),
      start_{{index_of(map.start), off_board, 0, 0}} {
    for (int y = 0; y < size_.height; ++y) {
        for (int x = 0; x < size_.width; ++x) {
            if (map.grid.is_floor({x, y})) squares_[index_of({x, y})] = {Terrain::floor};
        }
    }
    for (const Point goal : map.goals) squares_[index_of(goal)] = {Terrain::burrow};
    for (const auto& [first, second] : map.tunnels) {
        squares_[index_of(first)] = {Terrain::tunnel, index_of(second)};
        squares_[index_of(second)] = {Terrain::tunnel, index_of(first)};
    }
    std::vector<Index> crate_tiles;
    std::uint32_t next_bit = first_bit_word * word_bits;
    for (const auto& [tile, piece] : map.pieces) {
        if (piece == Piece::crate) {
            crate_tiles.push_back(index_of(tile));
        } else if (piece == Piece::fox) {
            start_.words[fox_word] = index_of(tile);
        } else {
            const bool lasts = piece == Piece::ice || piece <= Piece::arrow_right;
            squares_[index_of(tile)] = {static_cast<Terrain>(piece), lasts ? 0 : next_bit++};
            if (piece == Piece::carrot) ++start_.words[carrots_word];
        }
    }
    first_crate_word_ = (next_bit + word_bits - 1) / word_bits;
    start_.words.resize(first_crate_word_);
    std::ranges::sort(crate_tiles);
    start_.words.insert(start_.words.end(), crate_tiles.begin(), crate_tiles.end());
}

bool Puzzle::play(Position& position, PuzzleMove move, TurnReport* report) const {
    if (report != nullptr) *report = {};
    if (is_caught(position) || is_won(position)) return false;
    if (move && !move_rabbit(position, *move, report)) return false;
    if (position.words[fox_word] != off_board && !is_won(position)) {
        step_fox(position, report);
        step_fox(position, report);
    }
    return true;
}

bool Puzzle::is_won(const Position& position) const {
    return squares_[position.words[rabbit_word]].terrain == Terrain::burrow &&
           carrots_left(position) == 0 && !is_caught(position);
}

bool Puzzle::is_caught(const Position& position) {
    return position.words[rabbit_word] == position.words[fox_word];
}

Point Puzzle::rabbit(const Position& position) const {
    return point_of(position.words[rabbit_word]);
}

std::optional<Point> Puzzle::fox(const Position& position) const {
    if (position.words[fox_word] == off_board) return std::nullopt;
    return point_of(position.words[fox_word]);
}

std::vector<Point> Puzzle::crates(const Position& position) const {
    std::vector<Point> tiles;
    for (const Index index : std::span(position.words).subspan(first_crate_word_)) {
        if (index != off_board) tiles.push_back(point_of(index));
    }
    return tiles;
}

int Puzzle::keys_held(const Position& position) {
    return static_cast<int>(position.words[keys_word]);
}

int Puzzle::carrots_left(const Position& position) {
    return static_cast<int>(position.words[carrots_word]);
}

std::optional<Piece> Puzzle::lying_at(const Position& position, Point tile) const {
    if (!size_.contains(tile)) return std::nullopt;
    const Terrain terrain = terrain_at(position, index_of(tile));
    if (terrain >= Terrain::floor) return std::nullopt;
    return static_cast<Piece>(terrain);
}

std::vector<Point> Puzzle::fox_steps(Position position) const {
    TurnReport report;
    play(position, std::nullopt, &report);
    return report.fox;
}

Point Puzzle::point_of(Index index) const {
    return {static_cast<int>(index % stride_) - 1, static_cast<int>(index / stride_) - 1};
}

Puzzle::Index Puzzle::beside(Index index, Direction direction) const {
    const Point offset = neighbour({}, direction);
    return index + offset.y * stride_ + offset.x;
}

Puzzle::Terrain Puzzle::terrain_at(const Position& position, Index index) const {
    const auto [terrain, link] = squares_[index];
    if (link == 0 || terrain == Terrain::tunnel) return terrain;
    const bool used_up = (position.words[link / word_bits] >> link % word_bits & 1) != 0;
    return used_up ? Terrain::floor : terrain;
}

bool Puzzle::has_crate(const Position& position, Index index) const {
    return std::ranges::binary_search(std::span(position.words).subspan(first_crate_word_), index);
}

void Puzzle::use_up(Position& position, Index index) const {
    const std::uint32_t bit = squares_[index].link;
    position.words[bit / word_bits] |= 1U << bit % word_bits;
}

bool Puzzle::move_rabbit(Position& position, Direction direction, TurnReport* report) const {
    const Index& at = position.words[rabbit_word];
    if (has_crate(position, beside(at, direction))) return push_crate(position, direction, report);
    if (!step_rabbit(position, direction, report)) return false;
    while (squares_[at].terrain == Terrain::ice && !is_caught(position)) {
        if (has_crate(position, beside(at, direction))) break;
        if (!step_rabbit(position, direction, report)) break;
    }
    return true;
}

bool Puzzle::step_rabbit(Position& position, Direction direction, TurnReport* report) const {
    const Index to = beside(position.words[rabbit_word], direction);
    const Terrain terrain = terrain_at(position, to);
    if (terrain == Terrain::hedge || terrain == Terrain::water ||
        terrain == static_cast<Terrain>(opposite(direction)) ||
        (terrain == Terrain::gate && keys_held(position) == 0)) {
        return false;
    }
    if (terrain == Terrain::carrot) --position.words[carrots_word];
    if (terrain == Terrain::key) ++position.words[keys_word];
    if (terrain == Terrain::gate) --position.words[keys_word];
    const bool uses = terrain >= Terrain::carrot && terrain <= Terrain::gate;
    if (uses) use_up(position, to);
    position.words[rabbit_word] = terrain == Terrain::tunnel ? squares_[to].link : to;
    if (report != nullptr) {
        report->rabbit.push_back(point_of(to));
        if (uses) report->used = static_cast<Piece>(terrain);
        if (terrain == Terrain::tunnel) report->tunnel_exit = rabbit(position);
    }
    return true;
}

bool Puzzle::push_crate(Position& position, Direction direction, TurnReport* report) const {
    const auto takes_crate = [&](Index index) {
        const Terrain terrain = terrain_at(position, index);
        return (terrain == Terrain::floor || terrain == Terrain::ice ||
                terrain == Terrain::water) &&
               index != position.words[fox_word] && !has_crate(position, index);
    };
    const Index from = beside(position.words[rabbit_word], direction);
    if (!takes_crate(beside(from, direction))) return false;
    Index to = from;
    do {
        to = beside(to, direction);
        if (report != nullptr) report->crate.push_back(point_of(to));
    } while (squares_[to].terrain == Terrain::ice && takes_crate(beside(to, direction)));

    const bool sinks = terrain_at(position, to) == Terrain::water;
    if (sinks) use_up(position, to);
    const auto tiles = std::span(position.words).subspan(first_crate_word_);
    const auto pushed = std::ranges::lower_bound(tiles, from);
    std::shift_left(pushed, tiles.end(), 1);
    tiles.back() = sinks ? off_board : to;
    const auto last = tiles.end() - 1;
    std::rotate(std::upper_bound(tiles.begin(), last, *last), last, tiles.end());

    position.words[rabbit_word] = from;
    if (report != nullptr) {
        report->rabbit.push_back(point_of(from));
        report->crate_sank = sinks;
    }
    return true;
}

void Puzzle::step_fox(Position& position, TurnReport* report) const {
    const auto steps = [&](Direction direction) {
        const Index to = beside(position.words[fox_word], direction);
        const Terrain terrain = terrain_at(position, to);
        if (terrain == Terrain::hedge || terrain == Terrain::water || terrain == Terrain::gate ||
            terrain == Terrain::tunnel || terrain == static_cast<Terrain>(opposite(direction)) ||
            has_crate(position, to)) {
            return false;
        }
        position.words[fox_word] = to;
        if (report != nullptr) report->fox.push_back(point_of(to));
        return true;
    };
    const Point gap = rabbit(position) - point_of(position.words[fox_word]);
    if (gap.x != 0 && steps(gap.x < 0 ? Direction::left : Direction::right)) return;
    if (gap.y != 0) steps(gap.y < 0 ? Direction::up : Direction::down);
}

}  // namespace warren
