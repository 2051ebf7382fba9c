#include "editor/editor_screen.hpp"

#include <algorithm>
#include <utility>

#include "editor/edits.hpp"
#include "editor/map_reviewer.hpp"
#include "play/captions.hpp"
#include "ui/jobs.hpp"
#include "ui/page.hpp"
#include "ui/typed_number.hpp"

namespace warren {
namespace {

constexpr int form_width = 480;
constexpr int form_row_pitch = 46;

/// A whole number as it is being typed. Where 0 is allowed, an empty field means 0.
struct TypedNumber {
    TextId label;
    int least;
    int most;
    std::string text;

    Result<int> value() const {
        return typed_in_range(label, text.empty() ? "0" : text, least, most);
    }

    void set(int number) { text = std::to_string(std::clamp(number, least, most)); }
};

/// A dialog of labelled rows.
class MapForm : public Screen {
public:
    using Screen::Screen;
    bool is_dialog() const override { return true; }

protected:
    virtual void changed() {}

    static Rect next_row(Rect& room) { return room.cut_top(form_row_pitch).cut_top(38); }

    void stepper_row(Layout& layout, Rect& room, TextId label, const Message& value,
                     const Step& step) {
        layout.stepper(next_row(room), label, value, [this, step](int by) {
            step(by);
            changed();
        });
    }

    void game_row(Layout& layout, Rect& room, Mode& mode) {
        stepper_row(
            layout, room, "editor.game"_text, rules_of(mode).title,
            [&mode, &modes = map_modes()](int by) {
                mode =
                    modes[cycled(std::ranges::find(modes, mode) - modes.begin(), by, modes.size())];
            });
    }

    void number_row(Layout& layout, Rect& room, TypedNumber& number, int stride = 1) {
        layout.field(
            next_row(room), number.label, number.text,
            [this, &number](std::string text) {
                number.text = std::move(text);
                changed();
            },
            [this, &number, stride](int by) {
                const Result<int> value = number.value();
                number.set(value ? *value + by * stride : number.least);
                changed();
            });
    }

    void add_problem(Layout& layout, Rect area, const Message& problem) {
        layout.paragraph(area, problem, {.size = 15, .colour = layout.palette().warning},
                         Role::alert);
    }

    void add_buttons(Layout& layout, Rect& room, TextId label, Action accept) {
        add_choices(layout, room.cut_bottom(button_height),
                    {{label, std::move(accept)}, {"page.cancel"_text, [this] { back(); }}});
        room.cut_bottom(10);
    }
};

Result<Size> typed_size(const TypedNumber& width, const TypedNumber& height) {
    if (!width.value()) return width.value().failure();
    if (!height.value()) return height.value().failure();
    return Size{*width.value(), *height.value()};
}

class NewMapForm final : public MapForm {
public:
    NewMapForm(Ui& owner, std::uint32_t seed, std::function<void(const Map&)> use)
        : MapForm(owner), seed_(seed), use_(std::move(use)) {}

    void lay_out(Layout& layout) override {
        Rect room = add_dialog(layout, "command.new_map"_text,
                               {form_width, 5 * form_row_pitch + 54 + button_height});
        game_row(layout, room, mode_);
        stepper_row(layout, room, "editor.start_from"_text,
                    generated() ? caption_of(algorithm()) : "editor.empty_field"_text,
                    [this](int by) { source_ = cycled(source_, by, algorithm_names.size() + 1); });
        for (TypedNumber* const side : {&width_, &height_}) {
            const bool odd = side->value() && *side->value() % 2 == 1;
            number_row(layout, room, *side, generated() && odd ? 2 : 1);
        }
        if (generated()) {
            number_row(layout, room, loops_, 10);
        } else {
            layout.stepper(next_row(room), loops_.label, Message::verbatim("–"), {});
        }
        const Result<Blueprint> plan = blueprint();
        add_buttons(layout, room, "editor.create"_text,
                    plan ? [this, plan] { create(*plan); } : Action());
        if (!plan) add_problem(layout, room, plan.error());
    }

private:
    bool generated() const { return source_ > 0; }
    Algorithm algorithm() const { return static_cast<Algorithm>(source_ - 1); }

    Result<Blueprint> blueprint() const {
        const Result<Size> size = typed_size(width_, height_);
        if (!size) return size.failure();
        if (!generated()) return Blueprint{*size};
        if (const Status odd = check_generated_size(*size); !odd) return odd.failure();
        if (!loops_.value()) return loops_.value().failure();
        return Blueprint{*size, algorithm(), *loops_.value()};
    }

    void create(Blueprint plan) {
        plan.seed = seed_;
        ui().close(*this);
        run_job(
            ui(), "command.new_map"_text,
            [plan, mode = mode_, empty = !generated()](Progress& progress) {
                return furnished_map(empty ? walled_room(plan.size) : generate(plan, progress),
                                     mode);
            },
            use_);
    }

    std::uint32_t seed_;
    std::function<void(const Map&)> use_;
    Mode mode_ = Mode::maze;
    int source_ = 0;  ///< The empty field, and then the algorithms.
    TypedNumber width_{"editor.width"_text, min_generated_side, max_edited_side, "21"};
    TypedNumber height_{"editor.height"_text, min_generated_side, max_edited_side, "15"};
    TypedNumber loops_{"custom.loops"_text, 0, 100, "0"};
};

/// The next faster or slower pace that the rules allow; the same one at either end.
Pace next_pace(Pace from, int by) {
    const auto lead = [by](Pace a, Pace b) { return by * (a.moves * b.beats - b.moves * a.beats); };
    std::optional<Pace> best;
    for (int beats = 1; beats <= max_pace_beats; ++beats) {
        for (int moves = 1; moves <= beats; ++moves) {
            const Pace pace{moves, beats};
            if (lead(pace, from) > 0 && (!best || lead(pace, *best) < 0)) best = pace;
        }
    }
    return best.value_or(from);
}

class MapSettingsForm final : public MapForm {
public:
    MapSettingsForm(Ui& owner, MapDocument& document, MapReviewer& reviewer)
        : MapForm(owner), document_(document), reviewer_(reviewer) {
        const Map& map = document.map();
        chosen_ = {.title = map.title,
                   .mode = map.mode,
                   .pace = map.pace,
                   .heading = map.heading,
                   .hug_walls = map.hug_walls};
        width_.text = std::to_string(map.grid.width());
        height_.text = std::to_string(map.grid.height());
        limit_.set(map.limit.value_or(0));
        quota_.set(map.quota);
        cap_.set(map.fastest_beat_ms);
    }

    void lay_out(Layout& layout) override {
        Rect room = add_dialog(layout, "editor.settings"_text,
                               {form_width, 8 * form_row_pitch + 60 + button_height});
        layout.field(next_row(room), "editor.title"_text, chosen_.title, [this](std::string text) {
            chosen_.title = std::move(text);
            changed();
        });
        layout.prefer_last();
        game_row(layout, room, chosen_.mode);
        number_row(layout, room, width_);
        number_row(layout, room, height_);
        const MapParts& parts = rules_of(chosen_.mode).parts;
        if (parts.limit) rabbit_rows(layout, room);
        if (parts.heading) snake_rows(layout, room);
        add_buttons(layout, room, "page.ok"_text, status_ ? [this] { accept(); } : Action());
        if (!status_) return add_problem(layout, room, status_.error());
        add_verdict(layout, room, reviewer_.shown());
    }

    void advance() override { settle(); }

    void settle() override {
        if (reviewer_.follow(document_.snapshot(), document_.midgame(), ui().now())) {
            ui().redraw();
        }
    }

    std::optional<Millis> next_tick() const override { return reviewer_.next_tick(ui().now()); }

    void back() override {
        document_.roll_back();
        ui().close(*this);
    }

private:
    void accept() {
        document_.commit();
        ui().close(*this);
    }

    void rabbit_rows(Layout& layout, Rect& room) {
        const bool chase = rules_of(chosen_.mode).parts.cat;
        limit_.label = chase ? "editor.beat_limit"_text : "editor.step_limit"_text;
        number_row(layout, room, limit_);
        if (!chase) return;
        stepper_row(layout, room, "editor.pace"_text,
                    {"editor.pace_value"_text, chosen_.pace.moves, chosen_.pace.beats},
                    [this](int by) { chosen_.pace = next_pace(chosen_.pace, by); });
    }

    void snake_rows(Layout& layout, Rect& room) {
        constexpr std::array headings{"keys.up"_text, "keys.left"_text, "keys.down"_text,
                                      "keys.right"_text};
        const int heading = static_cast<int>(chosen_.heading.value_or(Direction::right));
        stepper_row(
            layout, room, "editor.heading"_text, headings[heading], [this, heading](int by) {
                chosen_.heading = all_directions[cycled(heading, -by, all_directions.size())];
            });
        number_row(layout, room, cap_, 10);
        if (!rules_of(chosen_.mode).parts.hug_walls) return;
        stepper_row(layout, room, "editor.hug_walls"_text,
                    chosen_.hug_walls ? "editor.yes"_text : "editor.no"_text,
                    [this](int) { chosen_.hug_walls = !chosen_.hug_walls; });
        if (rules_of(chosen_.mode).parts.quota) number_row(layout, room, quota_);
    }

    /// Always from the map as it was, so stepping past a game without cats loses no cat.
    void changed() override {
        document_.roll_back();
        status_ = change_game(document_, chosen_.mode);
        document_.change_details([this](Map& map) { apply_choices(map); });
        const Size size{read(width_), read(height_)};
        if (status_) status_ = resize_map(document_, size);
    }

    void apply_choices(Map& map) {
        const Mode mode = chosen_.mode;
        map.title = chosen_.title;
        if (rules_of(mode).parts.cat) map.pace = chosen_.pace;
        if (rules_of(mode).parts.quota) map.quota = read(quota_);
        if (rules_of(mode).parts.limit) {
            const int limit = read(limit_);
            map.limit = limit > 0 ? std::optional(limit) : std::nullopt;
        }
        if (rules_of(mode).parts.heading) {
            map.heading = chosen_.heading;
            map.fastest_beat_ms = read(cap_);
            map.hug_walls = chosen_.hug_walls && rules_of(mode).parts.hug_walls;
        }
    }

    /// Notes a field that holds no number in its range.
    int read(const TypedNumber& number) {
        const Result<int> value = number.value();
        if (!value && status_) status_ = value.failure();
        return value ? *value : number.least;
    }

    MapDocument& document_;
    MapReviewer& reviewer_;
    Map chosen_;
    Status status_;
    TypedNumber width_{"editor.width"_text, 1, max_edited_side};
    TypedNumber height_{"editor.height"_text, 1, max_edited_side};
    TypedNumber limit_{"editor.step_limit"_text, 0, 1'000'000'000};
    TypedNumber quota_{"editor.quota"_text, 0, 1'000'000};
    TypedNumber cap_{"editor.speed_cap"_text, 0, 10'000};
};

}  // namespace

void ask_for_new_map(Ui& ui, std::uint32_t seed, std::function<void(const Map&)> use) {
    ui.open<NewMapForm>(seed, std::move(use));
}

void open_map_settings(Ui& ui, MapDocument& document, MapReviewer& reviewer) {
    ui.open<MapSettingsForm>(document, reviewer);
}

}  // namespace warren
