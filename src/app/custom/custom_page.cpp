#include "custom/custom_page.hpp"

#include <limits>

#include "play/captions.hpp"
#include "ui/typed_number.hpp"
#include "watch/watching.hpp"

namespace warren {
namespace {

void add_complaint(Layout& layout, Rect box, const Message& fault) {
    const TextStyle style{15, true, Align::centre, layout.palette().warning};
    const int width = box.width - 24;
    const int height = std::min(layout.paragraph_height(width, fault, style), box.height - 4);
    layout.outline(box, 10, 2, layout.palette().warning);
    layout.paragraph(Rect::around(box.centre(), {width, height}), fault, style, Role::alert);
}

}  // namespace

Rect CustomPage::add_frame(Layout& layout, bool of_cells) const {
    const Rect room = add_dialog(layout, "command.custom"_text, {820, 490});
    const Rect tabs{room.right() - 376, room.y - 50, 376, 36};
    for (const bool cells : {false, true}) {
        layout.button(tabs.column(cells ? 1 : 0, 2, 8),
                      cells ? "custom.of_cells"_text : "custom.of_tiles"_text,
                      cells == of_cells ? Action([] {}) : exits_.turn_page,
                      cells == of_cells ? Emphasis::selected : Emphasis::plain);
    }
    return room;
}

void CustomPage::add_foot(Layout& layout, Rect room, std::string& seed, std::vector<Choice> more) {
    more.insert(more.begin(), {{"custom.play"_text, if_sound([this] { play(); })},
                               {"print.go"_text, if_sound([this] { play(exits_.print); })}});
    more.push_back(
        {"custom.reseed"_text, [this, &seed] { seed = std::to_string(starter_.new_seed()); }});
    more.push_back({"page.cancel"_text, [this] { back(); }});
    add_choices(layout, room.cut_bottom(button_height), more);
    if (!setup_) add_complaint(layout, room.inset(0, 9), setup_.error());
}

Action CustomPage::if_sound(Action action) {
    return [this, action = std::move(action)] { setup_ ? action() : ui().sound(Effect::bump); };
}

void CustomPage::play(const Action& then) {
    Setup setup = *setup_;
    setup.difficulty = starter_.fresh_setup(setup.mode).difficulty;
    setup.view = starter_.kept_view(setup.mode);
    starter_.play({setup}, then);
}

void add_number_field(Layout& layout, Rect row, TextId label, std::string& text, std::int64_t most,
                      const std::function<std::int64_t(std::int64_t, int)>& stepped) {
    layout.field(
        row, label, text, [&text](std::string typed) { text = std::move(typed); },
        [&text, most, stepped](int by) {
            const auto number = std::min<std::uint64_t>(typed_number(text).value_or(0), most);
            text = std::to_string(
                std::clamp<std::int64_t>(stepped(static_cast<std::int64_t>(number), by), 0, most));
        });
}

void add_loops_field(Layout& layout, Rect row, std::string& text) {
    add_number_field(layout, row, "custom.loops"_text, text, 100,
                     [](std::int64_t share, int by) { return share + std::int64_t{5} * by; });
}

void add_seed_field(Layout& layout, Rect row, std::string& text) {
    add_number_field(layout, row, "custom.seed"_text, text,
                     std::numeric_limits<std::uint32_t>::max(), std::plus());
}

Result<int> typed_loops(const std::string& text) {
    std::string percent = plainly_typed(text);
    if (percent.ends_with('%')) percent.pop_back();
    return typed_in_range("custom.loops"_text, percent, 0, 100);
}

Result<std::uint32_t> typed_seed(const std::string& text) {
    return typed_in_range("custom.seed"_text, text, 0U, std::numeric_limits<std::uint32_t>::max());
}

void add_algorithms(Layout& layout, Rect& room, const GameRules& rules, Algorithm& chosen) {
    std::vector<Algorithm> usable;
    for (std::size_t index = 0; index < algorithm_names.size(); ++index) {
        if (rules.can_use(static_cast<Algorithm>(index)))
            usable.push_back(static_cast<Algorithm>(index));
    }
    const int count = static_cast<int>(usable.size());
    const int columns = count > 6 ? (count + 1) / 2 : count;
    Rect row;
    for (int index = 0; index < count; ++index) {
        if (index % columns == 0) row = room.cut_top(46).cut_top(38);
        const Algorithm algorithm = usable[index];
        layout.button(
            row.column(index % columns, columns, 9), caption_of(algorithm),
            [&chosen, algorithm] { chosen = algorithm; },
            algorithm == chosen ? Emphasis::selected : Emphasis::plain);
    }
    layout.text(room.cut_top(30), character_of(chosen), {.align = Align::centre});
}

}  // namespace warren
