#include "options.hpp"

#include <algorithm>

#include "flags.hpp"
#include "warren/formats/fields.hpp"

namespace warren {
namespace {

const Flag* flag_named(std::string_view typed) {
    std::string name = lower_case(typed);
    if (name == "-h" || name == "-?" || name == "/?") name = "--help";
    if (name == "--output") name = "-o";
    const auto flags = all_flags();
    const auto found = std::ranges::find(flags, name, &Flag::name);
    return found == flags.end() ? nullptr : &*found;
}

bool is_flag(std::string_view argument) {
    return (argument.size() > 1 && argument.starts_with('-')) || argument == "/?";
}

/// Takes a flag off `rest`, with its value, whether that follows an `=` or stands by itself.
Status take_flag(std::span<const std::string>& rest, Options& options) {
    const std::string_view argument = rest.front();
    rest = rest.subspan(1);
    const std::size_t equals = argument.find('=');
    const Flag* flag = flag_named(argument.substr(0, equals));
    if (flag == nullptr) return fail("cli.unknown_flag"_text, argument.substr(0, equals));
    if (options.has(flag->name)) return fail("cli.flag_twice"_text, flag->name);
    options.flags.push_back(flag->name);

    const bool joined = equals != std::string_view::npos;
    if (flag->read == nullptr)
        return joined ? fail("cli.takes_no_value"_text, flag->name) : Status();
    if (!joined && !flag->needs_value()) return {};
    if (!joined && (rest.empty() || flag_named(rest.front()) != nullptr)) {
        return fail("cli.needs_value"_text, flag->name, flag->placeholder);
    }
    const std::string_view value = joined ? argument.substr(equals + 1) : rest.front();
    if (!joined) rest = rest.subspan(1);
    const Status read = flag->read(value, options);
    if (!read) return fail("cli.bad_value"_text, flag->name, quoted_text(value), read.error());
    return {};
}

void take_operand(const std::string& argument, bool may_be_command, Options& options) {
    const auto command = enum_named<Subcommand>(subcommand_names, argument);
    if (command && may_be_command && options.command == Subcommand::window &&
        options.operands.empty()) {
        options.command = *command;
    } else {
        options.operands.push_back(argument);
    }
}

Status check_book_flags(const Options& options) {
    if (!options.wants_book()) {
        const auto flag = options.first_of(
            {"--per-page", "--paper", "--title", "--up-to", "--line-weight", "--no-answers"});
        return flag ? fail("cli.needs_book"_text, *flag) : Status();
    }
    if (options.has("--solution")) return fail("cli.book_has_answers"_text);
    if (options.up_to && options.count < 2) return fail("cli.up_to_needs_count"_text);
    return {};
}

Status check_flags_together(const Options& options) {
    for (const std::string_view name : options.flags) {
        if ((flag_named(name)->commands & bit_of(options.command)) != 0) continue;
        if (name == "--profile") return fail("cli.no_profile"_text);
        if (options.command == Subcommand::window) return fail("cli.needs_command"_text, name);
        return fail("cli.not_for_command"_text, name, name_in(subcommand_names, options.command));
    }
    for (const auto& [one, other] : {std::pair("--json", "--stats"),
                                     {"--level", "--size"},
                                     {"--level", "--cells"},
                                     {"--size", "--cells"},
                                     {"--outline", "--word"}}) {
        if (options.has(one) && options.has(other)) return fail("cli.conflict"_text, one, other);
    }
    if (options.has("--window") && !options.has("--screenshot")) {
        return fail("cli.needs_flag"_text, "--window", "--screenshot");
    }
    if (options.has("--loops") && !options.first_of({"--size", "--cells"}) &&
        !options.wants_cells()) {
        return fail("cli.needs_flag"_text, "--loops", "--size");
    }
    return check_book_flags(options);
}

}  // namespace

bool Options::has(std::string_view flag) const {
    return std::ranges::count(flags, flag) > 0;
}

bool Options::wants_cells() const {
    return first_of({"--shape", "--outline", "--word"}) || (mode && rules_of(*mode).takes_cells());
}

std::optional<std::string_view> Options::file_choice() const {
    return first_of({"--mode", "--seed", "--difficulty", "--opponent", "--view", "--start",
                     "--goal", "--wall"});
}

std::string_view Options::maze_output() const {
    return command == Subcommand::convert && operands.size() > 1 ? operands[1] : output;
}

bool Options::wants_book() const {
    return lower_case(maze_output()).ends_with(".pdf");
}

bool Options::output_is_json() const {
    const std::string name = lower_case(output);
    return name.ends_with(".json") || name.ends_with(".jsonl");
}

std::optional<std::string_view> Options::first_of(
    std::initializer_list<std::string_view> names) const {
    const auto found = std::find_first_of(flags.begin(), flags.end(), names.begin(), names.end());
    return found == flags.end() ? std::nullopt : std::optional(*found);
}

Status parse_options(std::span<const std::string> arguments, Options& options) {
    Status status;
    bool flags_ended = false;
    while (!arguments.empty()) {
        const std::string& argument = arguments.front();
        if (flags_ended || !is_flag(argument)) {
            take_operand(argument, !flags_ended, options);
        } else if (argument == "--") {
            flags_ended = true;
        } else {
            const Status taken = take_flag(arguments, options);
            if (status) status = taken;
            continue;
        }
        arguments = arguments.subspan(1);
    }
    if (!status || options.has("--help")) return status;
    return check_flags_together(options);
}

}  // namespace warren
