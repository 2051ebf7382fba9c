// How controls look.

#include "shell/controls.hpp"
#include "shell/stage.hpp"

namespace warren {
namespace {

constexpr Millis ripple_ms = 380;

int corner_radius(Rect area) {
    return std::min(area.height / 3, 14);
}

int usual_label_size(Rect button) {
    return std::clamp(button.height * 2 / 5, 14, 22);
}

void draw_step_arrows(Painter& painter, Rect& value) {
    const Pixel colour = painter.palette().soft_ink;
    painter.chevron(value.cut_left(value.height).centre(), Direction::left, colour);
    painter.chevron(value.cut_right(value.height).centre(), Direction::right, colour);
}

}  // namespace

Rect value_area(Rect control) {
    Rect inside = control.inset(5);
    return inside.cut_right(inside.width * 11 / 20);
}

void Controls::clear() {
    drawn_focus_ = focus();
    controls_.clear();
    preferred_.reset();
}

void Controls::prefer_last() {
    if (!moved_focus_) moved_focus_ = controls_.size() - 1;
}

bool Controls::rippling() const {
    return ripple_ && stage_.now() < ripple_->since + ripple_ms &&
           !stage_.painter().appearance().reduced_motion;
}

void Controls::add(Control control, Emphasis emphasis) {
    if (emphasis == Emphasis::primary) preferred_ = controls_.size();
    controls_.push_back(std::move(control));
    if (stage_.painter().touches(controls_.back().area.inset(-5))) draw_face(emphasis);
}

void Controls::draw_face(Emphasis emphasis) {
    Painter& painter = stage_.painter();
    const Palette& palette = painter.palette();
    const Control& control = controls_.back();
    const Rect area = control.area;
    const int radius = corner_radius(area);
    const bool lit = control.enabled() && pointer_ && area.contains(*pointer_);

    if (emphasis == Emphasis::primary && control.enabled()) {
        painter.rounded(area, radius, mixed(palette.accent, rgb(0xFFFFFF), lit ? 0.18 : 0));
    } else if (lit || emphasis == Emphasis::selected) {
        painter.rounded(area, radius, palette.glow);
    } else if (control.takes_focus) {
        painter.rounded(area, radius, control.enabled() ? palette.raised : palette.paper);
    }
    if (emphasis == Emphasis::selected) {
        painter.outline(area, radius, 2, palette.accent);
    } else if (control.takes_focus && (emphasis == Emphasis::plain || !control.enabled())) {
        painter.outline(area, radius, 1, faded(palette.line, control.enabled() ? 1 : 0.5));
    }
    // Only the top screen gets the frames that would let a ripple fade.
    const bool on_top = &stage_.top().controls() == this;
    if (on_top && rippling() && ripple_->area == area) {
        const Viewport& viewport = painter.viewport();
        const double age = static_cast<double>(stage_.now() - ripple_->since) / ripple_ms;
        painter.shapes().ripple(viewport.to_pixels(area), radius * viewport.scale(),
                                Spot::of(viewport.to_pixels(ripple_->from)),
                                viewport.to_pixels(12 + age * std::max(area.width, area.height)),
                                faded(palette.focus, 0.5 * (1 - age)));
    }
    if (drawn_focus_ == controls_.size() - 1 && on_top) {
        painter.outline(area.inset(-4), radius + 4, 3, palette.focus);
    }
}

void Controls::tile(Rect area, Action action, Emphasis emphasis) {
    add({area, std::move(action)}, emphasis);
}

void Controls::hotspot(Rect area, Action action) {
    add({.area = area, .press = std::move(action), .takes_focus = false}, Emphasis::plain);
}

int Controls::label_size(Rect area, const Message& label) const {
    const int usual = usual_label_size(area);
    int size = usual;
    while (size > usual * 2 / 3 &&
           stage_.painter().text_width(label, {size, true}) > area.width - 16) {
        --size;
    }
    return size;
}

void Controls::button(Rect area, const Message& label, Action action, Emphasis emphasis,
                      std::optional<int> size) {
    const Palette& palette = stage_.painter().palette();
    Pixel ink = emphasis == Emphasis::primary ? palette.on_accent : palette.ink;
    if (!action) ink = palette.faint_ink();
    tile(area, std::move(action), emphasis);
    stage_.painter().text(area.inset(8, 0), label,
                          {size.value_or(usual_label_size(area)), true, Align::centre, ink});
}

Rect Controls::draw_labelled(const Message& label) {
    Painter& painter = stage_.painter();
    const Rect area = controls_.back().area;
    const Rect value = value_area(area);
    painter.text({area.x + 14, area.y, value.x - area.x - 20, area.height}, label,
                 {.colour = controls_.back().enabled() ? 0 : painter.palette().faint_ink()});
    painter.rounded(value, corner_radius(value), painter.palette().paper);
    return value;
}

void Controls::stepper(Rect area, const Message& label, const Message& value, Step step) {
    add({.area = area, .step = std::move(step)}, Emphasis::plain);
    Rect inside = draw_labelled(label);
    if (controls_.back().step) draw_step_arrows(stage_.painter(), inside);
    stage_.painter().text(inside, value, {.bold = true, .align = Align::centre});
}

void Controls::field(Rect area, const Message& label, const std::string& text, Edit edit,
                     Step step) {
    add({.area = area, .step = std::move(step), .edit = std::move(edit), .text = text},
        Emphasis::plain);
    Painter& painter = stage_.painter();
    Rect inside = draw_labelled(label);
    painter.outline(inside, corner_radius(inside), 1, painter.palette().soft_ink);
    if (controls_.back().step) draw_step_arrows(painter, inside);
    inside = inside.inset(6, 0);

    const Message shown = Message::verbatim(text);
    const TextStyle style{.bold = true, .align = Align::centre};
    if (drawn_focus_ == controls_.size() - 1) {
        const int width = std::min(painter.text_width(shown, style), inside.width);
        const Rect words = Rect::around(inside.centre(), {width, 20});
        if (text_selected_ && !text.empty()) painter.fill(words, painter.palette().glow);
        painter.fill({words.right(), words.y, 2, words.height}, painter.palette().ink);
    }
    painter.text(inside, shown, style);
}

}  // namespace warren
