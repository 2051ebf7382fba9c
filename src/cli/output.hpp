#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "warren/base/strings.hpp"
#include "warren/cli/cli.hpp"

namespace warren {

/// Standard output, a block at a time. After a failure it drops the rest.
class Output {
public:
    Output(Shell& shell, Language language) : shell_(shell), language_(language) {}

    void write(std::string_view text);
    void say(const Message& line) { write(printable(line.in(language_)) + "\n"); }

    /// To standard error. False if there is nowhere to write.
    bool complain(const Message& problem);

    /// From here on, the text goes to a new file, which finish() puts in that one's place.
    void divert_to(std::string path) { file_.emplace(shell_.files(), std::move(path)); }

    Language language() const { return language_; }
    bool failed() const { return !status_; }

    /// Writes what is left, and says whether everything arrived.
    Status finish();

private:
    void flush();

    Shell& shell_;
    Language language_;
    std::optional<Replacement> file_;
    std::string buffer_;
    Status status_;
};

}  // namespace warren
