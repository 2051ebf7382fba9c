#include "app/monkey.hpp"

#include <array>

#include "warren/rules/maze/maze_game.hpp"

namespace warren::testing {
namespace {

constexpr std::array monkey_files{"maze.txt", "own.maze", "letter.txt", "run.replay", "out.csv"};
constexpr const char* monkey_maze =
    "###########\n#S........#\n#.###.###.#\n#.........#\n#.###.###.#\n#........G#\n###########\n";

}  // namespace

Monkey::Monkey(Player& player, std::uint64_t seed) : player_(player), random_(seed) {
    player.disk->put("maze.txt", monkey_maze);
    player.disk->put("letter.txt", "Dear Ann,\n");
    // Work that takes longer meets the progress dialog, which the monkey cancels.
    player.host.waits_for_jobs = std::chrono::seconds(2);
}

void Monkey::act() {
    player_.now += below(4) == 0 ? below(120) : 0;
    const int roll = below(1000);
    if (roll < 420) return press_a_key();
    if (roll < 600) return player_.send(Tick{});
    if (roll < 900) return use_the_mouse();
    if (roll < 915) return use_the_menu();
    if (roll < 935) return disturb();
    if (roll < 950) return player_.type(one_of(std::array{"1", "5", "７", "兔", "&", "🥕"}));
    head_for_the_goal();
}

Point Monkey::some_pixel() {
    const Size window = player_.host.frame.pixels().size;
    return {below(window.width + 40) - 20, below(window.height + 40) - 20};
}

void Monkey::press_a_key() {
    using enum KeyName;
    constexpr std::array common{up, down, left, right, pad_up, pad_left, pad_down, pad_right};
    constexpr std::array rarer{enter, space, tab, escape, backspace, full_stop, pad_a, pad_b};
    KeyName name = one_of(common);
    if (below(4) == 0) name = one_of(rarer);
    if (below(8) == 0) name = static_cast<KeyName>(below(2) == 0 ? '0' + below(43) : below(256));
    if (below(3) == 0) return player_.up(name);
    player_.send(KeyPress{player_.key(name), below(12) == 0, below(8) == 0, below(10) == 0});
}

void Monkey::use_the_mouse() {
    std::vector<Element> controls;
    if (below(12) == 0) controls = player_.app.elements().elements;
    std::erase_if(controls, [](const Element& each) { return !each.focusable; });
    if (!controls.empty()) {
        const Element control = one_of(controls);
        if (below(4) > 0) return player_.click(control.pixels.centre());
        return player_.send(
            ElementRequest{static_cast<ElementRequest::Kind>(below(3)), control.id});
    }
    player_.send(Pointer{static_cast<Pointer::Kind>(below(4)), some_pixel(),
                         static_cast<Pointer::Button>(below(4) % 3), below(5) - 2});
}

void Monkey::use_the_menu() {
    player_.host.chosen_file = one_of(monkey_files);
    player_.send(Attention{.present = false});
    MenuItem item = one_of(player_.app.menu());
    while (!item.children.empty()) item = one_of(item.children);
    if (item.command) player_.send(*item.command);
}

void Monkey::disturb() {
    switch (below(40)) {
        case 0: return player_.resize({1 + below(900), 1 + below(600)}, 1 + below(5) / 4.0);
        case 1: return player_.resize(smallest_window);
        case 2: return player_.send(FileDrop{one_of(monkey_files)});
        case 3: player_.host.clipboard = {Pasted::Kind::text, monkey_maze}; return;
        case 4: player_.now += below(100'000'000); return;
        case 5: player_.now -= below(1000); return;
        case 6:
            player_.host.system = {static_cast<Language>(below(2)), below(4) == 0, below(4) == 0};
            return player_.send(SystemChange{});
        default: return player_.send(Attention{below(2) == 0, below(2) == 0});
    }
}

// Chance alone would seldom win, and so seldom see an ending, a record or a ghost.
void Monkey::head_for_the_goal() {
    const auto* const maze = dynamic_cast<const MazeGame*>(&player_.game());
    if (!maze || !player_.is_on<PlayScreen>()) return player_.send(Tick{});
    for (const Direction step : maze->field().route_from(maze->rabbit(), 12)) player_.steer(step);
}

}  // namespace warren::testing
