#include "play/captions.hpp"
#include "play/play_screen.hpp"

namespace warren {

std::optional<Command> PlayScreen::view_shortcut(const KeyPress& press) const {
    if (kit_.rules().views == 1 || press.repeat || press.control) return std::nullopt;
    // A game with views has no use for a wait, which is what the button does elsewhere.
    if (press.key.name == KeyName::pad_a) return Command{CommandId::next_view};
    if (press.shift && ui().keys().command(press) == Command{CommandId::next_view}) {
        return Command{CommandId::next_view, view_before};
    }
    return std::nullopt;
}

// Daylight comes last, whichever view the game began in.
View PlayScreen::view_after(View view, int by) const {
    return cycled(view, game().setup().view == View::first_person ? -by : by, kit_.rules().views);
}

void PlayScreen::show_view(View view) {
    const bool was_unhinted = session_.stats().hints == 0;
    view_->show(view);
    view_->speech().report({"ear.view"_text, caption_of(view)});
    controller_->let_go();
    show_board();
    if (view == View::top) session_.note_daylight();
    if (!was_unhinted || game().setup().view == View::top || phase() == Phase::over) return;
    if (view == View::top) {
        ui().tell("views.daylight_counted"_text);
    } else if (view != game().setup().view) {
        ui().tell({"views.daylight_next"_text, way_to(ui().keys(), CommandId::next_view)});
    }
}

Action PlayScreen::view_action(Command command) {
    if (command.id == CommandId::view || command.id == CommandId::next_view) {
        const View view = command.id == CommandId::view
                              ? static_cast<View>(command.index)
                              : view_after(view_->shown(), command.index == view_before ? -1 : 1);
        if (kit_.rules().views == 1 || !kit_.rules().has_view(view)) return {};
        return [this, view] { show_view(view); };
    }
    // A pause hides the board from the ear too, and like a move these keys end it if they may.
    const bool is_hidden = phase() == Phase::paused && controller_->timed();
    if (is_hidden || view_->whereabouts().empty()) return {};
    return [this, command] {
        show_board();
        if (command.id == CommandId::where) return view_->speech().answer(view_->whereabouts());
        view_->read_toward(static_cast<Direction>(command.index));
    };
}

}  // namespace warren
