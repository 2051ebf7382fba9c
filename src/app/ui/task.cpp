#include "ui/task.hpp"

#include <new>

namespace warren {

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

}  // namespace warren
