#pragma once

#include "options.hpp"
#include "output.hpp"

namespace warren {

enum class Exit { done = 0, no_way_to_win = 1, refused = 2 };

/// An error is printed by the caller, and ends in Exit::refused.
using Ending = Result<Exit>;

Status record_if_asked(const Replay& replay, const Options& options, Shell& shell);

Ending run_generate(const Options& options, Shell& shell, Output& output);
Ending run_convert(const Options& options, Shell& shell, Output& output);
/// What either of those does when its output is a PDF.
Ending write_book(const Options& options, Shell& shell, Output& output);
Ending run_solve(const Options& options, Shell& shell, Output& output);
Ending run_replay(const Options& options, Shell& shell, Output& output);
Ending run_scores(const Options& options, Shell& shell, Output& output);
Ending run_window(const Options& options, Shell& shell, Output& output);

}  // namespace warren
