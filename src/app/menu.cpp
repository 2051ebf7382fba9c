#include "menu.hpp"

#include "input/command_table.hpp"
#include "play/captions.hpp"
#include "play/presenters.hpp"
#include "play/starting.hpp"
#include "shell/orders.hpp"
#include "warren/base/strings.hpp"

namespace warren {
namespace {

using Items = std::vector<MenuItem>;

class MenuBuilder {
public:
    explicit MenuBuilder(Stage& stage) : stage_(stage) {
        if (stage.session().has_game()) setup_ = stage.session().game().setup();
    }

    Items bar() {
        return {submenu("menu.file"_text, 'F', file_items()),
                submenu("menu.game"_text, 'G', game_items()),
                submenu("command.level"_text, 'L', level_items()),
                submenu("command.mode"_text, 'M', mode_items()),
                submenu("menu.tools"_text, 'T', tool_items()),
                submenu("menu.view"_text, 'V', view_items()),
                submenu("command.help"_text, 'H', {item(Command::help), item(Command::about)})};
    }

private:
    /// Windows would take an `&` or a tab in a file's name for markup.
    std::string literal(const Message& message) const {
        std::string text;
        for (const char c : message.in(stage_.painter().appearance().language)) {
            if (c == '&') text += '&';
            text += c >= 0 && c < ' ' ? ' ' : c;
        }
        return text;
    }

    /// Underlines the access key, or adds it in brackets as Chinese menus do.
    std::string label(const Message& message, char access_key) const {
        std::string text = literal(message);
        std::size_t place = text.find(access_key);
        if (place == text.npos) place = lower_case(text).find(lower_case({&access_key, 1}));
        return place != text.npos ? text.insert(place, "&") : text + "(&" + access_key + ")";
    }

    MenuItem entry(std::string text, Order order, bool checked) {
        const std::string key = stage_.key_label(order);
        if (!key.empty()) text += '\t' + literal(Message::verbatim(key));
        return {std::move(text), order, static_cast<bool>(action_of(stage_, order)), checked};
    }

    MenuItem item(Command command, bool checked = false) {
        return entry(label(row_of(command).label, row_of(command).access_key), {command}, checked);
    }

    /// Opening the menu has paused the game already, so this entry must not toggle.
    MenuItem pause_item() {
        MenuItem pause = item(Command::pause);
        pause.order->index = only_pause;
        return pause;
    }

    MenuItem dialog_item(Command command) {
        return entry(label(row_of(command).label, row_of(command).access_key) + "…", {command},
                     false);
    }

    MenuItem numbered(const Message& caption, Order order, int number, bool checked = false) {
        return entry('&' + std::to_string(number % 10) + "  " + literal(caption), order, checked);
    }

    MenuItem submenu(const Message& title, char access_key, Items children) const {
        return {label(title, access_key), {}, !children.empty(), false, std::move(children)};
    }

    MenuItem submenu(Command command, Items children) const {
        return submenu(row_of(command).label, row_of(command).access_key, std::move(children));
    }

    /// An entry for each value of an enumeration.
    template <typename Enum, typename Caption>
    Items choices(Command command, std::size_t count, std::optional<Enum> chosen, Caption caption) {
        Items items;
        for (int i = 0; i < static_cast<int>(count); ++i) {
            const auto value = static_cast<Enum>(i);
            items.push_back(numbered(caption(value), {command, i}, i + 1, value == chosen));
        }
        return items;
    }

    Items file_items() {
        Items recent;
        for (const std::string& path : stage_.settings().recent_files) {
            const int index = static_cast<int>(recent.size());
            recent.push_back(
                numbered(Message::verbatim(path), {Command::open_recent, index}, index + 1));
        }
        return {dialog_item(Command::new_map),
                dialog_item(Command::open),
                submenu(Command::open_recent, recent),
                {},
                item(Command::save),
                dialog_item(Command::save_as),
                dialog_item(Command::save_with_solution),
                dialog_item(Command::save_replay),
                {},
                dialog_item(Command::print),
                {},
                item(Command::quit)};
    }

    Items game_items() {
        return {item(Command::new_game),  item(Command::restart), {},
                item(Command::start),     item(Command::stop),    pause_item(),
                item(Command::hint),      item(Command::wait),    {},
                item(Command::undo),      item(Command::redo),    {},
                item(Command::copy_code), item(Command::paste),   {},
                item(Command::home)};
    }

    Items level_items() {
        const Mode mode = mode_of_levels(stage_.session());
        Items items;
        for (int level = 1; level <= rules_of(mode).level_count(); ++level) {
            items.push_back(
                numbered(presenter_of(mode).level_name(level), {Command::level, level}, level,
                         setup_.mode == mode && is_level(setup_) && setup_.level == level));
        }
        const Algorithm chosen = setup_.map || rules_of(setup_.mode).scored
                                     ? stage_.settings().algorithm
                                     : setup_.algorithm;
        const auto caption = [](Algorithm algorithm) { return caption_of(algorithm); };
        items.insert(items.end(),
                     {{},
                      submenu(Command::algorithm,
                              choices<Algorithm>(Command::algorithm, algorithm_names.size(), chosen,
                                                 caption)),
                      item(Command::daily),
                      dialog_item(Command::custom)});
        return items;
    }

    Items mode_items() {
        const auto title = [](Mode mode) { return Message(rules_of(mode).title); };
        const auto caption = [](Opponent opponent) { return caption_of(opponent); };
        const Opponent opponent =
            rules_of(setup_.mode).seats > 1 ? setup_.opponent : stage_.settings().opponent;
        Items items = choices<Mode>(Command::mode, mode_names().size(), setup_.mode, title);
        items.insert(
            items.end(),
            {{},
             submenu(Command::play_as,
                     choices<Mode>(Command::play_as, mode_names().size(), {}, title)),
             submenu(Command::opponent, choices<Opponent>(Command::opponent, opponent_names.size(),
                                                          opponent, caption)),
             item(Command::turn_based, stage_.settings().turn_based)});
        return items;
    }

    Items tool_items() {
        return {item(Command::edit),         {},
                item(Command::swap_ends),    item(Command::move_start),
                item(Command::move_goal),    {},
                item(Command::watch_making), item(Command::watch_breadth_first),
                item(Command::watch_a_star)};
    }

    Items view_items() {
        return {item(Command::zoom_in),
                item(Command::zoom_out),
                item(Command::full_screen),
                item(Command::mute, stage_.settings().muted),
                {},
                item(Command::leaderboard),
                item(Command::settings)};
    }

    Stage& stage_;
    Setup setup_;
};

}  // namespace

std::vector<MenuItem> build_menu(Stage& stage) {
    return MenuBuilder(stage).bar();
}

}  // namespace warren
