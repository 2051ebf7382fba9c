#include "output.hpp"

namespace warren {

void Output::write(std::string_view text) {
    // Each write to a file waits for the disk.
    const std::size_t block = file_ ? 1 << 22 : 1 << 16;
    buffer_ += text;
    if (buffer_.size() >= block) flush();
}

bool Output::complain(const Message& problem) {
    flush();
    // A message may quote a file, whose control characters the console would obey.
    const std::string line = "warren: " + printable(problem.in(language_)) + "\n";
    return static_cast<bool>(shell_.print_error(line));
}

Status Output::finish() {
    flush();
    if (file_) return status_ ? file_->commit() : status_;
    if (!status_) return fail("cli.not_printed"_text, status_.error());
    return {};
}

void Output::flush() {
    if (buffer_.empty()) return;
    if (status_) status_ = file_ ? file_->add(buffer_) : shell_.print(buffer_);
    buffer_.clear();
}

}  // namespace warren
