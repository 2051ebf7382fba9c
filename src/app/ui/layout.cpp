#include "ui/layout.hpp"

#include <algorithm>
#include <utility>

namespace warren {
namespace {

int usual_label_size(Rect button) {
    return std::clamp(button.height * 2 / 5, 14, 22);
}

}  // namespace

int corner_radius(Rect control) {
    return std::min(control.height / 3, 14);
}

Rect value_area(Rect control) {
    Rect inside = control.inset(5);
    return inside.cut_right(inside.width * 11 / 20);
}

Rect words_area(const Node& control) {
    const Rect value = value_area(control.area);
    return value.inset(control.step ? value.height : 8, 0);
}

void Layout::add(Node node) {
    const bool can_be_focused = node.is_control() || node.role == Role::board;
    if (!can_be_focused && node.role != Role::alert && last_control_) {
        Node& control = nodes_[*last_control_];
        if (control.is_control() && control.area.overlap(node.area) == node.area) {
            node.parent = last_control_;
            if (!node.name.empty() && node.name != control.name) {
                control.value = control.value.empty()
                                    ? node.name
                                    : Message("caption.both"_text, control.value, node.name);
            }
        }
    }
    if (can_be_focused) last_control_ = nodes_.size();
    if (node.role && !node.parent) {
        // Made of what it is and not of its place, so that it holds while others come and go.
        const auto twins = std::ranges::count_if(nodes_, [&](const Node& other) {
            return other.role == node.role && !other.parent &&
                   other.emphasis != Emphasis::primary && other.name.id() == node.name.id();
        });
        node.id = std::string(node.name.id().key) + '#' +
                  std::to_string(static_cast<int>(*node.role)) + '.' + std::to_string(twins);
        if (node.emphasis == Emphasis::primary) node.id = primary_id;
    }
    nodes_.push_back(std::move(node));
}

void Layout::text(Rect area, const Message& words, TextStyle style, Role role) {
    if (words.empty()) return;
    add({role, area, words, {}, [=](Painter& painter, Rect) { painter.text(area, words, style); }});
}

void Layout::paragraph(Rect area, const Message& words, TextStyle style, Role role) {
    if (words.empty()) return;
    add({role, area, words, {}, [=](Painter& painter, Rect) {
             painter.paragraph(area, words, style);
         }});
}

void Layout::bar(Rect area, double share, Pixel colour) {
    const Message percent("settings.percent"_text,
                          std::clamp(static_cast<int>(share * 100), 0, 100));
    add({Role::progress, area, "element.progress"_text, percent,
         [=](Painter& painter, Rect) { painter.bar(area, share, colour); }});
}

void Layout::stars(Point centre, int side, int won) {
    add({Role::picture,
         Rect::around(centre, {side * 31 / 10, side}),
         {"modes.stars"_text, won, 3},
         {},
         [=](Painter& painter, Rect) { painter.stars(centre, side, won); }});
}

void Layout::keycap(Rect area, const std::string& label) {
    add({Role::text, area, Message::verbatim(label), {}, [=](Painter& painter, Rect) {
             painter.keycap(area, label);
         }});
}

void Layout::map(Rect pixels, Role role, const Message& name, const Message& value, Action draw) {
    const Rect area = viewport().to_units(pixels).overlap(viewport().units());
    add({role, area, name, value, [pixels, draw = std::move(draw)](Painter& painter, Rect) {
             const Clip clip(painter.canvas(), pixels);
             if (!painter.canvas().clip().empty()) draw();
         }});
}

Rect Layout::free_place(Size size, Rect room, bool near_top) const {
    constexpr int stride = 4;
    const int spare = std::max(room.height - size.height, 0);
    const auto place_at = [&](int halves_across, int inward, bool from_top) {
        return Rect::at({room.x + (room.width - size.width) * halves_across / 2,
                         room.y + (from_top ? inward : spare - inward)},
                        size);
    };
    for (int inward = 0; inward <= spare; inward += stride) {
        for (const int across : {1, 0, 2}) {
            const Rect place = place_at(across, inward, near_top);
            const auto is_covered = [&](Rect kept) {
                return !place.inset(-3).overlap(kept).empty();
            };
            if (std::ranges::none_of(kept_clear_, is_covered)) return place;
        }
    }
    return place_at(1, 0, near_top);
}

void Layout::note(const Message& words, TextStyle style, bool near_top) {
    constexpr Size margin{16, 7};
    constexpr int tallest = 100;
    Rect room = viewport().units().inset(12, 9);
    room.cut_right(side_panel_width);
    style.align = Align::centre;
    const int width = std::min(text_width(words, style) + 4, room.width - 2 * margin.width);
    const int height = std::min(paragraph_height(width, words, style), tallest);
    const Rect place =
        free_place({width + 2 * margin.width, height + 2 * margin.height}, room, near_top);
    kept_clear_.push_back(place);
    last_control_.reset();
    card(place, 16);
    paragraph(place.inset(margin.width, margin.height), words, style, Role::alert);
}

void Layout::fill(Rect area, Pixel colour) {
    decoration(area, [=](Painter& painter, Rect) { painter.fill(area, colour); });
}

void Layout::rounded(Rect area, int radius, Pixel colour) {
    decoration(area, [=](Painter& painter, Rect) { painter.rounded(area, radius, colour); });
}

void Layout::outline(Rect area, int radius, double thickness, Pixel colour) {
    decoration(area,
               [=](Painter& painter, Rect) { painter.outline(area, radius, thickness, colour); });
}

void Layout::card(Rect area, int radius) {
    decoration(area, [=](Painter& painter, Rect) { painter.card(area, radius); });
}

void Layout::sprite(Sprite sprite, Point centre, int side, double opacity) {
    decoration(Rect::around(centre, {side, side}),
               [=](Painter& painter, Rect) { painter.sprite(sprite, centre, side, opacity); });
}

void Layout::vignette(Rect area, Vignette& picture) {
    decoration(area, [&picture](Painter& painter, Rect place) { picture.cover(painter, place); });
}

void Layout::tile(Rect area, const Message& name, Action action, Emphasis emphasis) {
    add({.role = Role::button,
         .area = area,
         .name = name,
         .press = std::move(action),
         .emphasis = emphasis});
}

int Layout::label_size(Rect area, const Message& label) const {
    const int usual = usual_label_size(area);
    int size = usual;
    while (size > usual * 2 / 3 && text_width(label, {size, true}) > area.width - 16) --size;
    return size;
}

void Layout::button(Rect area, const Message& label, Action action, Emphasis emphasis,
                    std::optional<int> size) {
    Pixel ink = emphasis == Emphasis::primary ? palette().on_accent : palette().ink;
    if (!action) ink = palette().faint_ink();
    tile(area, label, std::move(action), emphasis);
    text(area.inset(8, 0), label,
         {size.value_or(usual_label_size(area)), true, Align::centre, ink});
}

void Layout::add_labelled(Node node) {
    const TextStyle label{.colour = node.enabled() ? 0 : palette().faint_ink()};
    node.drawing = [label, name = node.name, value = node.value, words = words_area(node),
                    steps = static_cast<bool>(node.step),
                    is_field = node.role == Role::field](Painter& painter, Rect area) {
        const Palette& colours = painter.palette();
        Rect box = value_area(area);
        painter.text({area.x + 14, area.y, box.x - area.x - 20, area.height}, name, label);
        painter.rounded(box, corner_radius(box), colours.paper);
        if (is_field) painter.outline(box, corner_radius(box), 1, colours.soft_ink);
        painter.text(words, value, {.bold = true, .align = Align::centre});
        if (!steps) return;
        painter.chevron(box.cut_left(box.height).centre(), Direction::left, colours.soft_ink);
        painter.chevron(box.cut_right(box.height).centre(), Direction::right, colours.soft_ink);
    };
    add(std::move(node));
}

void Layout::stepper(Rect area, const Message& label, const Message& value, Step step) {
    add_labelled({.role = Role::stepper,
                  .area = area,
                  .name = label,
                  .value = value,
                  .step = std::move(step)});
}

void Layout::field(Rect area, const Message& label, const std::string& text, Edit edit, Step step) {
    add_labelled({.role = Role::field,
                  .area = area,
                  .name = label,
                  .value = Message::verbatim(text),
                  .step = std::move(step),
                  .edit = std::move(edit)});
}

}  // namespace warren
