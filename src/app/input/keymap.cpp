#include "input/keymap.hpp"

#include <algorithm>
#include <array>

#include "input/command_table.hpp"
#include "warren/base/strings.hpp"

namespace warren {
namespace {

// In the order of Direction.
constexpr std::array arrow_keys{KeyName::up, KeyName::left, KeyName::down, KeyName::right};
constexpr std::array pad_arrows{KeyName::pad_up, KeyName::pad_left, KeyName::pad_down,
                                KeyName::pad_right};
constexpr std::array arrow_glyphs{"↑", "←", "↓", "→"};

std::optional<Direction> direction_among(const std::array<KeyName, 4>& keys, KeyName name) {
    const auto found = std::find(keys.begin(), keys.end(), name);
    if (found == keys.end()) return std::nullopt;
    return static_cast<Direction>(found - keys.begin());
}

Binding command_binding(std::string_view name, CommandId id) {
    return {name, row_of(id).label, id, {row_of(id).shortcut.key}};
}

std::vector<Binding> default_bindings() {
    return {
        {"up", "keys.up"_text, Steering{Direction::up, 1}, {KeyName::up}},
        {"left", "keys.left"_text, Steering{Direction::left, 1}, {KeyName::left}},
        {"down", "keys.down"_text, Steering{Direction::down, 1}, {KeyName::down}},
        {"right", "keys.right"_text, Steering{Direction::right, 1}, {KeyName::right}},
        {"other-up", "keys.other_up"_text, Steering{Direction::up, 0}, {.position = 0x11}},
        {"other-left", "keys.other_left"_text, Steering{Direction::left, 0}, {.position = 0x1E}},
        {"other-down", "keys.other_down"_text, Steering{Direction::down, 0}, {.position = 0x1F}},
        {"other-right", "keys.other_right"_text, Steering{Direction::right, 0}, {.position = 0x20}},
        command_binding("hint", CommandId::hint),
        command_binding("restart", CommandId::restart),
        command_binding("pause", CommandId::pause),
        command_binding("wait", CommandId::wait),
        command_binding("hurry", CommandId::hurry),
        command_binding("view", CommandId::next_view),
        command_binding("where", CommandId::where),
        command_binding("edit", CommandId::edit),
        command_binding("mute", CommandId::mute),
    };
}

std::optional<Key> read_key_choice(std::string_view text) {
    const auto words = split(text, ' ');
    const auto number = parse_number<std::uint16_t>(words.back());
    if (words.size() != 2 || !number || *number == 0) return std::nullopt;
    if (words[0] == "position") return Key{.position = *number};
    if (words[0] == "key") return Key{static_cast<KeyName>(*number)};
    return std::nullopt;
}

std::optional<int> level_of_digit(KeyName name) {
    const int level = static_cast<int>(name) - '0';
    return level >= 1 && level <= 9 ? std::optional(level) : std::nullopt;
}

}  // namespace

Keymap::Keymap(Host& host, const Choices& choices)
    : host_(&host), choices_(choices), bindings_(default_bindings()) {
    for (Binding& binding : bindings_) {
        const auto chosen = choices.find(std::string(binding.name));
        if (chosen == choices.end()) continue;
        const std::optional<Key> key = read_key_choice(chosen->second);
        if (!key) continue;
        // The player may have chosen it before a later release gave it a use, which then has no
        // key.
        for (Binding& other : bindings_) {
            const bool is_same = key->position != 0
                                     ? key->position == host.position_of(other.key.name)
                                     : key->name == other.key.name;
            if (is_same && std::holds_alternative<CommandId>(other.meaning) &&
                !choices.contains(std::string(other.name)))
                other.key = {};
        }
        binding.key = *key;
    }
}

const Binding* Keymap::steering_binding(Key key) const {
    const Binding* by_name = nullptr;
    for (const Binding& binding : bindings_) {
        if (!std::holds_alternative<Steering>(binding.meaning)) continue;
        // The number pad's keys are named as arrows, and may still be bound to the other seat.
        if (binding.key.position != 0 && binding.key.position == key.position) return &binding;
        if (binding.key.position == 0 && binding.key.name == key.name) by_name = &binding;
    }
    return by_name;
}

std::optional<Steering> Keymap::steering(const KeyPress& press) const {
    if (is_pad_button(press.key.name)) {
        const auto direction = direction_among(pad_arrows, press.key.name);
        if (!direction) return std::nullopt;
        return Steering{*direction, press.key.position % 2};
    }
    const Binding* const binding = press.control ? nullptr : steering_binding(press.key);
    return binding ? std::optional(std::get<Steering>(binding->meaning)) : std::nullopt;
}

std::optional<Direction> Keymap::direction(const KeyPress& press) const {
    if (const auto steers = steering(press)) return steers->direction;
    return press.control ? std::nullopt : direction_among(arrow_keys, press.key.name);
}

KeyName Keymap::key_of(CommandId id) const {
    const auto bound =
        std::ranges::find(bindings_, decltype(Binding::meaning)(id), &Binding::meaning);
    return bound == bindings_.end() ? row_of(id).shortcut.key : bound->key.name;
}

std::optional<Command> Keymap::command(const KeyPress& press) const {
    if (press.key.name == KeyName::none || steering(press)) return std::nullopt;
    // Shift counts only in a chord, since many layouts need it for "+" and the digits.
    const Shortcut pressed{press.key.name, press.control, press.control && press.shift};
    if (pressed == Shortcut{character_key('Z'), true, true}) return Command{CommandId::redo};
    // Only the arrows themselves, since Ctrl and the other seat's letters are commands.
    if (const auto arrow = direction_among(arrow_keys, press.key.name); arrow && press.control) {
        return Command{CommandId::read_board, static_cast<int>(*arrow)};
    }
    for (const CommandRow& row : command_table()) {
        const Shortcut bound{key_of(row.id), row.shortcut.control, row.shortcut.shift};
        if (bound != pressed && row.pad != press.key.name) continue;
        return press.repeat && !row.repeats ? std::nullopt : std::optional(Command{row.id});
    }
    const auto level = level_of_digit(press.key.name);
    if (!level || press.control || press.repeat) return std::nullopt;
    return Command{CommandId::level, *level};
}

std::optional<int> Keymap::digit(const KeyPress& press) const {
    const std::optional<Command> given = command(press);
    return given && given->id == CommandId::level ? std::optional(given->index) : std::nullopt;
}

Result<Keymap::Choices> Keymap::rebound(const Binding& binding, Key key) const {
    const std::string key_label = label_of(key);
    if (key.name == KeyName::none || key.name == KeyName::enter || key.name == KeyName::tab ||
        is_pad_button(key.name)) {
        return fail("keys.reserved"_text, key_label);
    }
    constexpr int first_extended_position = 0x100;
    const bool is_arrow = direction_among(arrow_keys, key.name).has_value();
    const bool is_number_pad =
        is_arrow && key.position != 0 && key.position < first_extended_position;
    const bool by_position = std::holds_alternative<Steering>(binding.meaning) &&
                             key.position != 0 && (!is_arrow || is_number_pad);
    std::optional<TextId> present_use;
    if (const Binding* const steers =
            steering_binding(by_position && is_number_pad ? Key{.position = key.position} : key)) {
        present_use = steers->label;
    } else if (const auto given = command({key})) {
        present_use = row_of(given->id).label;
    }
    if (present_use && present_use != binding.label) {
        return fail("keys.conflict"_text, key_label, Message(*present_use));
    }
    Choices choices = choices_;
    choices[std::string(binding.name)] = by_position
                                             ? "position " + std::to_string(key.position)
                                             : "key " + std::to_string(static_cast<int>(key.name));
    return choices;
}

std::string Keymap::label(Command command) const {
    if (command.id == CommandId::read_board)
        return std::string("Ctrl+") + arrow_glyphs[command.index];
    const Shortcut shortcut = row_of(command.id).shortcut;
    const bool has_digit = command.id == CommandId::level && command.index <= 9;
    const KeyName name = has_digit ? character_key('0' + command.index) : key_of(command.id);
    if (name == KeyName::none) return {};
    if (!shortcut.control && steering_binding({name, host_->position_of(name)})) return {};
    return std::string(shortcut.control ? "Ctrl+" : "") + (shortcut.shift ? "Shift+" : "") +
           label_of({name});
}

std::string Keymap::steering_label(int seat) const {
    std::string label;
    for (const Binding& binding : bindings_) {
        const auto* const steers = std::get_if<Steering>(&binding.meaning);
        if (!steers || steers->seat != seat) continue;
        label += (label.empty() ? "" : " ") + label_of(binding.key);
    }
    return label;
}

std::string Keymap::label_of(Key key) const {
    if (key.name == KeyName::none && key.position == 0) return "–";
    const auto arrow = direction_among(arrow_keys, key.name);
    return arrow ? arrow_glyphs[static_cast<std::size_t>(*arrow)] : host_->key_label(key);
}

}  // namespace warren
