#pragma once

#include <vector>

#include "shell/page.hpp"

namespace warren {

/// A dialog that closes on any answer, or on Esc with none. An answer may have no action.
class Question final : public Screen {
public:
    Question(Stage& owner, Message title, Message text, std::vector<Choice> answers);

    void draw() override;
    bool is_dialog() const override { return true; }

    const Message& text() const { return text_; }

private:
    Message title_;
    Message text_;
    std::vector<Choice> answers_;
};

/// A dialog that says what went wrong.
void report(Stage& stage, Message title, Message cause);

}  // namespace warren
