#pragma once

#include <string>

namespace warren::testing {

/// A puzzle's file, from rows that are joined by slashes. The first row is on line 4.
inline std::string puzzle_file(std::string rows) {
    for (char& symbol : rows) symbol = symbol == '/' ? '\n' : symbol;
    return "Warren map 2\nmode: puzzle\n\n" + rows + '\n';
}

}  // namespace warren::testing
