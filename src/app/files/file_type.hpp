#pragma once

#include "shell/stage.hpp"

namespace warren {

/// A line of a file dialog's list, in the player's language.
inline FileType file_type(Stage& stage, const Message& description, std::string pattern) {
    return {description.in(stage.painter().appearance().language), std::move(pattern)};
}

}  // namespace warren
