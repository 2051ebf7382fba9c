#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "warren/rules/game.hpp"
#include "warren/vision/sight.hpp"

namespace warren {

/// Someone's picture of a maze, and the way through it. It holds pixels alone, so nothing else
/// that their file held can be passed on.
struct AnsweredPicture {
    /// For a game that is_on_picture().
    static AnsweredPicture of(const Game& game);

    /// The part that is kept, on white, with the walls that were brushed in or out.
    vision::Colours drawn(bool with_answer) const;

    std::shared_ptr<const vision::Colours> colours;
    std::optional<vision::Box> crop;
    std::vector<vision::Stroke> strokes;
    bool has_light_walls = false;
    std::vector<Point> route;  ///< Empty if none is known.
    double corridor = 0;
    std::string title;
    std::function<void()> on_answer_given;
};

bool is_on_picture(const Game& game);

}  // namespace warren
