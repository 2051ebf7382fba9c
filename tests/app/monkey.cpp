#include "app/monkey.hpp"

#include <array>

#include "app/drawn_maze.hpp"

namespace warren::testing {
namespace {

constexpr std::array monkey_files{"maze.txt", "own.maze", "letter.txt", "run.replay",
                                  "out.csv",  "book.pdf", "photo.png",  "pack"};
constexpr std::array monkey_texts{
    "###########\n#S........#\n#.###.###.#\n#.........#\n#.###.###.#\n#........G#\n###########\n",
    "Warren map 2\nmode: puzzle\n\n#########\n#S.==.1!#\n#.#B~#.>#\n#K.1.D.G#\n#########\n",
    "start 1,2\nqzqqq\nzqzzm\nkqzqw\n",  // Needs a legend.
    "RRDDLLUU"};

void add_commands(const std::vector<MenuItem>& menu, std::vector<MenuItem>& commands) {
    for (const MenuItem& item : menu) {
        if (item.command) commands.push_back(item);
        add_commands(item.children, commands);
    }
}

}  // namespace

Monkey::Monkey(Player& player, std::uint64_t seed) : player_(player), random_(seed) {
    player.disk->put("maze.txt", monkey_texts.front());
    player.disk->put("letter.txt", "Dear Ann,\n");
    for (std::size_t i = 0; i < monkey_texts.size(); ++i)
        player.disk->put("pack/" + std::to_string(i) + ".maze", monkey_texts[i]);
    static const Picture photo = DrawnMaze().picture();
    player.host.picture = photo;
    player.disk->put("photo.png", std::string("PNG\0", 4));
    // Work that takes longer meets the progress dialog, which the monkey cancels.
    player.host.waits_for_jobs = std::chrono::seconds(2);
}

void Monkey::act() {
    player_.now += below(4) == 0 ? below(120) : 0;
    const int roll = below(1000);
    if (roll < 420) return press_a_key();
    if (roll < 600) return player_.send(Tick{});
    if (roll < 870) return use_the_mouse();
    if (roll < 900) return use_a_control();
    if (roll < 915) return use_the_menu();
    if (roll < 935) return disturb();
    if (roll < 950) return player_.type(one_of(std::array{"1", "5", "７", "兔", "&", "🥕"}));
    head_for_the_goal();
}

// Curiosity leads to the screens that chance alone would miss.
std::size_t Monkey::least_tried(const std::vector<std::string>& names) {
    const Screen& top = player_.ui().top();
    const std::string place = typeid(top).name();
    const auto tries = [&](std::size_t index) -> int& { return tries_[place + names[index]]; };
    std::size_t best = below(names.size());
    for (std::size_t step = 1, first = best; step < names.size(); ++step) {
        const std::size_t index = (first + step) % names.size();
        if (tries(index) < tries(best)) best = index;
    }
    ++tries(best);
    return best;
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
    player_.send(Pointer{static_cast<Pointer::Kind>(below(4)), some_pixel(),
                         static_cast<Pointer::Button>(below(4) % 3), below(5) - 2});
}

void Monkey::use_a_control() {
    std::vector<Element> controls = player_.app.elements().elements;
    std::erase_if(controls, [](const Element& each) { return !each.focusable; });
    if (controls.empty()) return;
    std::vector<std::string> ids;
    std::ranges::transform(controls, std::back_inserter(ids), &Element::id);
    const Element& control = controls[least_tried(ids)];
    if (below(4) > 0) return player_.click(control.pixels.centre());
    player_.send(ElementRequest{static_cast<ElementRequest::Kind>(below(3)), control.id});
}

void Monkey::use_the_menu() {
    player_.host.chosen_file = one_of(monkey_files);
    player_.send(Attention{.present = false});
    std::vector<MenuItem> items;
    add_commands(player_.app.menu(), items);
    // A key can give a command that the menu has greyed.
    if (below(8) > 0) std::erase_if(items, [](const MenuItem& item) { return !item.enabled; });
    const std::string game(player_.game().rules().name);
    std::vector<std::string> ids;
    std::ranges::transform(items, std::back_inserter(ids), [&](const MenuItem& item) {
        return game + std::to_string(static_cast<int>(item.command->id)) +
               (item.enabled ? "" : " grey");
    });
    player_.send(*items[least_tried(ids)].command);
}

void Monkey::fill_the_clipboard() {
    player_.host.clipboard = {Pasted::Kind::text, one_of(monkey_texts)};
    if (below(3) == 0) player_.host.clipboard = {Pasted::Kind::picture, "PNG"};
    if (below(2) == 0) player_.chord('V');
}

void Monkey::disturb() {
    switch (below(40)) {
        case 0: return player_.resize({1 + below(900), 1 + below(600)}, 1 + below(5) / 4.0);
        case 1:
        case 2:
        case 3: return player_.resize(usual_window);
        case 4: return player_.send(FileDrop{one_of(monkey_files)});
        case 5:
        case 6: return fill_the_clipboard();
        case 7: player_.now += below(100'000'000); return;
        case 8: player_.now -= below(1000); return;
        case 9:
            player_.host.system = {static_cast<Language>(below(2)), below(4) == 0, below(4) == 0};
            return player_.send(SystemChange{});
        case 10: return player_.send(StickLean{{below(2001) - 1000, below(2001) - 1000}});
        default: return player_.send(Attention{below(2) == 0, below(2) == 0});
    }
}

// Chance alone would seldom win, and so seldom see an ending, a record or a ghost.
void Monkey::head_for_the_goal() {
    constexpr std::size_t quickly_solved = 2000;  // In tiles or cells.
    constexpr std::size_t most_moves = 12;
    const std::shared_ptr<const Game> game = player_.parts().session.shared_game();
    if (!player_.is_on<PlayScreen>() || game->outcome() != Outcome::playing ||
        game->rules().parts.heading || game->size().area() > quickly_solved) {
        return player_.wait(200);
    }
    const auto moves = game->solve(Progress::unwatched());
    for (std::size_t i = 0; moves && i < std::min(moves->size(), most_moves); ++i) {
        const Move move = (*moves)[i];
        const std::size_t before = game->moves().size();
        if (move.cell != no_cell) {
            // The expedition goes on to its next maze by itself.
            if (move.cell == game->network()->network.cell_on(game->player()))
                return player_.wait(200);
            player_.enter(move.cell);
        } else {
            move.first ? player_.steer(*move.first) : player_.command(CommandId::wait);
        }
        if (game->moves().size() != before + 1 || game->moves().back() != move) return;
    }
}

}  // namespace warren::testing
