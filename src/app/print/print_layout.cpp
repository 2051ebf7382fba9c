// What the print dialog shows.

#include "custom/custom_page.hpp"
#include "print/print_dialog.hpp"
#include "warren/rules/shaped/recipes.hpp"

namespace warren {
namespace {

Rect next_option_row(Rect& room) {
    return room.cut_top(47).cut_top(41);
}

Message ages_of(std::size_t preset) {
    const int from = age_presets[preset].from_age;
    if (preset + 1 == age_presets.size()) return {"print.ages_from"_text, from};
    return {"print.ages"_text, from, age_presets[preset + 1].from_age - 1};
}

Message outline_caption(const BookForm& form, const Game& playing) {
    const std::optional<CellRecipe> cells = cell_recipe_of(playing.setup());
    if (!form.levels && cells && cells->figure) return Message::verbatim(cells->title);
    return form.outline ? title_of(*form.outline) : "print.no_outline"_text;
}

Message weight_caption(LineWeight weight) {
    constexpr std::array captions{"print.fine"_text, "print.normal"_text, "print.bold"_text};
    return captions[static_cast<std::size_t>(weight)];
}

}  // namespace

void PrintDialog::lay_out(Layout& layout) {
    Rect room = add_dialog(layout, "command.print"_text, {850, 516});
    const Rect sheet = room.cut_right(330);
    room.cut_right(26);
    const Rect buttons = room.cut_bottom(button_height);
    add_presets(layout, room.cut_top(40));
    add_remark(layout, room.cut_top(48).cut_bottom(41));
    add_maze_options(layout, room);
    add_page_options(layout, room);
    add_sheet(layout, sheet);
    add_choices(layout, buttons,
                {{"print.go"_text, [this] { print(); }},
                 {"print.save"_text, [this] { save(); }},
                 {"page.cancel"_text, [this] { back(); }}});
}

void PrintDialog::add_presets(Layout& layout, Rect row) {
    constexpr int count = 1 + static_cast<int>(age_presets.size());
    const auto add = [&](int place, const Message& label, Action choose, bool chosen) {
        layout.button(row.column(place, count, 6), label, std::move(choose),
                      chosen ? Emphasis::selected : Emphasis::plain, 14);
    };
    const Action choose_game = [this] { form_.choose_game(session_.game()); };
    add(0, "print.this_maze"_text,
        check_printable(session_.game().setup()) ? choose_game : Action(), !form_.levels);
    for (int place = 1; place < count; ++place) {
        const AgePreset& preset = age_presets[place - 1];
        add(
            place, ages_of(place - 1), [this, &preset] { form_.choose(preset); },
            form_.follows(preset));
    }
}

void PrintDialog::add_remark(Layout& layout, Rect area) {
    if (const Result<BookPlan> wanted = plan(); !wanted) {
        return layout.paragraph(area, wanted.error(),
                                {14, true, Align::left, layout.palette().warning}, Role::alert);
    }
    Message remark =
        has_others_like(session_.game().setup()) ? "print.series"_text : "print.one_map"_text;
    if (const auto levels = form_.levels) {
        remark = {levels->first == levels->last ? "print.one_level"_text : "print.levels"_text,
                  levels->first, levels->last};
    } else if (const Message lost = left_off_paper(session_.game()); !lost.empty()) {
        remark = {"cli.sentences"_text, remark, lost};
    }
    layout.paragraph(area, remark, soft_text(layout, 14));
}

void PrintDialog::add_maze_options(Layout& layout, Rect& room) {
    if (form_.levels || has_others_like(session_.game().setup())) {
        add_number_field(
            layout, next_option_row(room), "print.mazes"_text, form_.count, max_book_mazes,
            [](std::int64_t count, int by) { return std::max<std::int64_t>(count + by, 1); });
        layout.prefer_last();
    } else {
        layout.stepper(next_option_row(room), "print.mazes"_text, number_text(1), {});
    }
    layout.stepper(next_option_row(room), "print.shape"_text, title_of(form_.shape),
                   [this](int by) {
                       form_.leave_game(session_.game());
                       form_.shape = cycled(form_.shape, by, shape_names.size());
                   });
    layout.stepper(next_option_row(room), "print.outline"_text,
                   outline_caption(form_, session_.game()), [this](int by) {
                       form_.leave_game(session_.game());
                       const int none = static_cast<int>(outline_names.size());
                       const int next = cycled(
                           form_.outline ? static_cast<int>(*form_.outline) : none, by, none + 1);
                       form_.outline.reset();
                       if (next != none) form_.outline = static_cast<StockOutline>(next);
                   });
}

void PrintDialog::add_page_options(Layout& layout, Rect& room) {
    layout.field(next_option_row(room), "print.title"_text, form_.title,
                 [this](std::string typed) { form_.title = std::move(typed); });
    layout.lengthen_last(max_title_characters);
    layout.stepper(
        next_option_row(room), "print.per_page"_text, number_text(form_.per_page), [this](int by) {
            const auto place =
                std::ranges::find(mazes_per_page, form_.per_page) - mazes_per_page.begin();
            form_.per_page = mazes_per_page[cycled(place, by, mazes_per_page.size())];
        });
    layout.stepper(next_option_row(room), "print.paper"_text,
                   form_.paper == PaperSize::a4 ? "print.a4"_text : "print.letter"_text,
                   [this](int by) { form_.paper = cycled(form_.paper, by, paper_names.size()); });
    layout.stepper(
        next_option_row(room), "print.weight"_text, weight_caption(form_.weight),
        [this](int by) { form_.weight = cycled(form_.weight, by, line_weight_names.size()); });
    layout.stepper(next_option_row(room), "print.answers"_text,
                   form_.answers ? "print.with_answers"_text : "print.no_answers"_text,
                   [this](int) { form_.answers = !form_.answers; });
}

void PrintDialog::add_sheet(Layout& layout, Rect room) {
    constexpr Pixel white = rgb(0xFFFFFF);
    const Step turn = [this](int by) {
        preview_.turn(by);
        count_as_help(*preview_.book(), preview_.page());
    };
    const int pages = preview_.is_busy() ? 0 : preview_.page_count();
    layout.stepper(room.cut_bottom(button_height), "print.preview"_text,
                   pages > 0 ? Message("print.page"_text, preview_.page(), pages) : Message(),
                   pages > 0 ? turn : Step());
    room.cut_bottom(10);
    const Place paper = millimetres_of(form_.paper);
    const double scale = std::min(room.width / paper.x, room.height / paper.y);
    const Rect sheet = Rect::around(
        room.centre(), {static_cast<int>(paper.x * scale), static_cast<int>(paper.y * scale)});
    layout.fill(sheet, white);
    layout.decoration(sheet, [this](Painter& painter, Rect area) { preview_.draw(painter, area); });
    if (preview_.is_busy()) {
        layout.fill(sheet, faded(white, 0.85));
        layout.text(sheet, "print.making"_text, {16, true, Align::centre, rgb(0x000000)});
    } else if (!preview_.book()) {
        layout.paragraph(sheet.inset(24, 130), preview_.book().error().message,
                         {16, true, Align::centre, rgb(0xB3261E)}, Role::alert);
    }
    layout.outline(sheet, 0, 1, layout.palette().soft_ink);
}

}  // namespace warren
