#pragma once

#include "session/session.hpp"
#include "ui/ui.hpp"
#include "warren/formats/route_check.hpp"

namespace warren {

// For those who write a solver of their own. The game in play must have a map with a goal.

Message caption_of(Axes axes);

/// Draws a shortest route on the map, which counts as a hint.
void show_shortest_route(Ui& ui, Host& host, Session& session);

/// Copies a shortest route as coordinates, which counts as a hint.
void copy_route(Ui& ui, Host& host, Session& session, Axes axes);

/// Follows the route that is on the clipboard, and shows where it goes wrong.
void check_pasted_route(Ui& ui, Host& host, const std::shared_ptr<const Map>& map);

}  // namespace warren
