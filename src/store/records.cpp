#include "warren/store/records.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <functional>
#include <tuple>

#include "warren/base/strings.hpp"
#include "warren/formats/document.hpp"

namespace warren {
namespace {

Board canonical_board(Board board) {
    const GameRules& rules = rules_of(board.mode);
    if (!rules.timed) board.difficulty = Difficulty::normal;
    if (!rules.can_stop_clock) board.turn_based = false;
    if (!rules.generates_levels) board.algorithm = Algorithm::backtracker;
    if (!rules.has_view(board.view)) board.view = View::top;
    return board;
}

std::optional<Board> board_of_run(const Replay& run) {
    return board_of(run.setup, run.stats.turn_based);
}

/// Both runs must be on the same board.
bool share_a_maze(const Record& a, const Record& b) {
    return rules_of(a.replay.setup.mode).generates_levels &&
           a.replay.setup.seed == b.replay.setup.seed;
}

using RecordViews = std::vector<std::reference_wrapper<const Record>>;

RecordViews best_of_each_maze(const std::vector<Record>& entries) {
    RecordViews best;
    for (const Record& entry : entries) {
        const auto hides = [&](const Record& better) { return share_a_maze(better, entry); };
        if (std::ranges::none_of(best, hides)) best.emplace_back(entry);
    }
    return best;
}

/// Eight tiles at a time, so that the largest maze does not hold up the window.
std::uint64_t hash_of(std::span<const Tile> tiles) {
    std::uint64_t hash = 0;
    const auto mix = [&](std::uint64_t word) {
        hash = std::rotl(hash ^ word, 29) * 0x9E3779B97F4A7C15;
    };
    for (std::uint64_t word = 0; tiles.size() >= sizeof word; tiles = tiles.subspan(sizeof word)) {
        std::memcpy(&word, tiles.data(), sizeof word);
        mix(word);
    }
    for (const Tile tile : tiles) mix(static_cast<std::uint64_t>(tile));
    return hash;
}

/// The key by which `record` is compared with `rival`. The lower key ranks higher.
auto handicap(const Record& record, const Record& rival) {
    // Steps over the fewest possible, cross-multiplied so that equal ratios tie exactly.
    const std::int64_t result = rules_of(record.replay.setup.mode).ranking != Ranking::moves
                                    ? -record.score
                                    : std::int64_t{record.steps} * rival.fastest;
    return std::tuple(record.replay.stats.assisted(), result, record.replay.stats.elapsed_ms,
                      std::string_view(record.date));
}

bool is_same_run(const Replay& a, const Replay& b) {
    return a.setup.seed == b.setup.seed && a.setup.level() == b.setup.level() &&
           a.setup.algorithm == b.setup.algorithm && a.stats == b.stats && a.moves == b.moves;
}

/// The index of the same run if it is there, or else of the first worse one.
std::size_t index_among(const std::vector<Record>& entries, const Record& record) {
    auto found = std::find_if(entries.begin(), entries.end(), [&](const Record& entry) {
        return is_same_run(entry.replay, record.replay);
    });
    if (found != entries.end()) return found - entries.begin();
    found = std::find_if(entries.begin(), entries.end(), [&](const Record& entry) {
        return handicap(record, entry) < handicap(entry, record);
    });
    return found - entries.begin();
}

}  // namespace

MazeFingerprint::MazeFingerprint(const Grid& grid)
    : text(checksum_of(std::to_string(grid.width()) + 'x' + std::to_string(grid.height()) + ' ' +
                       std::to_string(hash_of(grid.tiles())))) {}

MazeFingerprint::MazeFingerprint(const NetworkMaze& maze) {
    const Network& network = maze.network;
    std::string cells =
        std::string(name_in(shape_names, network.shape())) + std::to_string(network.count());
    for (CellId cell = 0; cell < network.count(); ++cell) {
        cells += static_cast<char>('0' + network.open_sides(cell));
    }
    text = checksum_of(cells);
}

MazeFingerprint::MazeFingerprint(const Game& game)
    : MazeFingerprint(game.network() ? MazeFingerprint(*game.network())
                                     : MazeFingerprint(game.map().grid)) {}

std::optional<Board> board_of(const Setup& setup, bool turn_based) {
    if (setup.level() < 1 || rules_of(setup.mode).ranking == Ranking::none) return std::nullopt;
    const bool has_opponent = rules_of(setup.mode).has_opponent();
    if (has_opponent && setup.opponent == Opponent::human) return std::nullopt;
    const int level = has_opponent ? static_cast<int>(setup.opponent) : setup.level();
    return canonical_board(
        {setup.mode, level, setup.difficulty, setup.algorithm, turn_based, setup.view});
}

std::optional<Record> record_of(const Game& game, const RunStats& stats) {
    const Setup& setup = game.setup();
    const Ranking ranking = rules_of(setup.mode).ranking;
    const bool counts = game.outcome() == Outcome::won ||
                        (game.outcome() == Outcome::lost && ranking == Ranking::points);
    if (!counts || stats.edited || !board_of(setup)) return std::nullopt;

    Record record{.replay = {setup, game.moves(), stats},
                  .steps = static_cast<int>(game.moves().size())};
    if (ranking == Ranking::moves) {
        record.fastest = game.fastest().value_or(0);
        return record.fastest > 0 ? std::optional(record) : std::nullopt;
    }
    record.score = stats.carried_score + game.score();
    return record.score > 0 ? std::optional(record) : std::nullopt;
}

std::vector<Record> Records::on(Board board) const {
    const RecordViews best = best_of_each_maze(stored_on(board));
    return {best.begin(), best.end()};
}

const std::vector<Record>& Records::stored_on(Board board) const {
    static const std::vector<Record> none;
    const auto found = boards_.find(canonical_board(board));
    return found == boards_.end() ? none : found->second;
}

std::vector<Board> Records::boards() const {
    std::vector<Board> boards;
    boards.reserve(boards_.size());
    for (const auto& [board, entries] : boards_) boards.push_back(board);
    return boards;
}

std::optional<int> Records::place_of(const Record& record) const {
    const auto board = board_of_run(record.replay);
    if (!board) return std::nullopt;
    const std::vector<Record> shown = on(*board);
    const std::size_t index = index_among(shown, record);
    const auto hides = [&](const Record& better) { return share_a_maze(better, record); };
    if (index >= records_per_board || std::ranges::any_of(std::span(shown).first(index), hides)) {
        return std::nullopt;
    }
    return static_cast<int>(index) + 1;
}

void Records::add(Record record) {
    const auto board = board_of_run(record.replay);
    if (!board) return;
    std::vector<Record>& entries = boards_[*board];
    const auto place = entries.begin() + static_cast<int>(index_among(entries, record));
    if (place == entries.end() || !is_same_run(place->replay, record.replay)) {
        entries.insert(place, std::move(record));
    } else if (!record.name.empty()) {
        place->name = std::move(record.name);
    }
    const RecordViews shown = best_of_each_maze(entries);
    if (shown.size() <= records_per_board) return;
    const Record last = shown.back();
    std::erase_if(entries, [&](const Record& entry) {
        return is_same_run(entry.replay, last.replay) || share_a_maze(entry, last);
    });
}

int Records::stars(Mode mode, int level) const {
    const auto found = stars_.find({mode, level});
    return found == stars_.end() ? 0 : found->second;
}

void Records::award_stars(Mode mode, int level, int stars) {
    if (stars > this->stars(mode, level)) stars_[{mode, level}] = stars;
}

int Records::pack_stars(const std::string& fingerprint) const {
    const auto found = pack_stars_.find(fingerprint);
    return found == pack_stars_.end() ? 0 : found->second;
}

void Records::award_pack_stars(const std::string& fingerprint, int stars) {
    if (stars > pack_stars(fingerprint)) pack_stars_[fingerprint] = stars;
}

std::optional<DailyResult> Records::daily(const std::string& day) const {
    const auto found = dailies_.find(day);
    return found == dailies_.end() ? std::nullopt : std::optional(found->second);
}

void Records::add_daily(const std::string& day, const DailyResult& result) {
    const auto rank = [](const DailyResult& win) {
        return std::tuple(-win.stars, win.assisted, win.turn_based, win.spare_moves,
                          win.elapsed_ms);
    };
    DailyResult& best = dailies_.try_emplace(day, result).first->second;
    if (rank(result) < rank(best)) best = result;
}

int Records::levels_won(Mode mode) const {
    return static_cast<int>(
        std::ranges::count(stars_, mode, [](const auto& entry) { return entry.first.first; }));
}

int Records::next_level(Mode mode) const {
    int level = 1;
    while (level < rules_of(mode).level_count() && stars(mode, level) > 0) ++level;
    return level;
}

bool Records::is_open(Mode mode, int level) const {
    const GameRules& rules = rules_of(mode);
    if (level < 1 || level > rules.level_count()) return false;
    if (rules.open_levels == 0 || stars(mode, level) > 0 || stars(mode, level - 1) > 0) return true;
    int not_won = 0;
    for (int earlier = 1; earlier < level; ++earlier) not_won += stars(mode, earlier) == 0 ? 1 : 0;
    return not_won < rules.open_levels;
}

int Records::points_carried_into(const Setup& setup) const {
    int points = 0;
    for (int level = 1; level < setup.level() && rules_of(setup.mode).carries_score; ++level) {
        int best = 0;
        for (const Record& record : stored_on({setup.mode, level, setup.difficulty})) {
            best = std::max(best, record.score - record.replay.stats.carried_score);
        }
        points += best;
    }
    return points;
}

void Records::merge(const Records& other) {
    helped_mazes_.insert(other.helped_mazes_.begin(), other.helped_mazes_.end());
    for (const auto& [board, entries] : other.boards_) {
        for (const Record& record : entries) add(record);
    }
    for (const auto& [day, result] : other.dailies_) add_daily(day, result);
    for (const auto& [level, count] : other.pack_stars_) award_pack_stars(level, count);
    for (const auto& [level, count] : other.stars_) award_stars(level.first, level.second, count);
}

}  // namespace warren
