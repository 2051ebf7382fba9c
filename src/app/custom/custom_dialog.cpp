#include "custom/custom_dialog.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "ui/typed_number.hpp"
#include "warren/rules/games.hpp"
#include "watch/watching.hpp"

namespace warren {
namespace {

constexpr int largest_previewed_side = 101;
constexpr Size preview_sample{41, 25};

}  // namespace

int stepped_side(int side, int by) {
    const int from = by > 0 ? side : side - 1;
    const int stride = from < 51 ? 2 : from < 201 ? 10 : from < 1001 ? 100 : 1000;
    const int below = (from - 1) / stride * stride + 1;
    return std::clamp(by > 0 ? below + stride : below, min_generated_side, max_side);
}

Result<Setup> CustomForm::setup() const {
    const auto across = typed_in_range("custom.width"_text, width, min_generated_side, max_side);
    const auto down = typed_in_range("custom.height"_text, height, min_generated_side, max_side);
    const auto share = typed_loops(loops);
    const auto number = typed_seed(seed);
    for (const auto* value : {&across, &down, &share}) {
        if (!*value) return value->failure();
    }
    if (!number) return number.failure();
    Setup made{.mode = cat ? first_game_with(&MapParts::cat) : Mode::maze,
               .seed = *number,
               .board = Recipe{Size{*across, *down}, *share},
               .algorithm = algorithm};
    if (const Status sound = check_setup(made); !sound) return sound.failure();
    return made;
}

CustomDialog::CustomDialog(Ui& owner, const Setup& playing, GameStarter& starter, Exits exits)
    : CustomPage(owner, starter, std::move(exits)), view_(owner.painter()) {
    if (const auto plan = playing.blueprint()) {
        form_ = {std::to_string(plan->size.width),
                 std::to_string(plan->size.height),
                 std::to_string(plan->seed),
                 std::to_string(plan->loops_percent),
                 plan->algorithm,
                 rules_of(playing.mode).parts.cat};
    } else {
        const Setup fresh = starter.fresh_setup(Mode::maze);
        form_.algorithm = fresh.algorithm;
        form_.seed = std::to_string(fresh.seed);
    }
    settle();
}

void CustomDialog::settle() {
    setup_ = form_.setup();
    if (!setup_) return;
    Blueprint wanted = *setup_->blueprint();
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

void CustomDialog::lay_out(Layout& layout) {
    Rect room = add_frame(layout, false);
    Rect top = room.cut_top(250);
    add_fields(layout, top.cut_left(420));
    top.cut_left(24);
    add_preview(layout, top);
    room.cut_top(10);
    add_algorithms(layout, room, rules_of(Mode::maze), form_.algorithm);
    const Action watch = [this] { watch_making(ui(), *setup_->blueprint()); };
    add_foot(layout, room, form_.seed, {{"command.watch_making"_text, if_sound(watch)}});
}

void CustomDialog::add_fields(Layout& layout, Rect room) {
    const auto next_row = [&room] { return room.cut_top(51).cut_top(42); };
    const auto odd = [](std::int64_t side, int by) {
        return stepped_side(static_cast<int>(side), by);
    };
    add_number_field(layout, next_row(), "custom.width"_text, form_.width, max_side, odd);
    layout.prefer_last();
    add_number_field(layout, next_row(), "custom.height"_text, form_.height, max_side, odd);
    add_loops_field(layout, next_row(), form_.loops);
    add_seed_field(layout, next_row(), form_.seed);
    layout.stepper(next_row(), "custom.cat"_text,
                   form_.cat ? "custom.with_cat"_text : "custom.no_cat"_text,
                   [this](int) { form_.cat = !form_.cat; });
}

void CustomDialog::add_preview(Layout& layout, Rect room) {
    const Palette& palette = layout.palette();
    room.cut_bottom(4);
    if (preview_is_sample_) {
        layout.text(room.cut_bottom(22), "custom.sample"_text,
                    {13, false, Align::centre, palette.soft_ink});
    } else {
        room.cut_bottom(4);
    }
    view_.frame(layout.viewport().to_pixels(room), preview_.size());
    layout.map(view_.view(), Role::picture, "print.preview"_text, {}, [this] {
        view_.draw(preview_);
        const std::array goals{Point{preview_.width() - 2, preview_.height() - 2}};
        if (!preview_is_sample_) view_.draw_ends({1, 1}, goals);
    });
    if (form_.cat) layout.sprite({Art::cat_down}, {room.right() - 24, room.y + 24}, 40);
    if (!setup_) layout.fill(room, faded(palette.paper, 0.7));
    layout.outline(room.inset(-2), 5, 3, palette.line);
}

}  // namespace warren
