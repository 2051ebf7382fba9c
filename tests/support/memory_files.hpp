#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <mutex>
#include <string>
#include <utility>

#include "warren/base/file_system.hpp"
#include "warren/base/strings.hpp"

namespace warren::testing {

/// A disk in memory whose every operation can be made to fail. Any folder exists.
class MemoryFiles final : public FileSystem {
public:
    using Contents = std::map<std::string, std::string>;
    enum class Operation { read, write, rename, remove, make_folder, lock };

    /// Says whether an operation fails. A write that fails leaves half of its bytes.
    using Fault = std::function<bool(Operation, const std::string& path)>;

    MemoryFiles() = default;
    explicit MemoryFiles(Contents contents) : contents_(std::move(contents)) {}

    void put(const std::string& path, std::string bytes) {
        const std::lock_guard guard(mutex_);
        contents_[path] = std::move(bytes);
    }

    /// Throws if there is no such file.
    std::string get(const std::string& path) const { return contents().at(path); }

    Contents contents() const {
        const std::lock_guard guard(mutex_);
        return contents_;
    }

    /// How many operations were tried so far; exists() is not one.
    int operations() const {
        const std::lock_guard guard(mutex_);
        return operations_;
    }

    std::size_t bytes_written() const {
        const std::lock_guard guard(mutex_);
        return bytes_written_;
    }

    void fail_when(Fault fault) {
        const std::lock_guard guard(mutex_);
        fault_ = std::move(fault);
    }

    /// Fails one operation: the next for 0, the one after for 1, and so on.
    void fail_at(int index) {
        fail_when([index](Operation, const std::string&) mutable { return index-- == 0; });
    }

    /// As if the process died in that operation: nothing after it reaches the disk.
    void kill_at(int index) {
        fail_when([this, index](Operation, const std::string&) mutable {
            dead_ = index < 0;
            return index-- <= 0;
        });
    }

    void fill_disk() {
        fail_when([](Operation each, const std::string&) { return each == Operation::write; });
    }

    void mend() {
        const std::lock_guard guard(mutex_);
        fault_ = nullptr;
        dead_ = false;
    }

    bool exists(const std::string& path) override {
        const std::lock_guard guard(mutex_);
        return contents_.contains(path);
    }

    bool is_folder(const std::string& path) override {
        const std::lock_guard guard(mutex_);
        const auto inside = contents_.lower_bound(path + '/');
        return inside != contents_.end() && inside->first.starts_with(path + '/');
    }

    Result<std::vector<std::string>> files_in(const std::string& folder) override {
        const std::lock_guard guard(mutex_);
        if (fails(Operation::read, folder)) return fail("disk.denied"_text);
        std::vector<std::string> paths;
        for (const auto& [path, bytes] : contents_) {
            if (path == folder + '/' + std::string(file_name(path))) paths.push_back(path);
        }
        return paths;
    }

    /// Knows that "a/../b" and "./b" are "b", though only under that name can it be read.
    bool same_file(const std::string& first, const std::string& second) override {
        return std::filesystem::path(first).lexically_normal() ==
               std::filesystem::path(second).lexically_normal();
    }

    std::optional<FileStamp> stamp(const std::string& path) override {
        const std::lock_guard guard(mutex_);
        if (!contents_.contains(path)) return std::nullopt;
        return FileStamp{std::hash<std::string>()(contents_[path]), contents_[path].size()};
    }

    Result<std::string> read_bytes(const std::string& path, std::size_t limit) override {
        auto bytes = read_start(path, std::string::npos);
        if (bytes && bytes->size() > limit) return fail("disk.too_long"_text, limit / 1'000'000);
        return bytes;
    }

    Result<std::string> read_start(const std::string& path, std::size_t count) override {
        const std::lock_guard guard(mutex_);
        if (fails(Operation::read, path)) return fail("disk.in_use"_text);
        if (!contents_.contains(path)) return fail("disk.not_found"_text);
        return contents_[path].substr(0, count);
    }

    Result<std::string> read_text(const std::string& path, std::size_t limit,
                                  const TextWatcher& go_on = {}) override {
        auto bytes = read_bytes(path, limit);
        if (!bytes) return bytes;
        return decoded(*bytes, go_on);
    }

    Status write(const std::string& path, std::string_view bytes) override {
        const std::lock_guard guard(mutex_);
        const bool failed = fails(Operation::write, path);
        if (!dead_) contents_[path] = failed ? bytes.substr(0, bytes.size() / 2) : bytes;
        if (failed) return fail("disk.full"_text);
        bytes_written_ += bytes.size();
        return {};
    }

    Status append(const std::string& path, std::string_view bytes) override {
        const std::lock_guard guard(mutex_);
        if (fails(Operation::write, path)) return fail("disk.full"_text);
        contents_.at(path) += bytes;
        bytes_written_ += bytes.size();
        return {};
    }

    Status rename(const std::string& from, const std::string& to) override {
        const std::lock_guard guard(mutex_);
        if (fails(Operation::rename, to)) return fail("disk.denied"_text);
        auto file = contents_.extract(from);
        if (file.empty()) return fail("disk.not_found"_text);
        contents_[to] = std::move(file.mapped());
        return {};
    }

    Status remove(const std::string& path) override {
        const std::lock_guard guard(mutex_);
        if (fails(Operation::remove, path)) return fail("disk.denied"_text);
        if (contents_.erase(path) == 0) return fail("disk.not_found"_text);
        return {};
    }

    Status make_folder(const std::string& path) override {
        const std::lock_guard guard(mutex_);
        if (fails(Operation::make_folder, path)) return fail("disk.denied"_text);
        return {};
    }

    Result<std::unique_ptr<FileLock>> lock(const std::string& path) override {
        std::unique_lock guard(mutex_);
        if (fails(Operation::lock, path)) return fail("disk.denied"_text);
        std::mutex& wanted = locks_[path];
        guard.unlock();
        return {std::make_unique<Held>(wanted)};
    }

    /// What Disk::read_text makes of the bytes.
    static std::string decoded(std::string_view bytes, const TextWatcher& go_on = {}) {
        constexpr std::size_t characters_in_a_chunk = 32'767;
        std::size_t characters = 0;
        std::string text;
        const bool wide = bytes.starts_with("\xFF\xFE");
        bytes.remove_prefix(wide ? 2 : bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0);
        while (bytes.size() > (wide ? 1U : 0U)) {
            const char32_t character = wide ? take_utf16(bytes) : take_character(bytes);
            if (character == '\n' && text.ends_with('\r')) text.pop_back();
            text += to_utf8(character);
            if (go_on && ++characters % characters_in_a_chunk == 0 && !go_on(text)) return text;
        }
        if (go_on) go_on(text);
        return text;
    }

private:
    struct Held final : FileLock {
        explicit Held(std::mutex& mutex) : guard(mutex) {}
        std::lock_guard<std::mutex> guard;
    };

    static char32_t take_utf16(std::string_view& bytes) {
        const char32_t unit =
            static_cast<unsigned char>(bytes[0]) | static_cast<unsigned char>(bytes[1]) << 8;
        bytes.remove_prefix(2);
        if ((unit & 0xFC00) != 0xD800 || bytes.size() < 2) return unit;
        return 0x10000 + ((unit & 0x3FF) << 10 | (take_utf16(bytes) & 0x3FF));
    }

    bool fails(Operation operation, const std::string& path) {
        ++operations_;
        return fault_ && fault_(operation, path);
    }

    mutable std::mutex mutex_;
    Contents contents_;
    std::map<std::string, std::mutex> locks_;
    Fault fault_;
    bool dead_ = false;
    int operations_ = 0;
    std::size_t bytes_written_ = 0;
};

}  // namespace warren::testing
