#include "flags.hpp"

#include <limits>

#include "values.hpp"

namespace warren {
namespace {

constexpr unsigned for_generate = bit_of(Subcommand::generate);
constexpr unsigned for_writing = for_generate | bit_of(Subcommand::convert);
constexpr unsigned for_solve = bit_of(Subcommand::solve);
constexpr unsigned for_replay = bit_of(Subcommand::replay);
constexpr unsigned for_reports = for_generate | for_solve | for_replay;
constexpr unsigned for_games = for_reports | bit_of(Subcommand::window);
constexpr unsigned for_files = for_games | bit_of(Subcommand::convert);
constexpr unsigned for_profiles = bit_of(Subcommand::window) | bit_of(Subcommand::scores);
constexpr unsigned for_all = for_files | bit_of(Subcommand::scores);

template <auto member>
Status read_into(std::string_view text, Options& options) {
    return read_value(text, options.*member);
}

template <auto member>
Status read_file_option(std::string_view text, Options& options) {
    return read_value(text, options.reading.*member);
}

/// The game says which levels it has.
Status read_level(std::string_view text, Options& options) {
    return read_value(text, options.level, 0, std::numeric_limits<int>::max())
               ? Status()
               : fail("cli.expect_level"_text);
}

Status read_cells(std::string_view text, Options& options) {
    Size& cells = options.cells;
    if (!read_value(text, cells) || std::min(cells.width, cells.height) < 1) {
        return fail("cli.expect_cells"_text);
    }
    if (parse_number<int>(trimmed(text))) cells.height = 0;
    return {};
}

Status read_loops(std::string_view text, Options& options) {
    if (text.ends_with('%')) text.remove_suffix(1);
    return read_value(text, options.loops_percent, 0, 100);
}

Status read_count(std::string_view text, Options& options) {
    return read_value(text, options.count, 1, max_maze_count);
}

Status read_per_page(std::string_view text, Options& options) {
    options.per_page = parse_number<int>(trimmed(text)).value_or(0);
    return std::ranges::count(mazes_per_page, options.per_page) > 0 ? Status()
                                                                    : fail("book.per_page"_text);
}

Status read_up_to(std::string_view text, Options& options) {
    return read_value(text, options.up_to.emplace(), 1, max_side);
}

Status read_move_text(std::string_view text, Options& options) {
    options.moves = text;
    return {};
}

Status read_axes(std::string_view text, Options& options) {
    const std::string order = lower_case(text);
    if (order == "row,column" || order == "row,col" || order == "y,x") {
        options.axes = Axes::row_first;
    } else if (order != "column,row" && order != "col,row" && order != "x,y") {
        return fail("cli.expect_axes"_text);
    }
    return {};
}

Status read_screenshot_path(std::string_view text, Options& options) {
    if (!lower_case(text).ends_with(".png")) return fail("cli.expect_png"_text);
    return read_value(text, options.screenshot);
}

Status read_window_size(std::string_view text, Options& options) {
    const Size& size = options.window;
    const auto [least_width, least_height] = smallest_screenshot;
    const auto [most_width, most_height] = largest_screenshot;
    if (read_value(text, options.window) && size.width >= least_width && size.width <= most_width &&
        size.height >= least_height && size.height <= most_height) {
        return {};
    }
    return fail("cli.expect_window"_text, least_width, least_height, most_width, most_height);
}

constexpr std::array flag_table{
    Flag{"--mode", "MODE", "cli.help_mode"_text, for_games, read_into<&Options::mode>},
    Flag{"--level", "N", "cli.help_level"_text, for_games, read_level},
    Flag{"--seed", "N", "cli.help_seed"_text, for_games, read_into<&Options::seed>},
    Flag{"--algorithm", "NAME", "cli.help_algorithm"_text, for_games,
         read_into<&Options::algorithm>},
    Flag{"--size", "N|WxH", "cli.help_size"_text, for_games, read_into<&Options::size>},
    Flag{"--shape", "NAME", "cli.help_shape"_text, for_games, read_into<&Options::shape>},
    Flag{"--cells", "N|WxH", "cli.help_cells"_text, for_games, read_cells},
    Flag{"--outline", "NAME|FILE", "cli.help_outline"_text, for_games,
         read_into<&Options::outline>},
    Flag{"--word", "TEXT", "cli.help_word"_text, for_games, read_into<&Options::word>},
    Flag{"--loops", "PERCENT", "cli.help_loops"_text, for_games, read_loops},
    Flag{"--difficulty", "NAME", "cli.help_difficulty"_text, for_games,
         read_into<&Options::difficulty>},
    Flag{"--opponent", "NAME", "cli.help_opponent"_text, for_games, read_into<&Options::opponent>},
    Flag{"--view", "NAME", "cli.help_view"_text, for_games, read_into<&Options::view>},
    Flag{"--code", "CODE", "cli.help_code"_text, for_games, read_into<&Options::code>},
    Flag{"--start", "X,Y", "cli.help_start"_text, for_files, read_file_option<&ReadOptions::start>},
    Flag{"--goal", "X,Y", "cli.help_goal"_text, for_files, read_file_option<&ReadOptions::goal>},
    Flag{"--wall", "SYMBOL", "cli.help_wall"_text, for_files, read_file_option<&ReadOptions::wall>},
    Flag{"--count", "N", "cli.help_count"_text, for_generate, read_count},
    Flag{"-o", "OUT", "cli.help_output"_text, for_generate | for_solve,
         read_into<&Options::output>},
    Flag{"--solution", "", "cli.help_solution"_text, for_writing},
    Flag{"--per-page", "1|2|4|6", "cli.help_per_page"_text, for_writing, read_per_page},
    Flag{"--paper", "a4|letter", "cli.help_paper"_text, for_writing, read_into<&Options::paper>},
    Flag{"--title", "TEXT", "cli.help_title"_text, for_writing, read_into<&Options::title>},
    Flag{"--up-to", "N", "cli.help_up_to"_text, for_generate, read_up_to},
    Flag{"--line-weight", "NAME", "cli.help_line_weight"_text, for_writing,
         read_into<&Options::line_weight>},
    Flag{"--no-answers", "", "cli.help_no_answers"_text, for_writing},
    Flag{"--json", "", "cli.help_json"_text, for_reports | bit_of(Subcommand::scores)},
    Flag{"--stats", "", "cli.help_stats"_text, for_reports},
    Flag{"--method", "NAME", "cli.help_method"_text, for_solve, read_into<&Options::method>},
    Flag{"--path", "[=ORDER]", "cli.help_path"_text, for_solve, read_axes},
    Flag{"--check", "ROUTE", "cli.help_check"_text, for_solve, read_into<&Options::route>},
    Flag{"--guess", "", "cli.help_guess"_text, for_solve},
    Flag{"--moves", "TEXT", "cli.help_moves"_text, for_replay, read_move_text},
    Flag{"--screenshot", "OUT.png", "cli.help_screenshot"_text, for_replay, read_screenshot_path},
    Flag{"--window", "WxH", "cli.help_window"_text, for_replay, read_window_size},
    Flag{"--record", "OUT", "cli.help_record"_text, for_games & ~for_generate,
         read_into<&Options::record>},
    Flag{"--profile", "DIR", "cli.help_profile"_text, for_profiles, read_into<&Options::profile>},
    Flag{"--lang", "en|zh", "cli.help_lang"_text, for_all, read_into<&Options::language>},
    Flag{"--help", "", "cli.help_help"_text, for_all},
    Flag{"--version", "", "cli.help_version"_text, for_all},
};

}  // namespace

std::span<const Flag> all_flags() {
    return flag_table;
}

std::string help_text(Language language) {
    constexpr std::size_t column = 24;
    std::string text = Message("cli.help_head"_text).in(language) + R"(

  warren [GAME] [--record OUT] [--profile DIR]
  warren generate GAME [--count N] [--json | --stats] [-o OUT] [--solution]
  warren generate GAME [--count N] -o OUT.pdf [--per-page N] [--title TEXT]
  warren solve    GAME [--json | --stats] [--record OUT] [--method NAME] [--path]
  warren solve    GAME --check ROUTE
  warren solve    PICTURE [--start X,Ypx] [--goal X,Ypx] [-o OUT.png]
  warren replay   (REPLAY | GAME --moves TEXT) [--json] [--screenshot OUT.png]
  warren convert  IN OUT [--solution]
  warren scores   [--profile DIR] [--json]

  GAME:  FILE [--mode MODE] [--start X,Y] [--goal X,Y] [--wall SYMBOL]
      |  --code CODE
      |  [--mode MODE] [--seed N] [--algorithm NAME] [--level N | --size N|WxH]
      |  [--shape NAME] [--outline NAME|FILE | --word TEXT] [--seed N]
         [--algorithm NAME] [--level N | --cells N|WxH]

)";
    for (const Flag& flag : flag_table) {
        std::string usage = "  " + std::string(flag.name) + (flag.needs_value() ? " " : "") +
                            std::string(flag.placeholder);
        const std::string help = Message(flag.help).in(language);
        for (const std::string_view line : split(help, '\n')) {
            usage.resize(column, ' ');
            text.append(std::exchange(usage, {})).append(line).append("\n");
        }
    }
    return text + "\n" + Message("cli.help_foot"_text).in(language) + "\n";
}

}  // namespace warren
