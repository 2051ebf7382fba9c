#include "studio/custom_dialog.hpp"

#include <array>
#include <limits>
#include <tuple>

#include "play/captions.hpp"
#include "play/starting.hpp"
#include "shell/page.hpp"
#include "shell/typed_number.hpp"
#include "studio/lessons.hpp"
#include "studio/watching.hpp"
#include "warren/rules/games.hpp"

namespace warren {
namespace {

constexpr int largest_previewed_side = 101;
constexpr Size preview_sample{41, 25};

Blueprint blueprint_of_custom(const Setup& setup) {
    return {*setup.size(), setup.algorithm, setup.loops_percent, setup.seed};
}

std::int64_t number_or_zero(const std::string& text, std::uint64_t most) {
    return static_cast<std::int64_t>(std::min(typed_number(text).value_or(0), most));
}

}  // namespace

CustomDialog::CustomDialog(Stage& owner) : Screen(owner), view_(owner.painter()) {
    const Setup& playing = owner.session().game().setup();
    if (playing.size && !playing.map) {
        form_ = {std::to_string(playing.size->width),
                 std::to_string(playing.size->height),
                 std::to_string(playing.seed),
                 std::to_string(playing.loops_percent),
                 playing.algorithm,
                 playing.mode == chase_mode};
    } else {
        form_.algorithm = owner.settings().algorithm;
        reseed();
    }
    settle();
}

void CustomDialog::reseed() {
    form_.seed = std::to_string(stage().host().random_seed());
}

void CustomDialog::settle() {
    setup_ = form_.setup();
    if (!setup_) return;
    Blueprint wanted = blueprint_of_custom(*setup_);
    Size& size = wanted.size;
    preview_is_sample_ = std::max(size.width, size.height) > largest_previewed_side;
    if (preview_is_sample_) {
        size = {std::min(size.width, preview_sample.width),
                std::min(size.height, preview_sample.height)};
    }
    const auto parts = [](const Blueprint& b) {
        return std::tie(b.size, b.algorithm, b.loops_percent, b.seed);
    };
    if (parts(wanted) == parts(previewed_)) return;
    previewed_ = wanted;
    preview_ = generate(wanted);
}

void CustomDialog::draw() {
    Painter& painter = stage().painter();
    Rect room = draw_dialog(painter, "command.custom"_text, {820, 490});
    Rect top = room.cut_top(250);
    draw_fields(top.cut_left(420));
    top.cut_left(24);
    draw_preview(top);
    room.cut_top(10);
    draw_algorithms(room.cut_top(92));
    painter.text(room.cut_top(30), character_of(form_.algorithm), {.align = Align::centre});
    draw_buttons(room.cut_bottom(button_height));
    if (setup_) return;
    const Rect box = room.inset(0, 12);
    painter.outline(box, 10, 2, painter.palette().warning);
    painter.text(box.inset(12, 0), setup_.error(),
                 {15, true, Align::centre, painter.palette().warning});
}

void CustomDialog::draw_fields(Rect room) {
    const auto next_row = [&room] { return room.cut_top(51).cut_top(42); };
    const auto field = [&](TextId label, std::string& text, std::int64_t most, auto stepped) {
        controls().field(
            next_row(), label, text, [&text](std::string typed) { text = std::move(typed); },
            [&text, most, stepped](int by) {
                const std::int64_t next = stepped(number_or_zero(text, most), by);
                text = std::to_string(std::clamp<std::int64_t>(next, 0, most));
            });
    };
    const auto odd = [](std::int64_t side, int by) {
        return stepped_side(static_cast<int>(side), by);
    };
    field("custom.width"_text, form_.width, max_side, odd);
    controls().prefer_last();
    field("custom.height"_text, form_.height, max_side, odd);
    field("custom.loops"_text, form_.loops, 100,
          [](std::int64_t share, int by) { return share + std::int64_t{5} * by; });
    field("custom.seed"_text, form_.seed, std::numeric_limits<std::uint32_t>::max(), std::plus());
    controls().stepper(next_row(), "custom.cat"_text,
                       form_.cat ? "custom.with_cat"_text : "custom.no_cat"_text,
                       [this](int) { form_.cat = !form_.cat; });
}

void CustomDialog::draw_algorithms(Rect room) {
    constexpr int columns = 5;
    for (int index = 0; index < std::ssize(algorithm_names); ++index) {
        const auto algorithm = static_cast<Algorithm>(index);
        const Rect row{room.x, room.y + index / columns * 47, room.width, 38};
        controls().button(
            row.column(index % columns, columns, 9), caption_of(algorithm),
            [this, algorithm] { form_.algorithm = algorithm; },
            algorithm == form_.algorithm ? Emphasis::selected : Emphasis::plain);
    }
}

void CustomDialog::draw_preview(Rect room) {
    Painter& painter = stage().painter();
    const Palette& palette = painter.palette();
    room.cut_bottom(4);
    if (preview_is_sample_) {
        painter.text(room.cut_bottom(22), "custom.sample"_text,
                     {13, false, Align::centre, palette.soft_ink});
    } else {
        room.cut_bottom(4);
    }
    view_.frame(painter.viewport().to_pixels(room), preview_.size());
    {
        const Clip clip(painter.canvas(), view_.view());
        view_.draw(preview_);
        const std::array goals{Point{preview_.width() - 2, preview_.height() - 2}};
        if (!preview_is_sample_) view_.draw_ends({1, 1}, goals);
        if (form_.cat) painter.sprite({Art::cat_down}, {room.right() - 24, room.y + 24}, 40);
        if (!setup_) painter.fill(room, faded(palette.paper, 0.7));
    }
    painter.outline(room.inset(-2), 5, 3, palette.line);
}

void CustomDialog::draw_buttons(Rect row) {
    // Play stays the default of Enter even while the form is wrong, and then only complains.
    const auto if_sound = [this](auto use) {
        return [this, use] { setup_ ? use(*setup_) : stage().sound(Effect::bump); };
    };
    const auto start = [this](Setup setup) {
        setup.difficulty =
            rules_of(setup.mode).timed ? stage().settings().difficulty : Difficulty::normal;
        play(stage(), {setup});
    };
    const auto watch = [this](const Setup& setup) {
        watch_making(stage(), blueprint_of_custom(setup));
    };
    draw_choices(controls(), row,
                 {{"custom.play"_text, if_sound(start)},
                  {"command.watch_making"_text, if_sound(watch)},
                  {"custom.reseed"_text, [this] { reseed(); }},
                  {"page.cancel"_text, [this] { back(); }}});
}

}  // namespace warren
