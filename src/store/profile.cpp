#include "warren/store/profile.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

#include "profile_store.hpp"

namespace warren {

struct Profile::State {
    State(FileSystem& files, std::string folder)
        : store(files, std::move(folder)), content(store.load(in_hand)) {}

    /// A newer save of a part replaces an older one that is still waiting.
    void hand_over(Unsaved parts) {
        const std::lock_guard guard(mutex);
        waiting.absorb(parts);
        requested = true;
        changed.notify_all();
    }

    void write_until_closed() {
        std::unique_lock guard(mutex);
        while (true) {
            changed.wait(guard, [this] { return requested || closing; });
            if (!requested) return;
            in_hand.absorb(waiting);
            requested = false;
            writing = true;
            guard.unlock();
            Status saved = store.save(in_hand);
            guard.lock();
            last_write = std::move(saved);
            writing = false;
            changed.notify_all();
        }
    }

    // Only the writing thread uses these, once it has started.
    ProfileStore store;
    Unsaved in_hand;

    // Only the calling thread uses these.
    ProfileContent content;

    // Shared, under the mutex.
    std::mutex mutex;
    std::condition_variable changed;
    Unsaved waiting;
    bool requested = false;
    bool writing = false;
    Status last_write;
    bool closing = false;

    std::thread writer{[this] { write_until_closed(); }};
};

Profile::Profile(FileSystem& files, std::string folder)
    : state_(std::make_unique<State>(files, std::move(folder))) {}

Profile::~Profile() {
    flush();
    {
        const std::lock_guard guard(state_->mutex);
        state_->closing = true;
    }
    state_->changed.notify_all();
    state_->writer.join();
}

const Settings& Profile::settings() const {
    return state_->content.settings;
}

void Profile::save_settings(Settings settings) {
    state_->content.settings = settings;
    state_->hand_over({.settings = std::move(settings)});
}

const std::vector<Replay>& Profile::games() const {
    return state_->content.games;
}

void Profile::save_games(std::vector<Replay> games) {
    state_->content.games = games;
    state_->hand_over({.games = std::move(games)});
}

const Records& Profile::records() const {
    return state_->content.records;
}

void Profile::save_records(Records records) {
    state_->content.records = records;
    state_->hand_over({.records = std::move(records)});
}

const std::optional<Draft>& Profile::draft() const {
    return state_->content.draft;
}

void Profile::save_draft(std::optional<Draft> draft) {
    state_->content.draft = draft;
    state_->hand_over({.draft = std::make_optional(std::move(draft))});
}

bool Profile::flush() {
    std::unique_lock guard(state_->mutex);
    if (!state_->last_write && !state_->writing) state_->requested = true;
    state_->changed.notify_all();
    state_->changed.wait(guard, [this] { return !state_->requested && !state_->writing; });
    return static_cast<bool>(state_->last_write);
}

Status Profile::last_write() const {
    const std::lock_guard guard(state_->mutex);
    return state_->last_write;
}

bool Profile::saving() const {
    const std::lock_guard guard(state_->mutex);
    return state_->requested || state_->writing;
}

std::vector<Message> Profile::take_notices() {
    return state_->store.take_notices();
}

}  // namespace warren
