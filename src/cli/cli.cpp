#include "warren/cli/cli.hpp"

#include <array>
#include <limits>
#include <new>

#include "commands.hpp"
#include "warren/base/resources.hpp"

namespace warren {
namespace {

struct Runner {
    Ending (*run)(const Options&, Shell&, Output&);
    std::size_t most_operands;
};

/// In the order of Subcommand. Of several files dropped on the exe, the window opens the first.
constexpr std::array<Runner, 6> runners{{{run_generate, 1},
                                         {run_solve, 1},
                                         {run_replay, 1},
                                         {run_convert, 2},
                                         {run_scores, 0},
                                         {run_window, std::numeric_limits<std::size_t>::max()}}};

/// Refuses an output that would replace an input, or another output.
Status check_paths(const Options& options, FileSystem& files) {
    std::vector<std::string> paths = options.operands;
    paths.insert(paths.begin(), options.outline);
    const std::size_t inputs = options.command == Subcommand::convert ? 2 : paths.size();
    paths.insert(paths.end(), {options.output, options.record, options.screenshot});
    const auto is_file = [&](std::size_t i) { return !paths[i].empty() && paths[i] != "-"; };
    for (std::size_t output = inputs; output < paths.size(); ++output) {
        for (std::size_t other = 0; other < output && is_file(output); ++other) {
            if (!is_file(other) || !files.same_file(paths[other], paths[output])) continue;
            return fail(other < inputs ? "cli.output_is_input"_text : "cli.outputs_alike"_text,
                        paths[output], paths[other]);
        }
    }
    return {};
}

Ending dispatch(const Options& options, Shell& shell, Output& output) {
    if (options.has("--help") || options.has("--version")) {
        output.write(options.has("--help") ? help_text(output.language())
                                           : "Warren " + std::string(version()) + "\n");
        return Exit::done;
    }
    const Runner& runner = runners[static_cast<std::size_t>(options.command)];
    if (options.operands.size() > runner.most_operands) {
        return fail("cli.extra_operand"_text, options.operands[runner.most_operands]);
    }
    if (const Status apart = check_paths(options, shell.files()); !apart) return apart.failure();
    try {
        return runner.run(options, shell, output);
    } catch (const std::bad_alloc&) {
        return fail("memory.short"_text);
    }
}

}  // namespace

int run_command_line(std::span<const std::string> arguments, Shell& shell) {
    Options options;
    const Status parsed = parse_options(arguments, options);
    Output output(shell, options.language.value_or(Language::english));
    Ending ending =
        parsed ? dispatch(options, shell, output) : fail("cli.bad_usage"_text, parsed.error());
    if (ending) {
        if (const Status finished = output.finish(); !finished) ending = finished.failure();
    }
    if (!ending && !output.complain(ending.error()) && options.command == Subcommand::window) {
        shell.show_error(ending.error().in(output.language()));
    }
    return static_cast<int>(ending ? *ending : Exit::refused);
}

}  // namespace warren
