#pragma once

#include <span>
#include <string_view>

namespace warren {

/// A text file of res/ that is compiled in, such as "maps/1.maze".
struct Resource {
    std::string_view name;
    std::string_view text;
};

std::span<const Resource> all_resources();

/// The resource must exist.
std::string_view resource_text(std::string_view name);

std::string_view version();

}  // namespace warren
