#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "warren/base/result.hpp"

namespace warren {

// The standard streams of a program that has no console of its own: a pipe or file if the stream
// was redirected, else the console that the program was started from.

Status write_standard_output(std::string_view utf8);

/// Fails if there is nowhere to write, as after a double click.
Status write_standard_error(std::string_view utf8);

/// All of a pipe or file, decoded as FileSystem::read_text does. The error gives the cause alone.
Result<std::string> read_standard_input(std::size_t limit);

}  // namespace warren
