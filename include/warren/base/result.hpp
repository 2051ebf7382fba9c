#pragma once

#include <utility>
#include <variant>

#include "warren/base/text.hpp"

namespace warren {

template <typename Error>
struct Failure {
    Error error;
};

template <typename... Arguments>
Failure<Message> fail(TextId id, Arguments&&... arguments) {
    return {Message(id, std::forward<Arguments>(arguments)...)};
}

/// A value, or an error that tells the user why there is none.
template <typename Value, typename Error = Message>
class [[nodiscard]] Result {
public:
    Result() = default;
    Result(Value value) : content_(std::in_place_index<0>, std::move(value)) {}
    template <typename Cause>
    Result(Failure<Cause> failed)
        : content_(std::in_place_index<1>, Error{std::move(failed.error)}) {}

    explicit operator bool() const { return content_.index() == 0; }
    Value& operator*() { return std::get<0>(content_); }
    const Value& operator*() const { return std::get<0>(content_); }
    Value* operator->() { return &**this; }
    const Value* operator->() const { return &**this; }
    const Error& error() const { return std::get<1>(content_); }

    /// For passing the error on as a result of another type.
    Failure<Error> failure() const { return {error()}; }

private:
    std::variant<Value, Error> content_;
};

/// Success is `{}`.
using Status = Result<std::monostate>;

}  // namespace warren
