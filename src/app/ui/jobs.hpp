#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <memory>
#include <optional>
#include <type_traits>

#include "ui/controls.hpp"
#include "warren/base/progress.hpp"

namespace warren {

/// Work on a thread of its own. Destroying it cancels the work and waits for the thread.
class Task {
public:
    enum class State { running, done, cancelled, out_of_memory };

    explicit Task(std::function<void(Progress&)> work);
    ~Task() { cancel(); }

    /// Waits that long at most for the work to end.
    State state(std::chrono::milliseconds patience = {}) const;

    double fraction() const { return progress_.fraction(); }
    void cancel() { progress_.cancel(); }

private:
    Progress progress_;
    std::shared_future<State> end_;
};

void run_task(Ui& ui, const Message& title, std::function<void(Progress&)> work, Action done);

/// Runs `work(Progress&)` on another thread and gives its result to `done` on this one. Quick work
/// is over when this returns; slow work gets a dialog with progress and Cancel. Work that was
/// cancelled never reaches `done`. The work must own what it reads.
template <typename Work, typename Done>
void run_job(Ui& ui, const Message& title, Work work, Done done) {
    auto result = std::make_shared<std::optional<std::invoke_result_t<Work&, Progress&>>>();
    run_task(
        ui, title,
        [result, work = std::move(work)](Progress& progress) { result->emplace(work(progress)); },
        [result, done = std::move(done)] { done(std::move(**result)); });
}

}  // namespace warren
