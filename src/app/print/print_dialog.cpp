#include "print/print_dialog.hpp"

#include "play/captions.hpp"
#include "print/page_preview.hpp"
#include "print/worksheet.hpp"
#include "ui/jobs.hpp"
#include "ui/page.hpp"
#include "ui/question.hpp"
#include "ui/typed_number.hpp"
#include "watch/watching.hpp"

namespace warren {
namespace {

/// A printer with the job begun; null if the player has cancelled.
Result<std::shared_ptr<Printer>> started_printer(Host& host, const Booklet& booklet) {
    auto printer = host.ask_printer();
    if (!printer || !*printer) return printer;
    const Status fits = check_fits(booklet.first->map().grid.size(), (*printer)->paper());
    if (!fits) return fits.failure();
    const Message name("print.job"_text, board_caption(*booklet.first));
    const Result<bool> started = (*printer)->start(name.in(booklet.language));
    if (!started) return started.failure();
    return *started ? *printer : nullptr;
}

}  // namespace

PrintDialog::PrintDialog(Ui& owner, Host& host, Session& session)
    : Screen(owner),
      host_(host),
      session_(session),
      booklet_{.first = session.game().clone(), .language = owner.painter().appearance().language} {
}

Result<int> PrintDialog::typed_count() const {
    return typed_in_range("print.mazes"_text, count_, 1, max_printed_mazes);
}

void PrintDialog::count_answer_as_hint() {
    if (!std::exchange(showed_own_answer_, true)) session_.count_hint();
}

void PrintDialog::note_answers_shown() {
    for (const auto& map : std::exchange(*booklet_.answered, {})) session_.note_help_on(map->grid);
}

void PrintDialog::settle() {
    if (const Result<int> count = typed_count()) booklet_.mazes = *count;
    shown_page_ = std::min(shown_page_, booklet_.pages() - 1);
    const std::pair wanted(shown_page_, booklet_.mazes);
    if (std::exchange(previewed_, wanted) == wanted) return;
    preview_ = PrintedPage();
    run_job(
        ui(), "job.making"_text,
        [booklet = booklet_, index = shown_page_](Progress& progress) {
            return booklet.page(index, preview_paper, progress);
        },
        [this](Result<PrintedPage> page) {
            preview_ = std::move(page);
            if (preview_ && shown_page_ == booklet_.mazes) count_answer_as_hint();
            note_answers_shown();
            ui().redraw();
        });
}

void PrintDialog::lay_out(Layout& layout) {
    constexpr int height = 490;
    Rect room = add_dialog(layout, "command.print"_text, {780, height});
    add_sheet(layout,
              room.cut_right(height * preview_paper.dots.width / preview_paper.dots.height));
    room.cut_right(30);
    add_options(layout, room);
    add_choices(layout, room.cut_bottom(button_height),
                {{"print.go"_text, [this] { print(); }}, {"page.cancel"_text, [this] { back(); }}});
}

void PrintDialog::add_options(Layout& layout, Rect room) {
    const Palette& palette = layout.palette();
    const auto next_row = [&room] { return room.cut_top(52).cut_top(42); };
    const TextStyle aside{.size = 14, .colour = palette.soft_ink};
    if (booklet_.first->blueprint()) {
        layout.field(
            next_row(), "print.mazes"_text, count_,
            [this](std::string typed) { count_ = std::move(typed); },
            [this](int by) {
                count_ = std::to_string(std::clamp(booklet_.mazes + by, 1, max_printed_mazes));
            });
        layout.prefer_last();
        typed_count()
            ? layout.paragraph(room.cut_top(56), {"print.series"_text, max_printed_mazes}, aside)
            : layout.paragraph(room.cut_top(56), typed_count().error(),
                               {14, true, Align::left, palette.warning});
    } else {
        layout.paragraph(room.cut_top(56), "print.one_map"_text, aside);
    }
    layout.stepper(next_row(), "print.answers"_text,
                   booklet_.answers ? "print.with_answers"_text : "print.no_answers"_text,
                   [this](int) { booklet_.answers = !booklet_.answers; });
    layout.paragraph(room.cut_top(56), "print.answers_last"_text, aside);
    const int pages = booklet_.pages();
    layout.stepper(next_row(), "print.preview"_text, {"print.page"_text, shown_page_ + 1, pages},
                   [this, pages](int by) { shown_page_ = cycled(shown_page_, by, pages); });
    layout.paragraph(room.cut_top(56), "print.paper"_text, aside);
}

void PrintDialog::add_sheet(Layout& layout, Rect area) {
    layout.fill(area.inset(-2), rgb(0xFFFFFF));
    layout.outline(area.inset(-2), 0, 1, layout.palette().soft_ink);
    if (preview_)
        return layout.decoration(area, [this](Painter& painter, Rect place) {
            draw_page_preview(painter, place, *preview_);
        });
    layout.paragraph(area.inset(28, 150), preview_.error(),
                     {16, true, Align::centre, rgb(0xB3261E)});
}

void PrintDialog::print() {
    if (!typed_count()) return ui().sound(Effect::bump);
    // The job starts on this thread, because a driver may show a dialog of its own.
    const auto printer = started_printer(host_, booklet_);
    if (!printer) return report(ui(), "print.cannot"_text, printer.error());
    if (!*printer) return;
    run_job(
        ui(), "print.printing"_text,
        [booklet = booklet_, to = *printer](Progress& progress) {
            return print_booklet(booklet, *to, progress);
        },
        [this](const Status& printed) {
            if (!printed) return report(ui(), "print.cannot"_text, printed.error());
            if (booklet_.answers) count_answer_as_hint();
            note_answers_shown();
            ui().tell({"print.sent"_text, booklet_.pages()});
            ui().close(*this);
        });
}

}  // namespace warren
