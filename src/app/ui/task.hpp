#pragma once

#include <chrono>
#include <functional>
#include <future>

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

}  // namespace warren
