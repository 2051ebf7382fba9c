#include "ui/question.hpp"

namespace warren {

Question::Question(Ui& owner, Message title, Message text, std::vector<Choice> answers)
    : Screen(owner),
      title_(std::move(title)),
      text_(std::move(text)),
      answers_(std::move(answers)) {
    for (Choice& answer : answers_) {
        answer.action = [this, action = answer.action] {
            ui().close(*this);
            if (action) action();
        };
    }
}

void Question::lay_out(Layout& layout) {
    constexpr int width = 520;
    const int height = std::min(layout.paragraph_height(width, text_), 360);
    Rect room = add_dialog(layout, title_, {width, height + 24 + button_height});
    layout.paragraph(room.cut_top(height), text_);
    Rect row = room.cut_bottom(button_height);
    add_choices(layout, answers_.size() == 1 ? row.cut_right(160) : row, answers_);
}

void report(Ui& ui, Message title, Message cause) {
    ui.open<Question>(std::move(title), std::move(cause),
                      std::vector<Choice>{{"page.ok"_text, {}}});
}

}  // namespace warren
