#include "warren/base/resources.hpp"

#include <algorithm>
#include <cassert>

namespace warren {

std::string_view resource_text(std::string_view name) {
    const auto resources = all_resources();
    const auto found = std::find_if(resources.begin(), resources.end(),
                                    [&](const Resource& each) { return each.name == name; });
    assert(found != resources.end());
    return found->text;
}

std::string_view version() {
    return WARREN_VERSION;
}

}  // namespace warren
