// How a layout is shown: to the eye, to a screen reader and to the text box.

#include <algorithm>

#include "ui/ui.hpp"

namespace warren {
namespace {

constexpr Millis ripple_ms = 380;
/// How far a shadow or a focus ring reaches past its node.
constexpr int overhang = 24;

}  // namespace

bool Controls::rippling() const {
    return ripple_ && ui_.now() < ripple_->since + ripple_ms &&
           !ui_.painter().appearance().reduced_motion;
}

void Controls::paint(const Layout& layout, bool on_top) const {
    Painter& painter = ui_.painter();
    const Node* const focused = on_top ? focus(layout) : nullptr;
    for (const Node& node : layout.nodes()) {
        if (!painter.touches(node.area.inset(-overhang))) continue;
        if (node.is_control()) paint_face(node, on_top);
        if (&node == focused && node.is_control()) {
            painter.outline(node.area.inset(-4), corner_radius(node.area) + 4, 3,
                            painter.palette().focus);
        }
        if (node.drawing) node.drawing(painter, node.area);
    }
}

void Controls::paint_face(const Node& control, bool on_top) const {
    Painter& painter = ui_.painter();
    const Palette& palette = painter.palette();
    const Rect area = control.area;
    const Emphasis emphasis = control.emphasis;
    const int radius = corner_radius(area);
    const bool lit = control.enabled() && pointer_ && area.contains(*pointer_);
    if (emphasis == Emphasis::primary && control.enabled()) {
        painter.rounded(area, radius, mixed(palette.accent, rgb(0xFFFFFF), lit ? 0.18 : 0));
    } else if (lit || emphasis == Emphasis::selected) {
        painter.rounded(area, radius, palette.glow);
    } else if (emphasis != Emphasis::quiet) {
        painter.rounded(area, radius, control.enabled() ? palette.raised : palette.paper);
    }
    if (emphasis == Emphasis::selected) {
        painter.outline(area, radius, 2, palette.accent);
    } else if (emphasis == Emphasis::plain ||
               (emphasis == Emphasis::primary && !control.enabled())) {
        painter.outline(area, radius, 1, faded(palette.line, control.enabled() ? 1 : 0.5));
    }
    if (!on_top || !rippling() || ripple_->id != control.id) return;
    const Viewport& viewport = painter.viewport();
    const double age = static_cast<double>(ui_.now() - ripple_->since) / ripple_ms;
    painter.shapes().ripple(viewport.to_pixels(area), radius * viewport.scale(),
                            Spot::of(viewport.to_pixels(ripple_->from)),
                            viewport.to_pixels(12 + age * std::max(area.width, area.height)),
                            faded(palette.focus, 0.5 * (1 - age)));
}

std::vector<Element> Controls::elements(const Layout& layout) const {
    const Language language = ui_.painter().appearance().language;
    const Node* const focused = focus(layout);
    std::vector<Element> all;
    for (const Node& node : layout.nodes()) {
        if (!node.role || node.parent) continue;
        const Message action = node.press                ? "element.press"_text
                               : node.step && !node.edit ? "element.next"_text
                                                         : Message();
        all.push_back({.id = node.id,
                       .role = *node.role,
                       .name = node.name.in(language),
                       .value = node.value.in(language),
                       .pixels = layout.viewport().to_pixels(node.area),
                       .action = action.in(language),
                       .enabled = node.enabled() || !node.is_control(),
                       .focusable = node.takes_focus(),
                       .focused = &node == focused,
                       .selected = node.emphasis == Emphasis::selected});
    }
    return all;
}

std::optional<TextField> Controls::text_field(const Layout& layout) const {
    const Node* const field = focus(layout);
    if (!field || !field->edit) return std::nullopt;
    const Painter& painter = ui_.painter();
    const Language language = painter.appearance().language;
    const std::string text = field->value.in(language);
    return TextField{field->id,
                     field->name.in(language),
                     text,
                     layout.viewport().to_pixels(words_area(*field).inset(0, 3)),
                     painter.font_of({.bold = true}),
                     painter.palette().ink,
                     painter.palette().paper,
                     static_cast<int>(most_characters(*field))};
}

}  // namespace warren
