#include <algorithm>
#include <bitset>
#include <limits>
#include <map>
#include <utility>

#include "reading/sheet.hpp"

namespace warren {
namespace {

using SymbolSet = std::bitset<std::numeric_limits<Symbol>::max() + 1>;

/// A maze's row repeats a few symbols beside markers and lines, where prose has many.
constexpr std::size_t few_symbols = 5;

/// A size, or one or two positions, has no more numbers than this.
constexpr std::size_t longest_caption = 4;

bool has_few_symbols(const Row& row) {
    SymbolSet seen;
    std::size_t counted = 0;
    for (const Symbol symbol : row.cells) {
        if (seen[symbol]) continue;
        seen[symbol] = true;
        if (symbol != ' ' && !is_marker(symbol) && !is_box_drawing(symbol)) ++counted;
    }
    return counted <= few_symbols;
}

/// Column numbers or letters.
bool is_ruler(const Row& row) {
    constexpr std::size_t sample = 40;  // It holds five headings, however widely spaced.
    Symbols start = row.cells.substr(0, sample);
    std::erase(start, ' ');
    return start.starts_with(u"01234") || start.starts_with(u"1234") || start == u"0123" ||
           start.starts_with(u"ABCD");
}

/// The cells, if they are separated, and otherwise the words.
std::size_t pieces_in(const Row& row) {
    std::size_t count = 0;
    for (std::size_t x = 0; x < row.cells.size(); ++x) {
        count += row.cells[x] != ' ' && (row.separated || x == 0 || row.cells[x - 1] == ' ');
    }
    return count;
}

/// The run of regular rows, with no blank line in it, that holds the most tiles.
std::span<const Row> largest_run(std::span<const Row> rows, Progress& progress) {
    std::span<const Row> best;
    std::size_t best_worth = 0;
    for (auto begin = rows.begin();
         (begin = std::find_if(begin, rows.end(), has_few_symbols)) != rows.end();) {
        const std::span run(begin, std::find_if(begin + 1, rows.end(), [&](const Row& row) {
                                progress.report(&row - rows.data(), rows.size());
                                return row.blanks_before > 0 || !has_few_symbols(row);
                            }));
        const std::size_t width = usual_width(run);
        const auto height =
            std::ranges::count(run, width, [](const Row& row) { return row.cells.size(); });
        // A rule under a title is long, but alone.
        const std::size_t worth = height > 1 ? width * height : 1;
        if (worth > std::exchange(best_worth, std::max(best_worth, worth))) best = run;
        begin += std::ssize(run);
    }
    return best;
}

/// Starts from a typical row of the largest run, and takes in what is like it.
class SheetFinder {
public:
    SheetFinder(std::vector<Row>& rows, std::span<const Row> run, Progress& progress)
        : rows_(rows), run_(run), width_(usual_width(run)), progress_(progress) {}

    Sheet find() {
        count_common_symbols();
        if (width_ < 2 || !choose_seed()) return {};
        while (fits_beside(last_, 1)) ++last_;
        while (fits_beside(first_, -1)) --first_;
        for (const int step : {1, -1}) {
            if (Check fault = cross_interruptions(step)) return {.fault = fault};
        }
        if (first_ == last_) return {};
        constexpr int reach = 4;  // A size and two positions may each have a line, under a title.
        for (int i = first_ - reach; i <= last_ + reach; ++i) {
            if (i >= first_ && i <= last_) {
                if (!is_remark(rows_[i]) || common_['#'])
                    sheet_.rows.push_back(std::move(rows_[i]));
            } else if (exists(i) && !is_ruler(rows_[i]) &&
                       !numbers_in(rows_[i].line.text).empty()) {
                sheet_.captions.push_back(rows_[i].line);
            }
        }
        return std::move(sheet_);
    }

private:
    bool exists(int i) const { return i >= 0 && i < std::ssize(rows_); }
    bool is_full(const Row& row) const { return row.cells.size() == width_; }
    int gap_beside(int i, int step) const { return rows_[std::max(i, i + step)].blanks_before; }

    void count_common_symbols() {
        constexpr std::size_t most_samples = 64;  // So many rows show the shares well enough.
        constexpr double terrain = 0.04;          // A rarer symbol may be a title's or a slip.
        constexpr double lettered_terrain = 0.2;  // A small maze has that many markers.
        const std::size_t step = run_.size() / most_samples + 1;
        std::map<Symbol, std::size_t> counts;
        std::size_t total = 0;
        for (const Row& row : run_) {
            if (!is_full(row) || (total > 0 && (&row - rows_.data()) % step != 0) || is_ruler(row))
                continue;
            for (const Symbol symbol : row.cells) ++counts[symbol];
            total += ink_in(row.cells);
            most_ink_ = std::max(most_ink_, ink_in(row.cells));
        }
        for (const auto& [symbol, times] : counts) {
            const bool is_frequent =
                times > 1 &&
                share_of(times, total) >= (is_marker(symbol) ? lettered_terrain : terrain);
            const bool is_bit = is_one_of(symbol, u"01") && counts.size() <= few_symbols;
            common_[symbol] = symbol != ' ' && (is_frequent || is_bit);
            if (common_[symbol]) sheet_.common += symbol;
        }
        has_blanks_ = counts.contains(' ');
    }

    /// The first likely row from the middle on, where a title is least likely.
    bool choose_seed() {
        std::vector<int> full;
        for (const Row& row : run_) {
            if (is_full(row)) full.push_back(static_cast<int>(&row - rows_.data()));
        }
        std::rotate(full.begin(), full.begin() + std::ssize(full) / 2, full.end());
        const auto seed =
            std::ranges::find_if(full, [&](int i) { return looks_like_row(rows_[i]); });
        if (seed == full.end()) return false;
        first_ = last_ = seed_ = *seed;
        seed_pieces_ = pieces_in(rows_[seed_]);
        return true;
    }

    bool has_word(const Row& row) const {
        constexpr int shortest_word = 3;  // In different letters; a Chinese character counts two.
        int length = 0;
        Symbol previous = ' ';
        for (const Symbol symbol : row.cells) {
            const bool chinese = is_chinese_character(symbol);
            const bool letter = (chinese || is_latin_letter(symbol)) && !common_[symbol] &&
                                !(is_full(row) && is_marker(symbol));
            length = letter ? (symbol == previous ? 0 : length) + (chinese ? 2 : 1) : 0;
            if (length >= shortest_word) return !row.separated;
            previous = symbol;
        }
        return false;
    }

    bool is_remark(const Row& row) const { return row.cells.starts_with('#') && has_word(row); }

    /// Whether the row can be the top or the bottom of a frame.
    bool is_solid(int i) const {
        constexpr double solid = 0.9;            // The rest may be markers.
        constexpr std::size_t room_for_gap = 5;  // A row this wide may have an opening besides.
        const SymbolView cells = stripped(rows_[i].cells, u" ");
        const auto same = std::max(std::ranges::count(cells, cells.front()),
                                   std::ranges::count(cells, cells.back()));
        return !is_usual_floor(cells.front()) &&
               share_of(same + (most_ink_ >= room_for_gap ? 1 : 0), most_ink_) >= solid;
    }

    /// Whether the rows taken so far have a top, a bottom and a left side.
    bool is_framed() const {
        const auto same = std::count_if(&rows_[first_], &rows_[last_], [&](const Row& row) {
            return row.cells[0] == rows_[last_].cells[0];
        });
        return last_ - first_ > 1 && is_solid(first_) && is_solid(last_) &&
               share_of(same, last_ - first_) >= habit_share;
    }

    bool looks_like_row(const Row& row) const {
        // Strange symbols for each known one. The right width speaks for a row that is damaged.
        const double most_strange = is_full(row) ? 2 : 1.0 / 3;
        const Symbols& cells = row.cells;
        const bool is_binary = sheet_.is_binary();
        std::size_t known = 0;
        std::size_t strange = 0;
        for (std::size_t x = 0; x < cells.size(); ++x) {
            const Symbol s = cells[x];
            // A whole row with words after it is a row, to be complained of.
            if (x == width_ && strange == 0 && known * 2 > width_ && width_ > longest_caption)
                return true;
            if (s == ' ') continue;
            if (common_[s] || is_box_drawing(s) ||
                (is_full(row) &&
                 (is_usual_wall(s) || is_usual_floor(s) || (is_digit(s) && is_binary)))) {
                ++known;
            } else if (!is_marker(s) || (is_digit(s) && !is_binary)) {
                ++strange;
            }
        }
        if (is_ruler(row) || (known < cells.size() && has_word(row))) return false;
        // Where floor is blank, a row may hold nothing but the start and the goal.
        if (known == 0)
            return strange == 0 && has_blanks_ && ink_in(cells) <= 2 && cells.size() > 1;
        return share_of(strange, known) <= most_strange;
    }

    /// A size or a position, which among zeros and ones looks much like a short row.
    bool is_caption(int i) const {
        constexpr std::size_t highest_tile = 3;  // The goal marker among digits.
        constexpr std::size_t two_digits = 10;   // Among characters, one digit may be a tile.
        constexpr std::size_t tallest = 9;  // A maze is no taller than so many times its width.
        const Symbols& cells = rows_[i].cells;
        const std::vector<int> numbers = numbers_in(rows_[i].line.text);
        if (numbers.empty()) return false;
        const bool is_header = i < seed_ && cells.size() < width_;
        const auto largest = static_cast<std::size_t>(std::ranges::max(numbers));
        if (!sheet_.is_binary())
            return is_header && largest >= two_digits && largest <= width_ * tallest;
        if (seed_pieces_ == 1) {
            if (numbers.size() > 1) return ink_in(cells) != width_ || width_ <= longest_caption;
            return is_header && largest <= std::max(width_, run_.size()) && !cells.starts_with('0');
        }
        if (numbers.size() == seed_pieces_) return false;
        if (largest > highest_tile || (largest > 1 && numbers.size() <= longest_caption))
            return true;
        const bool pair_follows = exists(i + 1) && pieces_in(rows_[i + 1]) == 2;
        return numbers.size() <= 2 && (i < seed_ || pair_follows);
    }

    bool fits(int i) const {
        progress_.report(last_ - first_, rows_.size());
        const bool is_empty_remark =
            rows_[i].cells == u"#" && i < seed_ && i > 0 && is_remark(rows_[i - 1]);
        return looks_like_row(rows_[i]) && !is_caption(i) && !is_empty_remark;
    }

    bool fits_beside(int i, int step) const {
        return exists(i + step) && gap_beside(i, step) == 0 && fits(i + step);
    }

    struct Resumption {
        int row;
        bool after_blank;
    };

    /// Where rows go on, a little way past the edge.
    std::optional<Resumption> resumption(int edge, int step) const {
        constexpr int farthest = 8;       // Past so much other text, a grid is another matter.
        constexpr double as_wide = 0.75;  // A row may have lost floor from its end.
        bool blank = false;
        for (int i = edge + step; exists(i) && std::abs(i - edge) <= farthest; i += step) {
            if (gap_beside(i, -step) >= unbridgeable_gap) break;
            blank = blank || gap_beside(i, -step) > 0;
            const std::size_t width = rows_[i].cells.size();
            const bool twins = i == edge + 2 * step && !blank && is_full(rows_[i]) &&
                               is_full(rows_[i - step]) && !is_ruler(rows_[i]);
            const double likeness = share_of(std::min(width, width_), std::max(width, width_));
            if (twins || (likeness >= as_wide && fits(i))) return Resumption{i, blank};
        }
        return std::nullopt;
    }

    /// Takes in damaged rows, to be reported later, and stray blank lines inside a frame.
    Check cross_interruptions(int step) {
        int& edge = step > 0 ? last_ : first_;
        while (const auto next = resumption(edge, step)) {
            const auto [row, after_blank] = *next;
            const bool goes_on = fits_beside(row, step);
            if (is_framed()) {
                if (goes_on && fits(row))
                    sheet_.notes.emplace_back("note.another"_text, rows_[row].line.number);
                break;
            }
            const bool side_goes_on = rows_[edge].cells[0] == rows_[row].cells[0] &&
                                      (is_solid(first_) || is_solid(last_) || is_solid(row));
            // One row can be no maze of its own.
            if (after_blank && !side_goes_on && (goes_on || !is_full(rows_[row]))) {
                return fault_at(rows_[std::min(edge, row)].line.number + 1, "grid.split"_text);
            }
            edge = row;
            while (fits_beside(edge, step)) edge += step;
        }
        return {};
    }

    std::vector<Row>& rows_;
    std::span<const Row> run_;
    std::size_t width_;  ///< That of most rows.
    Progress& progress_;
    Sheet sheet_;
    SymbolSet common_;
    std::size_t most_ink_ = 0;  ///< Of a full row.
    bool has_blanks_ = false;
    int seed_ = 0;
    std::size_t seed_pieces_ = 0;
    int first_ = 0;
    int last_ = 0;
};

}  // namespace

Sheet find_sheet(std::vector<Row> rows, Progress& progress) {
    // Some programs end every line twice.
    const auto spaced = std::ranges::count(rows, 1, &Row::blanks_before);
    const bool is_double_spaced = spaced > 1 && share_of(spaced, rows.size() - 1) >= habit_share;
    for (Row& row : rows) {
        if (is_double_spaced && row.blanks_before == 1) row.blanks_before = 0;
    }
    const std::span<const Row> run = largest_run(rows, progress);
    return run.empty() ? Sheet{} : SheetFinder(rows, run, progress).find();
}

}  // namespace warren
