#pragma once

#include <string>

#include "warren/rules/setup.hpp"

namespace warren {

/// The next odd side that way, in strides that grow with the size.
int stepped_side(int side, int by);

/// What has been typed and chosen in the Custom dialog.
struct CustomForm {
    std::string width = "31";
    std::string height = "21";
    std::string seed;
    std::string loops = "0";
    Algorithm algorithm = Algorithm::backtracker;
    bool cat = false;

    /// The game that it describes, or the first thing that is wrong with it.
    Result<Setup> setup() const;
};

}  // namespace warren
