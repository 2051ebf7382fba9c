#include "shell/jobs.hpp"

#include "shell/question.hpp"
#include "shell/stage.hpp"
#include "shell/task.hpp"

namespace warren {
namespace {

void conclude(Stage& stage, const Message& title, Task::State state, const Action& done) {
    if (state == Task::State::done) done();
    if (state == Task::State::out_of_memory) report(stage, title, "memory.short"_text);
}

class ProgressDialog final : public Screen {
public:
    ProgressDialog(Stage& owner, Message title, std::unique_ptr<Task> task, Action done)
        : Screen(owner), title_(std::move(title)), task_(std::move(task)), done_(std::move(done)) {}

    void draw() override {
        Painter& painter = stage().painter();
        Rect room = draw_dialog(painter, title_, {440, 40 + button_height});
        painter.bar(room.cut_top(14), task_->fraction(), painter.palette().accent);
        controls().button(room.cut_bottom(button_height).cut_right(160), "page.cancel"_text,
                          [this] { back(); });
    }

    void advance() override {
        stage().redraw();
        const Task::State state = task_->state();
        if (state == Task::State::running || !done_) return;
        stage().later([this, state, done = std::exchange(done_, {})] {
            stage().close(*this);
            conclude(stage(), title_, state, done);
        });
    }

    /// Stays open until the work has stopped, so that the window never waits for it. Work that
    /// ends before it notices, such as a file already written, counts as done.
    void back() override { task_->cancel(); }

    bool is_dialog() const override { return true; }
    std::optional<Millis> next_tick() const override { return stage().now() + 50; }

private:
    Message title_;
    std::unique_ptr<Task> task_;
    Action done_;
};

}  // namespace

void run_task(Stage& stage, const Message& title, std::function<void(Progress&)> work,
              Action done) {
    auto task = std::make_unique<Task>(std::move(work));
    const Task::State state = task->state(stage.host().patience());
    if (state == Task::State::running) {
        stage.open<ProgressDialog>(title, std::move(task), std::move(done));
    } else {
        conclude(stage, title, state, done);
    }
}

}  // namespace warren
