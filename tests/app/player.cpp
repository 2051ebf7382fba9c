#include "app/player.hpp"
#include "warren/maze/network_steering.hpp"

#include <array>
#include <stdexcept>

namespace warren::testing {

Player::Player(const Launch& launch, std::shared_ptr<MemoryFiles> files, Size window)
    : disk(files ? std::move(files) : std::make_shared<MemoryFiles>()),
      host(*disk),
      profile(*disk, "profile"),
      app(host, profile, {window}, launch, now) {
    host.frame.resize(window);
}

void Player::resize(Size pixels, double display_scale) {
    host.frame.resize(pixels);
    send(Resize{pixels, display_scale});
}

void Player::wait(Millis duration) {
    constexpr Millis frame_ms = 10;
    for (const Millis end = now + duration; now < end;) {
        const Millis due = std::max(app.next_tick().value_or(end + 1), now + frame_ms);
        now = std::min(due, end);
        if (now == due) send(Tick{});
    }
}

void Player::tap(KeyName name, bool control, bool shift) {
    send(KeyPress{key(name), control, shift});
    up(name);
}

void Player::set_text(const std::string& text) {
    send(ElementRequest{ElementRequest::Kind::set_text, app.text_field()->id, text});
    typed_in_ = app.text_field();
}

void Player::type(const std::string& text) {
    const std::optional<TextField> field = app.text_field();
    if (field) set_text(field == typed_in_ ? field->text + text : text);
}

void Player::backspace() {
    std::string text = app.text_field().value().text;
    while ((text.back() & 0xC0) == 0x80) text.pop_back();
    text.pop_back();
    set_text(text);
}

void Player::set_name(const std::string& name) {
    parts().preferences.change([&](Settings& settings) { settings.player_name = name; });
}

void Player::click(Point pixel) {
    send(Pointer{Pointer::Kind::move, pixel});
    send(Pointer{Pointer::Kind::press, pixel});
    send(Pointer{Pointer::Kind::release, pixel});
}

void Player::click_on(const Message& words) {
    const std::string text = words.in(app.language());
    const std::string screen = look();
    // A button's name may be written on two lines.
    for (const Element& each : app.elements().elements) {
        if (each.role == Role::button && each.name == text) return click(each.pixels.centre());
    }
    const auto& written = host.frame.written;
    const auto found = std::find_if(written.rbegin(), written.rend(),
                                    [&](const auto& each) { return each.text == text; });
    if (found == written.rend()) throw std::runtime_error("no \"" + text + "\" in:\n" + screen);
    click(found->baseline + Point{2, -2});
}

void Player::enter(CellId cell) {
    const Network& network = game().network()->network;
    const auto ways = ways_by_key(network, network.cell_on(game().player()));
    steer(all_directions.at(std::ranges::find(ways, cell) - ways.begin()));
}

void Player::win() {
    const auto moves = game().solve(Progress::unwatched());
    if (!is_on<PlayScreen>()) throw std::runtime_error("the game is not on top");
    const auto played = parts().session.shared_game();
    const bool timed = rules_of(game().setup().mode).timed && !profile.settings().turn_based;
    if (timed) command(CommandId::start);
    while (phase() == Phase::counting_down) wait(10);
    for (const Move move : *moves) {
        if (move.cell != no_cell) {
            enter(move.cell);
            continue;
        }
        const std::size_t before = played->moves().size();
        move.first ? steer(*move.first) : command(CommandId::wait);
        while (timed && played->moves().size() == before) wait(10);
    }
}

std::string Player::look() {
    host.frame.written.clear();
    app.draw({ui().painter().viewport().pixels()});
    std::string words;
    for (const auto& each : host.frame.written) words += each.text + '\n';
    return words;
}

bool Player::sees(const Message& words) {
    // Wrapping turns spaces into line ends, and breaks Chinese anywhere.
    const auto unbroken = [](std::string text) {
        std::erase_if(text, [](char c) { return c == ' ' || c == '\n'; });
        return text;
    };
    return unbroken(look()).find(unbroken(words.in(app.language()))) != std::string::npos;
}

KeyName Player::arrow(Direction direction) {
    constexpr std::array keys{KeyName::up, KeyName::left, KeyName::down, KeyName::right};
    return keys[static_cast<std::size_t>(direction)];
}

Setup setup_on(const std::vector<std::string>& rows, Mode mode) {
    const Size size{static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
    Map map{.grid = Grid(size, Tile::floor), .mode = mode};
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            if (rows[y][x] == '#') map.grid.set({x, y}, Tile::wall);
            if (rows[y][x] == 'S') map.start = {x, y};
            if (rows[y][x] == 'G') map.goals.push_back({x, y});
            if (rows[y][x] == 'C') map.cat = {x, y};
        }
    }
    return {.mode = mode, .board = DrawnMap{std::make_shared<const Map>(std::move(map))}};
}

}  // namespace warren::testing
