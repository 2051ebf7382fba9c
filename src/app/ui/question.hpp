#pragma once

#include <vector>

#include "ui/page.hpp"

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

}  // namespace warren
