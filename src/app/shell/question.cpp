#include "shell/question.hpp"

#include "shell/stage.hpp"

namespace warren {

Question::Question(Stage& owner, Message title, Message text, std::vector<Choice> answers)
    : Screen(owner),
      title_(std::move(title)),
      text_(std::move(text)),
      answers_(std::move(answers)) {
    for (Choice& answer : answers_) {
        answer.action = [this, action = answer.action] {
            stage().close(*this);
            if (action) action();
        };
    }
}

void Question::draw() {
    constexpr int width = 520;
    Painter& painter = stage().painter();
    const int height = std::min(painter.paragraph_height(width, text_), 360);
    Rect room = draw_dialog(painter, title_, {width, height + 24 + button_height});
    painter.paragraph(room.cut_top(height), text_);
    Rect row = room.cut_bottom(button_height);
    draw_choices(controls(), answers_.size() == 1 ? row.cut_right(160) : row, answers_);
}

void report(Stage& stage, Message title, Message cause) {
    stage.open<Question>(std::move(title), std::move(cause),
                         std::vector<Choice>{{"page.ok"_text, {}}});
}

}  // namespace warren
