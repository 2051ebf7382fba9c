#pragma once

#include "warren/base/text.hpp"
#include "warren/maze/generate.hpp"
#include "warren/maze/search.hpp"

namespace warren {

/// A line on what the algorithm's mazes are like.
Message character_of(Algorithm algorithm);

/// A few sentences on how it works.
Message lesson_on(Algorithm algorithm);
Message lesson_on(Search search);

Message caption_of(Search search);

}  // namespace warren
