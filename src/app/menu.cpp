#include "app_parts.hpp"

#include "input/command_table.hpp"
#include "play/captions.hpp"
#include "play/play_screen.hpp"
#include "warren/base/strings.hpp"
#include "watch/route_study.hpp"

#include <algorithm>

namespace warren {
namespace {

using Items = std::vector<MenuItem>;

class MenuBuilder {
public:
    explicit MenuBuilder(AppParts& app) : app_(app) {
        if (app.session.has_game()) setup_ = app.session.game().setup();
    }

    Items bar() {
        return {submenu("menu.file"_text, 'F', file_items()),
                submenu("menu.game"_text, 'G', game_items()),
                submenu("command.level"_text, 'L', level_items()),
                submenu("command.mode"_text, 'M', mode_items()),
                submenu("menu.tools"_text, 'T', tool_items()),
                submenu("menu.view"_text, 'V', view_items()),
                submenu("command.help"_text, 'H', {item(CommandId::help), item(CommandId::about)})};
    }

private:
    /// Windows would take an `&` or a tab in a file's name for markup.
    std::string literal(const Message& message) const {
        std::string text;
        for (const char c : message.in(app_.ui.painter().appearance().language)) {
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

    MenuItem entry(std::string text, Command command, bool checked) {
        const std::string key = app_.ui.keys().label(command);
        if (!key.empty()) text += '\t' + literal(Message::verbatim(key));
        return {std::move(text), command, static_cast<bool>(app_.action_for(command)), checked};
    }

    MenuItem item(CommandId id, bool checked = false, int index = 0) {
        return entry(label(row_of(id).label, row_of(id).access_key), {id, index}, checked);
    }

    MenuItem dialog_item(CommandId id) {
        return entry(label(row_of(id).label, row_of(id).access_key) + "…", {id}, false);
    }

    MenuItem numbered(const Message& caption, Command command, int number, bool checked = false) {
        return entry('&' + std::to_string(number % 10) + "  " + literal(caption), command, checked);
    }

    MenuItem submenu(const Message& title, char access_key, Items children) const {
        return {label(title, access_key), {}, !children.empty(), false, std::move(children)};
    }

    MenuItem submenu(CommandId id, Items children) const {
        return submenu(row_of(id).label, row_of(id).access_key, std::move(children));
    }

    /// An entry for each value of an enumeration.
    template <typename Enum, typename Caption>
    Items choices(CommandId id, std::size_t count, std::optional<Enum> chosen, Caption caption) {
        Items items;
        for (int i = 0; i < static_cast<int>(count); ++i) {
            const auto value = static_cast<Enum>(i);
            items.push_back(numbered(caption(value), {id, i}, i + 1, value == chosen));
        }
        return items;
    }

    Items file_items() {
        Items recent;
        for (const std::string& path : app_.preferences.settings().recent_files) {
            const int index = static_cast<int>(recent.size());
            recent.push_back(
                numbered(Message::verbatim(path), {CommandId::open_recent, index}, index + 1));
        }
        return {dialog_item(CommandId::new_map),
                dialog_item(CommandId::open),
                dialog_item(CommandId::open_pack),
                submenu(CommandId::open_recent, recent),
                {},
                item(CommandId::save),
                dialog_item(CommandId::save_as),
                dialog_item(CommandId::save_with_solution),
                dialog_item(CommandId::save_replay),
                {},
                dialog_item(CommandId::print),
                {},
                item(CommandId::quit)};
    }

    Items game_items() {
        // Opening the menu has paused the game already, so its Pause must not toggle.
        return {item(CommandId::new_game),
                item(CommandId::restart),
                {},
                item(CommandId::start),
                item(CommandId::stop),
                item(CommandId::pause, false, only_pause),
                item(CommandId::hint),
                dialog_item(CommandId::answer),
                item(CommandId::wait),
                item(CommandId::hurry),
                {},
                item(CommandId::undo),
                item(CommandId::redo),
                {},
                item(CommandId::copy_code),
                item(CommandId::copy_result),
                item(CommandId::paste),
                {},
                item(CommandId::home)};
    }

    Items level_items() {
        const Mode mode = app_.mode_of_levels();
        Items items;
        // Of many levels, the ten among which the one in play lies.
        constexpr int most_listed = 10;
        const GameRules& rules = rules_of(mode);
        const int before = app_.levels_before_group();
        const int playing = setup_.mode == mode ? setup_.level() - before : 0;
        const int first = std::max(playing - 1, 0) / most_listed * most_listed + 1;
        for (int level = first; level < first + most_listed && level <= rules.group_size();
             ++level) {
            items.push_back(numbered(rules.level(before + level).title, {CommandId::level, level},
                                     level, level == playing));
        }
        items.push_back(item(CommandId::all_levels, false, static_cast<int>(mode)));
        items.push_back(item(CommandId::pack_levels));
        const bool is_generated = app_.session.has_game() && app_.session.game().is_generated();
        const Algorithm chosen =
            is_generated ? setup_.algorithm : app_.preferences.settings().algorithm;
        const auto caption = [](auto choice) { return caption_of(choice); };
        items.insert(
            items.end(),
            {{},
             submenu(CommandId::shape, shape_items()),
             submenu(CommandId::begin_in,
                     choices<View>(CommandId::begin_in, view_names.size(), setup_.view, caption)),
             submenu(
                 CommandId::algorithm,
                 choices<Algorithm>(CommandId::algorithm, algorithm_names.size(), chosen, caption)),
             submenu(CommandId::fresh,
                     choices<Difficulty>(CommandId::fresh, difficulty_names.size(), {}, caption)),
             item(CommandId::daily),
             dialog_item(CommandId::custom)});
        return items;
    }

    Items shape_items() {
        const auto shapes = rules_of(first_game_that(&GameRules::on_cells)).groups;
        Items items = choices<int>(CommandId::shape, shapes.size(), {},
                                   [&](int index) { return Message(shapes[index]); });
        items.insert(items.end(), {{}, dialog_item(CommandId::custom_shape)});
        return items;
    }

    Items play_as_items() {
        Items items;
        for (const Mode mode : map_modes()) {
            const int number = static_cast<int>(items.size()) + 1;
            items.push_back(numbered(rules_of(mode).title,
                                     {CommandId::play_as, static_cast<int>(mode)}, number));
        }
        return items;
    }

    Items mode_items() {
        const auto title = [](Mode mode) { return Message(rules_of(mode).title); };
        const auto caption = [](Opponent opponent) { return caption_of(opponent); };
        const Opponent opponent = rules_of(setup_.mode).has_opponent()
                                      ? setup_.opponent
                                      : app_.preferences.settings().opponent;
        Items items = choices<Mode>(CommandId::mode, mode_names().size(), setup_.mode, title);
        items.insert(items.end(),
                     {item(CommandId::all_games),
                      {},
                      submenu(CommandId::play_as, play_as_items()),
                      submenu(CommandId::opponent,
                              choices<Opponent>(CommandId::opponent, opponent_names.size(),
                                                opponent, caption)),
                      item(CommandId::turn_based, app_.preferences.settings().turn_based)});
        return items;
    }

    Items tool_items() {
        const auto order = [](Axes axes) { return caption_of(axes); };
        return {item(CommandId::edit),
                item(CommandId::cut),
                item(CommandId::select_all),
                {},
                item(CommandId::swap_ends),
                item(CommandId::move_start),
                item(CommandId::move_goal),
                dialog_item(CommandId::read_again),
                {},
                item(CommandId::watch_making),
                item(CommandId::watch_breadth_first),
                item(CommandId::watch_a_star),
                item(CommandId::watch_depth_first),
                {},
                entry(label("review.show_answer"_text, 'H'), {CommandId::answer}, false),
                submenu(CommandId::copy_route, choices<Axes>(CommandId::copy_route, 2, {}, order)),
                item(CommandId::check_route)};
    }

    Items reading_items() {
        constexpr std::array ways{"keys.up"_text, "keys.left"_text, "keys.down"_text,
                                  "keys.right"_text};
        return choices<int>(CommandId::read_board, ways.size(), {},
                            [&](int way) { return Message(ways[way]); });
    }

    Items view_items() {
        auto* const playing = dynamic_cast<PlayScreen*>(&app_.ui.top());
        Items items = choices<View>(CommandId::view, view_names.size(),
                                    playing ? std::optional(playing->view().shown()) : std::nullopt,
                                    [](View view) { return caption_of(view); });
        items.insert(items.end(), {item(CommandId::next_view),
                                   item(CommandId::where),
                                   submenu(CommandId::read_board, reading_items()),
                                   {},
                                   item(CommandId::zoom_in),
                                   item(CommandId::zoom_out),
                                   item(CommandId::full_screen),
                                   item(CommandId::mute, app_.preferences.settings().muted),
                                   {},
                                   item(CommandId::leaderboard),
                                   item(CommandId::settings)});
        return items;
    }

    AppParts& app_;
    Setup setup_;
};

}  // namespace

std::vector<MenuItem> build_menu(AppParts& app) {
    return MenuBuilder(app).bar();
}

}  // namespace warren
