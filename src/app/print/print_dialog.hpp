#pragma once

#include <memory>
#include <optional>
#include <span>

#include "print/book_form.hpp"
#include "print/book_preview.hpp"
#include "session/session.hpp"
#include "ui/ui.hpp"
#include "warren/app/printer.hpp"

namespace warren {

/// Asks what book to make, shows its pages, and hands them to the printer or saves them as a PDF.
class PrintDialog final : public Screen {
public:
    PrintDialog(Ui& owner, Host& host, Session& session);

    void lay_out(Layout& layout) override;
    bool shows_game_map() const override { return true; }
    bool is_dialog() const override { return true; }
    void settle() override;
    std::optional<Millis> next_tick() const override;

private:
    void add_presets(Layout& layout, Rect row);
    void add_remark(Layout& layout, Rect area);
    void add_maze_options(Layout& layout, Rect& room);
    void add_page_options(Layout& layout, Rect& room);
    void add_sheet(Layout& layout, Rect room);

    Typeface& typeface() const;
    Result<BookPlan> plan() const;
    /// Stops the preview, since only one thread may use the typeface.
    std::optional<BookPlan> plan_for_job();
    /// For the answers on that page, or else all.
    void count_as_help(const MazeBook& book, std::optional<int> page = {});
    void print();
    void send(const std::shared_ptr<const MazeBook>& book, const std::shared_ptr<Printer>& printer);
    void save();

    Host& host_;
    Session& session_;
    std::uint32_t seed_;
    BookForm form_;
    std::optional<BookForm> previewed_;
    BookPreview preview_;
    bool showed_own_answer_ = false;
};

/// Sends every page to a printer that has started, and finishes the job.
Status print_pages(std::span<const PaperDrawing> pages, Printer& printer, Progress& progress);

}  // namespace warren
