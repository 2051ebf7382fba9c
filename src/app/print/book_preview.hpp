#pragma once

#include <chrono>
#include <memory>

#include "drawing/painter.hpp"
#include "ui/jobs.hpp"
#include "warren/formats/maze_book.hpp"
#include "warren/paper/render.hpp"

namespace warren {

/// A book that is made on another thread while the player goes on choosing, and a page of it.
class BookPreview {
public:
    /// Drops the book that was being made. The one before shows until this one has arrived.
    void begin(BookPlan plan, Typeface& typeface);
    void stop() { task_.reset(); }
    bool is_busy() const { return task_ != nullptr; }

    /// Waits that long at most. Returns whether the book arrived, which then shows its first page.
    bool collect(std::chrono::milliseconds patience);

    const BookResult& book() const { return book_; }
    int page_count() const { return book_ ? static_cast<int>(book_->pages.size()) : 0; }
    /// From 1.
    int page() const { return page_ + 1; }
    void turn(int by);

    /// The area has the shape of the paper.
    void draw(Painter& painter, Rect area);

private:
    BookResult book_;
    int page_ = 0;
    RenderedPixels picture_;
    int pictured_height_ = 0;  ///< 0 if the picture is out of date.
    std::shared_ptr<BookResult> coming_;
    std::unique_ptr<Task> task_;
};

}  // namespace warren
