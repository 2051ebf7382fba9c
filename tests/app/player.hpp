#pragma once

#include <memory>
#include <string>

#include "app_parts.hpp"
#include "play/play_screen.hpp"
#include "support/fake_host.hpp"
#include "warren/app/app.hpp"

namespace warren::testing {

/// The whole app on a fake system, with hands, eyes and a clock that the test moves.
class Player {
public:
    explicit Player(const Launch& launch = {}, std::shared_ptr<MemoryFiles> files = nullptr,
                    Size window = smallest_window);
    explicit Player(const Setup& setup) : Player(Launch{Replay{setup}}) {}

    void send(decltype(Event::what) what) { app.handle({now, std::move(what)}); }
    void resize(Size pixels, double display_scale = 1);

    /// Lets time pass, with the ticks that the app asks for.
    void wait(Millis duration);

    Key key(KeyName name) { return {name, host.position_of(name)}; }
    void down(KeyName name) { send(KeyPress{key(name)}); }
    void up(KeyName name) { send(KeyRelease{key(name)}); }
    void tap(KeyName name, bool control = false, bool shift = false);
    void tap(char letter) { tap(character_key(letter)); }
    void chord(char letter) { tap(character_key(letter), true); }
    void steer(Direction direction) { tap(arrow(direction)); }
    /// Taps the key that leads to that cell.
    void enter(CellId cell);
    void command(CommandId id, int index = 0) { send(Command{id, index}); }
    /// As the system's text box does: the first letters replace what the field held.
    void type(const std::string& text);
    void backspace();
    void set_name(const std::string& name);
    void click(Point pixel);

    /// Clicks where those words are on screen. Throws if they are not.
    void click_on(const Message& words);

    /// Plays the game's own solution by keys, a beat at a time if it is timed.
    void win();

    /// Draws a frame, and returns its words, a line each.
    std::string look();
    bool sees(const Message& words);

    AppParts& parts() { return app.parts(); }
    Ui& ui() { return parts().ui; }
    Layout layout() { return parts().lay_out(ui().top()); }
    const Game& game() { return parts().session.game(); }
    const RunStats& stats() { return parts().session.stats(); }
    PlayScreen& play_screen() { return dynamic_cast<PlayScreen&>(*ui().screens().front()); }
    Phase phase() { return play_screen().phase(); }

    template <typename Kind>
    bool is_on() {
        return dynamic_cast<Kind*>(&ui().top()) != nullptr;
    }

    static KeyName arrow(Direction direction);

    Millis now = 1'000'000;
    std::shared_ptr<MemoryFiles> disk;
    FakeHost host;
    Profile profile;
    App app;

private:
    void set_text(const std::string& text);

    std::optional<TextField> typed_in_;
};

/// A game on a map typed as rows: `#` wall, `S` start, `G` goal, `C` cat.
Setup setup_on(const std::vector<std::string>& rows, Mode mode = Mode::maze);

}  // namespace warren::testing
