#pragma once

#include "shell/question.hpp"
#include "shell/stage.hpp"

namespace warren {

/// A line of a file dialog's list, in the player's language.
inline FileType file_type(Stage& stage, const Message& description, std::string pattern) {
    return {description.in(stage.painter().appearance().language), std::move(pattern)};
}

/// None if the player cancelled, or if the dialog failed, which it reports under `title`.
inline std::optional<std::string> chosen_path(Stage& stage, TextId title, ChosenFile answer) {
    if (answer) return std::move(*answer);
    report(stage, title, answer.error());
    return std::nullopt;
}

}  // namespace warren
