#include "ui/jobs.hpp"

#include <new>

#include "ui/question.hpp"

namespace warren {
namespace {

void conclude(Ui& ui, const Message& title, Task::State state, const Action& done) {
    if (state == Task::State::done) done();
    if (state == Task::State::out_of_memory) report(ui, title, "memory.short"_text);
}

class ProgressDialog final : public Screen {
public:
    ProgressDialog(Ui& owner, Message title, std::unique_ptr<Task> task, Action done)
        : Screen(owner), title_(std::move(title)), task_(std::move(task)), done_(std::move(done)) {}

    void lay_out(Layout& layout) override {
        Rect room = add_dialog(layout, title_, {440, 40 + button_height});
        layout.bar(room.cut_top(14), task_->fraction(), layout.palette().accent);
        layout.button(room.cut_bottom(button_height).cut_right(160), "page.cancel"_text,
                      [this] { back(); });
    }

    void advance() override {
        ui().redraw();
        const Task::State state = task_->state();
        if (state == Task::State::running || !done_) return;
        ui().later([this, state, done = std::exchange(done_, {})] {
            ui().close(*this);
            conclude(ui(), title_, state, done);
        });
    }

    /// Stays open until the work has stopped, so that the window never waits for it. Work that
    /// ends before it notices, such as a file already written, counts as done.
    void back() override { task_->cancel(); }

    bool is_dialog() const override { return true; }
    std::optional<Millis> next_tick() const override { return ui().now() + 50; }

private:
    Message title_;
    std::unique_ptr<Task> task_;
    Action done_;
};

}  // namespace

Task::Task(std::function<void(Progress&)> work)
    : end_(std::async(std::launch::async, [this, work = std::move(work)] {
          try {
              work(progress_);
              return State::done;
          } catch (const Cancelled&) {
              return State::cancelled;
          } catch (const std::bad_alloc&) {
              return State::out_of_memory;
          }
      })) {}

Task::State Task::state(std::chrono::milliseconds patience) const {
    return end_.wait_for(patience) == std::future_status::ready ? end_.get() : State::running;
}

void run_task(Ui& ui, const Message& title, std::function<void(Progress&)> work, Action done) {
    auto task = std::make_unique<Task>(std::move(work));
    const Task::State state = task->state(ui.patience());
    if (state == Task::State::running) {
        ui.open<ProgressDialog>(title, std::move(task), std::move(done));
    } else {
        conclude(ui, title, state, done);
    }
}

}  // namespace warren
