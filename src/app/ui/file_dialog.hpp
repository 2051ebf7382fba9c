#pragma once

#include "ui/question.hpp"
#include "ui/ui.hpp"

namespace warren {

/// A line of a file dialog's list, in the player's language.
inline FileType file_type(Ui& ui, const Message& description, std::string pattern) {
    return {description.in(ui.painter().appearance().language), std::move(pattern)};
}

/// None if the player cancelled, or if the dialog failed, which it reports under `title`.
inline std::optional<std::string> chosen_path(Ui& ui, TextId title, ChosenFile answer) {
    if (answer) return std::move(*answer);
    report(ui, title, answer.error());
    return std::nullopt;
}

}  // namespace warren
