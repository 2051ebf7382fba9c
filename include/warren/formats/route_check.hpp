#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "warren/base/result.hpp"
#include "warren/rules/map.hpp"

namespace warren {

enum class Axes { column_first, row_first };

/// As `(x,y)` pairs with spaces between them.
std::string write_path(std::span<const Point> tiles, Axes axes);

struct RouteVerdict {
    Message words;
    int steps = 0;                  ///< Those before the first wrong one.
    std::optional<int> wrong_step;  ///< From 1; 0 if the route begins in the wrong place.
    bool reaches_goal = false;
    std::vector<Point> tiles;  ///< Those that were followed, and last any wrong one.
};

/// Follows a route that another program printed, as moves or as coordinates in either order.
/// `shortest` is what it is compared with. Fails if the text is no route.
Result<RouteVerdict> check_route(const Map& map, std::optional<int> shortest,
                                 std::string_view text);

}  // namespace warren
