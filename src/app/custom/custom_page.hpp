#pragma once

#include <string>

#include "play/game_starter.hpp"
#include "ui/page.hpp"

namespace warren {

/// What the two pages of the Custom dialog share: all but their fields and their preview.
class CustomPage : public Screen {
public:
    struct Exits {
        Action turn_page;
        Action print;  ///< The game in play.
    };

    bool is_dialog() const override { return true; }

protected:
    CustomPage(Ui& owner, GameStarter& starter, Exits exits)
        : Screen(owner), starter_(starter), exits_(std::move(exits)) {}

    /// The dialog with its two tabs. Returns the room below them.
    Rect add_frame(Layout& layout, bool of_cells) const;
    /// The buttons, with `more` after Play and Print, and what is wrong with the form.
    void add_foot(Layout& layout, Rect room, std::string& seed, std::vector<Choice> more = {});
    /// A button stays available while the form is wrong, and then only complains.
    Action if_sound(Action action);

    Result<Setup> setup_;  ///< What the form describes, or the first thing that is wrong with it.

private:
    void play(const Action& then = {});

    GameStarter& starter_;
    Exits exits_;
};

/// A field whose arrows give `stepped(number, by)`, from 0 to `most`.
void add_number_field(Layout& layout, Rect row, TextId label, std::string& text, std::int64_t most,
                      const std::function<std::int64_t(std::int64_t, int)>& stepped);
void add_loops_field(Layout& layout, Rect row, std::string& text);
void add_seed_field(Layout& layout, Rect row, std::string& text);
Result<int> typed_loops(const std::string& text);
Result<std::uint32_t> typed_seed(const std::string& text);

/// Those that the game can use, in rows cut from the room, and a line on the chosen one.
void add_algorithms(Layout& layout, Rect& room, const GameRules& rules, Algorithm& chosen);

}  // namespace warren
