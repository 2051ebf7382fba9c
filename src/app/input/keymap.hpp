#pragma once

#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "warren/app/events.hpp"
#include "warren/app/host.hpp"

namespace warren {

/// Either set of keys steers a lone player; in a duel, WASD is seat 0 and the arrows seat 1.
struct Steering {
    Direction direction{};
    int seat = 0;
    bool operator==(const Steering&) const = default;
};

/// A key that the player may change.
struct Binding {
    std::string_view name;  ///< In the profile.
    TextId label;
    std::variant<Steering, CommandId> meaning;
    Key key;  ///< Bound by its position if it has one, so that WASD stays a square on any layout.
};

/// What each key means.
class Keymap {
public:
    using Choices = std::map<std::string, std::string>;

    explicit Keymap(Host& host, const Choices& choices = {});

    const std::vector<Binding>& bindings() const { return bindings_; }

    /// Never for a Ctrl chord.
    std::optional<Steering> steering(const KeyPress& press) const;

    /// For moving a focus or a cursor, which the arrows do whatever the player has bound.
    std::optional<Direction> direction(const KeyPress& press) const;

    /// Never for a key that steers.
    std::optional<Command> command(const KeyPress& press) const;

    /// For a screen of numbered things, where 1 to 9 pick one of them and not a level of the game.
    std::optional<int> digit(const KeyPress& press) const;

    /// The choices with one changed, or what else the key already does.
    Result<Choices> rebound(const Binding& binding, Key key) const;

    /// Empty if the command has no key, or this layout puts its letter on a movement key.
    std::string label(Command command) const;

    /// A seat's four keys, such as "WASD".
    std::string steering_label(int seat) const;
    /// As the keyboard labels it, but an arrow key as an arrow.
    std::string label_of(Key key) const;

private:
    KeyName key_of(CommandId id) const;
    const Binding* steering_binding(Key key) const;

    Host* host_;
    Choices choices_;
    std::vector<Binding> bindings_;
};

}  // namespace warren
