#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "warren/formats/maze_files.hpp"
#include "warren/formats/route_check.hpp"
#include "warren/maze/search.hpp"
#include "warren/paper/book.hpp"
#include "warren/rules/setup.hpp"

namespace warren {

enum class Subcommand { generate, solve, replay, convert, scores, window };

inline constexpr std::array<std::string_view, 5> subcommand_names{"generate", "solve", "replay",
                                                                  "convert", "scores"};

inline constexpr int max_maze_count = 1'000'000;
inline constexpr Size smallest_screenshot{320, 240};
inline constexpr Size largest_screenshot{7680, 4320};

/// A command line, each value checked by itself.
struct Options {
    Subcommand command = Subcommand::window;
    std::vector<std::string> operands;
    std::vector<std::string_view> flags;  ///< The names of those given.

    std::optional<Mode> mode;
    std::optional<std::uint32_t> seed;
    Algorithm algorithm = Algorithm::backtracker;
    int level = 1;
    std::optional<Size> size;
    int loops_percent = 0;
    Difficulty difficulty = Difficulty::normal;
    Opponent opponent = Opponent::human;
    View view = View::top;
    CellShape shape = CellShape::square;
    Size cells;  ///< Its height is 0 where only one number was given.
    std::string outline;
    std::string word;
    std::string code;
    ReadOptions reading;

    int count = 1;
    std::string output;
    int per_page = 1;
    std::optional<PaperSize> paper;
    std::string title;
    std::optional<int> up_to;
    LineWeight line_weight = LineWeight::normal;
    std::string moves;
    std::optional<Search> method;
    Axes axes = Axes::column_first;
    std::string route;  ///< To be checked.
    std::string screenshot;
    Size window{960, 640};
    std::string record;
    std::string profile;
    std::optional<Language> language;

    bool has(std::string_view flag) const;
    /// Whether the flags ask for a maze of cells.
    bool wants_cells() const;
    /// The first flag that chooses for a maze file what a replay or a pack settles itself.
    std::optional<std::string_view> file_choice() const;
    /// Where generate or convert is to write. Empty if that was not said.
    std::string_view maze_output() const;
    bool wants_book() const;
    bool output_is_json() const;
    bool wants_json() const { return has("--json") || has("--stats") || output_is_json(); }

    /// The first of these flags that was given.
    std::optional<std::string_view> first_of(std::initializer_list<std::string_view> names) const;
};

/// On failure `options` still holds the language, wherever it stood, for the error to be shown in.
Status parse_options(std::span<const std::string> arguments, Options& options);

std::string help_text(Language language);

}  // namespace warren
