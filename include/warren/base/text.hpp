#pragma once

#include <concepts>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace warren {

enum class Language { english, chinese };

/// Names a line of the tables in res/strings. Written `"menu.open"_text`, so that a test can find
/// every use.
struct TextId {
    std::string_view key;
    bool operator==(const TextId&) const = default;
};

constexpr TextId operator""_text(const char* key, std::size_t length) {
    return {{key, length}};
}

/// Words for the user, not yet in any language. In a table, `{0}` stands for the first argument,
/// and `{0|step|steps}` for the word that agrees with it.
class Message {
public:
    Message() = default;

    template <typename... Arguments>
    Message(TextId id, Arguments&&... arguments) : id_(id) {
        (arguments_.push_back(as_argument(std::forward<Arguments>(arguments))), ...);
    }

    /// Text that is the same in every language: a name, a path, a number.
    static Message verbatim(std::string text);

    std::string in(Language language) const;
    TextId id() const { return id_; }
    bool empty() const { return id_.key.empty() && verbatim_.empty(); }
    bool operator==(const Message&) const = default;

private:
    static Message as_argument(Message message) { return message; }
    static Message as_argument(std::string_view text) { return verbatim(std::string(text)); }
    static Message as_argument(std::integral auto number) {
        return verbatim(std::to_string(number));
    }

    TextId id_;
    std::string verbatim_;
    std::vector<Message> arguments_;
};

}  // namespace warren
