#include "screens/parts.hpp"

#include "play/captions.hpp"
#include "shell/orders.hpp"
#include "warren/rules/snake/duel.hpp"

namespace warren {

Action order_button_action(Stage& stage, Order order) {
    if (!action_of(stage, order)) return {};
    return [&stage, order] { obey(stage, order); };
}

void draw_difficulty_stepper(Stage& stage, Controls& controls, Rect area) {
    controls.stepper(area, "settings.difficulty"_text, caption_of(stage.settings().difficulty),
                     [&stage](int by) {
                         stage.change_settings([by](Settings& chosen) {
                             chosen.difficulty =
                                 cycled(chosen.difficulty, by, difficulty_names.size());
                         });
                     });
}

Message on_or_off(bool on) {
    return on ? "settings.on"_text : "settings.off"_text;
}

Message result_caption(const Record& record) {
    const GameRules& rules = rules_of(record.replay.setup.mode);
    if (rules.seats > 1) {
        return {"result.rounds"_text, duel_rounds_to_win, duel_rounds_to_win - record.score};
    }
    if (rules.scored) return {"result.points"_text, record.score};
    return {rules.timed ? "result.beats"_text : "result.steps"_text, record.steps, record.fastest};
}

TextStyle soft_text(const Painter& painter, int size, Align align) {
    return {size, false, align, painter.palette().soft_ink};
}

std::optional<int> digit_of(Stage& stage, const KeyPress& press) {
    const std::optional<Order> order = stage.keymap().order(press);
    return order && order->command == Command::level ? std::optional(order->index) : std::nullopt;
}

}  // namespace warren
