#include <algorithm>
#include <array>
#include <map>
#include <tuple>

#include "reading/sheet.hpp"

namespace warren {
namespace {

/// Asked once for every tile, where a search would stumble on each change of symbol.
class SymbolSet {
public:
    bool has(Symbol symbol) const {
        return symbol < ascii_.size() ? ascii_[symbol] : others_.find(symbol) != Symbols::npos;
    }

    void add(Symbol symbol) {
        if (symbol < ascii_.size()) {
            ascii_[symbol] = true;
        } else {
            others_ += symbol;
        }
    }

private:
    std::array<bool, 0x80> ascii_{};
    Symbols others_;
};

std::size_t ink_in(SymbolView cells) {
    return cells.size() - static_cast<std::size_t>(std::ranges::count(cells, ' '));
}

/// A maze's row repeats a few symbols, where prose has many.
bool has_few_symbols(SymbolView cells) {
    constexpr std::size_t few = 5;
    SymbolSet seen;
    seen.add(' ');
    std::size_t counted = 0;
    for (const Symbol symbol : cells) {
        if (seen.has(symbol)) continue;
        seen.add(symbol);
        if (!is_marker(symbol) && !is_box_drawing(symbol) && ++counted > few) return false;
    }
    return true;
}

/// Column numbers or letters.
bool is_ruler(SymbolView cells) {
    Symbols start(cells.substr(0, 40));
    std::erase(start, ' ');
    return start.starts_with(u"01234") || start.starts_with(u"1234") || start == u"0123" ||
           start.starts_with(u"ABCD");
}

std::size_t pieces_in(const SymbolRow& row) {
    if (row.separated) return ink_in(row.cells);
    std::size_t count = 0;
    Symbol previous = ' ';
    for (const Symbol symbol : row.cells) {
        if (std::exchange(previous, symbol) == ' ' && symbol != ' ') ++count;
    }
    return count;
}

/// Some programs end every line twice.
void undo_double_spacing(std::vector<SymbolRow>& rows) {
    const auto spaced = std::ranges::count(rows, 1, &SymbolRow::blanks_before);
    if (spaced < 2 || spaced * 3 < (std::ssize(rows) - 1) * 2) return;
    for (SymbolRow& row : rows) row.blanks_before = row.blanks_before == 1 ? 0 : row.blanks_before;
}

/// Starts from a typical row of the largest run of regular ones, and takes in what is like it.
class SheetFinder {
public:
    SheetFinder(std::vector<SymbolRow> rows, Progress& progress)
        : rows_(std::move(rows)), progress_(progress) {}

    Result<Sheet> find() {
        if (!choose_run()) return Sheet{};
        count_common_symbols();
        if (!choose_seed()) return Sheet{};
        while (fits_beside(last_, 1)) ++last_;
        while (fits_beside(first_, -1)) --first_;
        for (const int step : {1, -1}) {
            if (const Status crossed = cross_interruptions(step); !crossed)
                return crossed.failure();
        }
        if (first_ == last_ || width_ < 2) return Sheet{};
        collect_captions();
        for (int i = first_; i <= last_; ++i) {
            if (!is_remark(i)) sheet_.rows.push_back(std::move(rows_[i]));
        }
        return std::move(sheet_);
    }

private:
    int count() const { return static_cast<int>(rows_.size()); }
    bool is_common(Symbol symbol) const { return common_.has(symbol); }
    int gap_beside(int i, int step) const { return rows_[std::max(i, i + step)].blanks_before; }
    bool exists(int i) const { return i >= 0 && i < count(); }

    bool choose_run() {
        std::size_t best = 0;
        std::map<std::size_t, std::size_t> areas;  // Of the current run's rows, by their width.
        for (int begin = 0, i = 0; i <= count(); ++i) {
            progress_.report(i, count());
            const bool regular = i < count() && has_few_symbols(rows_[i].cells);
            if (!areas.empty() && (!regular || rows_[i].blanks_before > 0)) {
                const auto [width, area] = *std::ranges::max_element(
                    areas, {}, [](const auto& entry) { return entry.second; });
                // A rule under a title is long, but alone.
                const std::size_t worth = area > width ? area + 1 : 1;
                if (worth > best) {
                    best = worth;
                    std::tie(run_begin_, run_end_, width_) = std::tuple(begin, i, width);
                }
                areas.clear();
            }
            if (areas.empty()) begin = i;
            if (regular) areas[rows_[i].cells.size()] += rows_[i].cells.size();
        }
        return best > 0;
    }

    void count_common_symbols() {
        constexpr int most_samples = 64;
        const int step = (run_end_ - run_begin_) / most_samples + 1;
        std::map<Symbol, std::size_t> counts;
        std::size_t total = 0;
        for (int i = run_begin_; i < run_end_; ++i) {
            const Symbols& cells = rows_[i].cells;
            if (cells.size() != width_ || (total > 0 && i % step != 0) || is_ruler(cells)) continue;
            for (const Symbol symbol : cells) ++counts[symbol];
            total += ink_in(cells);
            most_ink_ = std::max(most_ink_, ink_in(cells));
        }
        for (const auto& [symbol, times] : counts) {
            const bool rare = times < 2 || times * (is_marker(symbol) ? 5 : 25) < total;
            const bool is_bit = symbol == '0' || symbol == '1';
            if (symbol != ' ' && (!rare || (is_bit && counts.size() <= 5))) sheet_.common += symbol;
        }
        for (const Symbol symbol : sheet_.common) common_.add(symbol);
        has_blanks_ = counts.contains(' ');
    }

    bool choose_seed() {
        std::vector<int> typical;
        for (int i = run_begin_; i < run_end_; ++i) {
            if (rows_[i].cells.size() == width_) typical.push_back(i);
        }
        std::rotate(typical.begin(), typical.begin() + std::ssize(typical) / 2, typical.end());
        const auto seed = std::ranges::find_if(typical, [&](int i) { return looks_like_row(i); });
        if (seed == typical.end()) return false;
        first_ = last_ = seed_ = *seed;
        seed_pieces_ = pieces_in(rows_[seed_]);
        return true;
    }

    bool has_word(const SymbolRow& row) const {
        int length = 0;
        Symbol previous = ' ';
        for (const Symbol symbol : row.cells) {
            const bool chinese = symbol >= 0x4E00 && symbol <= 0x9FFF;
            const bool letter = (chinese || is_latin_letter(symbol)) && !is_common(symbol) &&
                                !(row.cells.size() == width_ && is_marker(symbol));
            length = letter ? (symbol == previous ? 0 : length) + (chinese ? 2 : 1) : 0;
            if (length >= 3) return !row.separated;
            previous = symbol;
        }
        return false;
    }

    /// Whether the row can be the top or the bottom of a frame, with a gap or a marker.
    bool is_solid(int i) const {
        const SymbolView cells = stripped(rows_[i].cells, u" ");
        const auto same = static_cast<std::size_t>(std::max(
            std::ranges::count(cells, cells.front()), std::ranges::count(cells, cells.back())));
        const std::size_t gaps = most_ink_ >= 5 ? 1 : 0;
        return !is_usual_floor(cells.front()) && (same + gaps) * 10 >= most_ink_ * 9;
    }

    bool has_left_side() const {
        int same = 0;
        for (int i = first_; i < last_; ++i)
            same += rows_[i].cells[0] == rows_[last_].cells[0] ? 1 : 0;
        return same * 3 >= (last_ - first_) * 2;
    }

    bool is_remark(int i) const {
        return !is_common('#') && rows_[i].cells.starts_with('#') && has_word(rows_[i]);
    }

    bool looks_like_row(int i) const {
        const Symbols& cells = rows_[i].cells;
        const bool full = cells.size() == width_;
        std::size_t known = 0;
        std::size_t strange = 0;
        for (std::size_t x = 0; x < cells.size(); ++x) {
            const Symbol s = cells[x];
            // A whole row with words after it is a row, to be complained of.
            if (x == width_ && strange == 0 && known * 2 > width_ && width_ > 4) return true;
            if (is_common(s) || is_box_drawing(s) ||
                (full && s != ' ' &&
                 (is_usual_wall(s) || is_usual_floor(s) || (is_digit(s) && sheet_.is_binary())))) {
                ++known;
            } else if (s != ' ' && (!is_marker(s) || (is_digit(s) && !sheet_.is_binary()))) {
                ++strange;
            }
        }
        if (is_ruler(cells) || (known < cells.size() && has_word(rows_[i]))) return false;
        if (known == 0)
            return strange == 0 && has_blanks_ && ink_in(cells) <= 2 && cells.size() > 1;
        return full ? strange <= known * 2 : strange * 3 <= known;
    }

    /// A size or a position, which among zeros and ones looks much like a short row.
    bool is_caption(int i) const {
        const std::vector<int> numbers = numbers_in(rows_[i].line.text);
        if (numbers.empty()) return false;
        const bool above = i < seed_;
        const bool shorter = rows_[i].cells.size() < width_;
        const auto largest = static_cast<std::size_t>(std::ranges::max(numbers));
        if (!sheet_.is_binary()) return above && shorter && largest >= 10 && largest <= width_ * 9;
        if (seed_pieces_ == 1) {
            if (numbers.size() > 1) return ink_in(rows_[i].cells) != width_ || width_ <= 4;
            const auto height = static_cast<std::size_t>(run_end_ - run_begin_);
            return shorter && above && largest <= std::max(width_, height) &&
                   !rows_[i].cells.starts_with('0');
        }
        if (numbers.size() == seed_pieces_) return false;
        if (largest > 3 || (largest > 1 && numbers.size() <= 4)) return true;
        const bool more_follow = exists(i + 1) && pieces_in(rows_[i + 1]) == 2;
        return numbers.size() <= 2 && (above || more_follow);
    }

    bool fits(int i) const {
        progress_.report(last_ - first_, count());
        const bool is_empty_remark = rows_[i].cells == u"#" && i < seed_ && i > 0 &&
                                     rows_[i - 1].cells.starts_with('#') && has_word(rows_[i - 1]);
        return looks_like_row(i) && !is_caption(i) && !is_empty_remark;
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
        constexpr int farthest = 8;
        bool blank = false;
        for (int i = edge + step; exists(i) && std::abs(i - edge) <= farthest; i += step) {
            if (gap_beside(i, -step) >= unbridgeable_gap) break;
            blank = blank || gap_beside(i, -step) > 0;
            const std::size_t width = rows_[i].cells.size();
            const bool twins = i == edge + 2 * step && !blank && width == width_ &&
                               rows_[i - step].cells.size() == width_ && !is_ruler(rows_[i].cells);
            const bool as_wide = width * 4 >= width_ * 3 && width * 3 <= width_ * 4;
            if (twins || (as_wide && fits(i))) return Resumption{i, blank};
        }
        return std::nullopt;
    }

    /// Takes in damaged rows, to be reported later, and stray blank lines inside a frame.
    Status cross_interruptions(int step) {
        int& edge = step > 0 ? last_ : first_;
        while (const auto next = resumption(edge, step)) {
            const bool top = is_solid(first_);
            const bool bottom = is_solid(last_);
            if (top && bottom && last_ - first_ >= 2 && has_left_side()) {
                const int line = rows_[next->row].line.number;
                if (fits_beside(next->row, step) && fits(next->row))
                    sheet_.notes.emplace_back("note.another"_text, line);
                break;
            }
            const bool side_goes_on = rows_[edge].cells[0] == rows_[next->row].cells[0] &&
                                      (top || bottom || is_solid(next->row));
            // One row can be no maze of its own.
            const bool is_alone =
                rows_[next->row].cells.size() == width_ && !fits_beside(next->row, step);
            if (next->after_blank && !side_goes_on && !is_alone) {
                return fail_at(rows_[std::min(edge, next->row)].line.number + 1, "grid.split"_text);
            }
            edge = next->row;
            while (fits_beside(edge, step)) edge += step;
        }
        return {};
    }

    void collect_captions() {
        constexpr int reach = 4;
        for (int i = std::max(first_ - reach, 0); i < std::min(last_ + 1 + reach, count()); ++i) {
            if (i == first_) i = last_ + 1;
            if (!exists(i) || is_ruler(rows_[i].cells)) continue;
            if (!numbers_in(rows_[i].line.text).empty()) sheet_.captions.push_back(rows_[i].line);
        }
    }

    std::vector<SymbolRow> rows_;
    Progress& progress_;
    Sheet sheet_;
    SymbolSet common_;
    int run_begin_ = 0;
    int run_end_ = 0;
    std::size_t width_ = 0;     ///< That of most rows.
    std::size_t most_ink_ = 0;  ///< Of such a row, spaces aside.
    bool has_blanks_ = false;
    int seed_ = 0;
    std::size_t seed_pieces_ = 0;
    int first_ = 0;
    int last_ = 0;
};

}  // namespace

Result<Sheet> find_sheet(std::vector<SymbolRow> rows, Progress& progress) {
    undo_double_spacing(rows);
    return SheetFinder(std::move(rows), progress).find();
}

}  // namespace warren
