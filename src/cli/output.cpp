#include "output.hpp"

namespace warren {

void Output::write(std::string_view text) {
    constexpr std::size_t block = 1 << 16;
    buffer_ += text;
    if (buffer_.size() >= block) flush();
}

bool Output::complain(const Message& problem) {
    flush();
    return static_cast<bool>(shell_.print_error("warren: " + problem.in(language_) + "\n"));
}

Status Output::finish() {
    if (path_) return replace_file(shell_.files(), *path_, buffer_);
    flush();
    if (!status_) return fail("cli.not_printed"_text, status_.error());
    return {};
}

void Output::flush() {
    if (path_ || buffer_.empty()) return;
    if (status_) status_ = shell_.print(buffer_);
    buffer_.clear();
}

}  // namespace warren
