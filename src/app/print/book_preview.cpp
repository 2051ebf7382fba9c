#include "print/book_preview.hpp"

#include <algorithm>
#include <utility>

#include "ui/layout.hpp"

namespace warren {

void BookPreview::begin(BookPlan plan, Typeface& typeface) {
    stop();
    coming_ = std::make_shared<BookResult>();
    task_ = std::make_unique<Task>(
        [book = coming_, plan = std::move(plan), &typeface](Progress& progress) {
            *book = make_maze_book(plan, typeface, progress);
        });
}

bool BookPreview::collect(std::chrono::milliseconds patience) {
    const Task::State state = task_ ? task_->state(patience) : Task::State::running;
    if (state == Task::State::running) return false;
    stop();
    book_ = state == Task::State::done ? std::move(*coming_) : fail("memory.short"_text);
    // Another page might now be one of answers, which the player has not asked to see.
    page_ = 0;
    pictured_height_ = 0;
    return true;
}

void BookPreview::turn(int by) {
    page_ = cycled(page_, by, page_count());
    pictured_height_ = 0;
}

void BookPreview::draw(Painter& painter, Rect area) {
    if (page_count() == 0 || !painter.touches(area)) return;
    const Rect pixels = painter.viewport().to_pixels(area);
    if (std::exchange(pictured_height_, pixels.height) != pixels.height) {
        const PaperDrawing& page = book_->pages[page_];
        picture_ =
            to_pixels(page, std::min(pixels.width / page.size.x, pixels.height / page.size.y));
    }
    const Rect place = Rect::around(pixels.centre(), picture_.size);
    const PixelView target = painter.canvas().pixels_for(place);
    const Rect shown = place.overlap(painter.canvas().clip()).overlap(target.bounds());
    if (shown.empty()) return;
    for (int y = shown.y; y < shown.bottom(); ++y) {
        const std::size_t first = picture_.size.index_of(Point{shown.x, y} - place.corner());
        std::copy_n(picture_.colours.data() + first, shown.width, target.row(y) + shown.x);
    }
}

}  // namespace warren
