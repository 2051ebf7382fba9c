#include "print/print_dialog.hpp"

#include "ui/jobs.hpp"
#include "ui/question.hpp"

namespace warren {

PrintDialog::PrintDialog(Ui& owner, Host& host, Session& session)
    : Screen(owner),
      host_(host),
      session_(session),
      seed_(host.random_seed()),
      form_(session.game(), host.usual_paper()) {}

Result<BookPlan> PrintDialog::plan() const {
    return form_.plan(session_.game(), seed_, ui().painter().appearance().language);
}

Typeface& PrintDialog::typeface() const {
    return host_.typeface(ui().painter().appearance().language);
}

void PrintDialog::settle() {
    // A small book is waited for, so that its preview does not flicker.
    std::chrono::milliseconds patience{};
    if (previewed_ != form_) {
        previewed_ = form_;
        patience = ui().patience() / 3;
        if (Result<BookPlan> wanted = plan()) preview_.begin(std::move(*wanted), typeface());
    }
    if (preview_.collect(patience)) ui().redraw();
}

std::optional<Millis> PrintDialog::next_tick() const {
    return preview_.is_busy() ? std::optional(ui().now() + 50) : std::nullopt;
}

std::optional<BookPlan> PrintDialog::plan_for_job() {
    Result<BookPlan> wanted = plan();
    if (!wanted) {
        ui().sound(Effect::bump);
        return std::nullopt;
    }
    if (preview_.is_busy()) previewed_.reset();
    preview_.stop();
    return std::move(*wanted);
}

void PrintDialog::count_as_help(const MazeBook& book, std::optional<int> page) {
    for (const auto& [entry, game] : book.mazes) {
        if (entry.answer_page == 0 || entry.answer_page != page.value_or(entry.answer_page))
            continue;
        if (!form_.levels && entry.index == 0) {
            if (!std::exchange(showed_own_answer_, true)) session_.count_hint();
        } else if (game->setup().level() > 0) {
            session_.note_help_on(*game);
        }
    }
}

void PrintDialog::print() {
    std::optional<BookPlan> wanted = plan_for_job();
    if (!wanted) return;
    const Result<std::shared_ptr<Printer>> printer = host_.ask_printer(form_.paper);
    if (!printer) return report(ui(), "print.cannot"_text, printer.error());
    if (!*printer) return;
    wanted->options.paper = (*printer)->paper();
    run_job(
        ui(), "print.making"_text,
        [wanted, &letters = typeface()](Progress& progress) {
            return make_maze_book(*wanted, letters, progress);
        },
        [this, to = *printer](BookResult book) {
            if (!book) return report(ui(), "print.cannot"_text, book.error().message);
            send(std::make_shared<const MazeBook>(std::move(*book)), to);
        });
}

void PrintDialog::send(const std::shared_ptr<const MazeBook>& book,
                       const std::shared_ptr<Printer>& printer) {
    const Message title =
        form_.title.empty() ? "print.untitled"_text : Message::verbatim(form_.title);
    // The job starts on this thread, because a driver may show a dialog of its own.
    const Result<bool> started =
        printer->start(Message("print.job"_text, title).in(ui().painter().appearance().language));
    if (!started) return report(ui(), "print.cannot"_text, started.error());
    if (!*started) return;
    // Pages may come out even if the job is then cancelled.
    count_as_help(*book);
    run_job(
        ui(), "print.printing"_text,
        [book, printer](Progress& progress) {
            return print_pages(book->pages, *printer, progress);
        },
        [this, pages = book->pages.size()](const Status& printed) {
            if (!printed) return report(ui(), "print.cannot"_text, printed.error());
            ui().tell({"print.sent"_text, pages});
            ui().close(*this);
        });
}

void PrintDialog::save() {
    if (!preview_.is_busy() && !preview_.book()) return ui().sound(Effect::bump);
    const std::optional<BookPlan> wanted = plan_for_job();
    if (!wanted) return;
    const std::string name = Message("print.untitled"_text).in(wanted->options.language);
    const auto path =
        chosen_path(ui(), "save.failed"_text,
                    host_.ask_file_to_save({file_type(ui(), "type.pdf"_text, "*.pdf")}, name));
    if (!path) return;
    run_job(
        ui(), "job.saving"_text,
        [wanted, path, &files = host_.files(), &letters = typeface()](Progress& progress) {
            return save_maze_book(files, *path, *wanted, letters, progress);
        },
        [this, path](const BookResult& book) {
            if (!book) return report(ui(), "save.failed"_text, book.error().message);
            count_as_help(*book);
            ui().tell({"save.done"_text, file_name(*path)});
            ui().close(*this);
        });
}

Status print_pages(std::span<const PaperDrawing> pages, Printer& printer, Progress& progress) {
    for (int index = 0; index < std::ssize(pages); ++index) {
        progress.report(index, static_cast<double>(pages.size()));
        if (Status printed = printer.print(pages[index]); !printed) return printed;
    }
    progress.report(1, 1);
    return printer.finish();
}

}  // namespace warren
