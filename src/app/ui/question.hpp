#pragma once

#include <vector>

#include "ui/page.hpp"
#include "ui/ui.hpp"

namespace warren {

/// A dialog that closes on any answer, or on Esc with none. An answer may have no action.
class Question final : public Screen {
public:
    Question(Ui& owner, Message title, Message text, std::vector<Choice> answers);

    void lay_out(Layout& layout) override;
    bool is_dialog() const override { return true; }

    const Message& text() const { return text_; }

private:
    Message title_;
    Message text_;
    std::vector<Choice> answers_;
};

/// A dialog that says what went wrong.
void report(Ui& ui, Message title, Message cause);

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
