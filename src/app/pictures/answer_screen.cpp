#include "pictures/answer_screen.hpp"

#include "input/held_keys.hpp"
#include "pictures/picture_view.hpp"
#include "ui/map_view.hpp"
#include "ui/page.hpp"

namespace warren {
namespace {

class AnswerScreen final : public Screen {
public:
    AnswerScreen(Ui& owner, AnsweredPicture picture)
        : Screen(owner),
          picture_(std::move(picture)),
          image_(std::make_shared<const ImageLevels>(
              reduced_on_white(picture_.colours->size, picture_.colours->values, 1))),
          view_(owner.painter(), picture_.colours->size) {
        advance();
    }

    bool shows_game_map() const override { return true; }
    void advance() override { view_.frame(board_pixels(ui().painter().viewport())); }
    std::optional<Millis> next_tick() const override { return held_.next_due(); }
    void suspend() override { held_.clear(); }
    void release(Key key) override { held_.release(key); }

    void settle() override {
        if (const auto direction = held_.take(ui().now())) {
            view_.pan((unit_step(*direction) * -ui().painter().viewport().to_pixels(36)).rounded());
            ui().redraw();
        }
    }

    bool key(const KeyPress& press) override {
        if (const Action zoom = zoom_action(zoom_steps(press))) zoom();
        if (zoom_steps(press) != 0) return true;
        // With all of the picture in view, the arrows are free to move the focus.
        return zoom_action(-1) && held_.press(ui().keys(), press, ui().now());
    }

    void point(const Pointer& pointer) override {
        view_.point(pointer);
        if (view_.dragging()) ui().redraw();
    }

    Action action_for(Command command) override { return zoom_action(zoom_steps(command)); }

    void lay_out(Layout& layout) override {
        advance();
        layout.map(view_.view(), Role::picture, "review.picture"_text, {}, [this] {
            view_.draw(image_, 1);
            view_.draw_route(picture_.route, picture_.corridor);
            view_.draw_flag(picture_.route.front(), true, false);
            view_.draw_flag(picture_.route.back(), false, false);
        });
        Rect room = add_side_panel(layout, Message::verbatim(picture_.title), "output.title"_text);
        const auto next_row = [&] {
            return room.cut_top(button_height + 10).cut_top(button_height);
        };
        layout.button(next_row(), "command.save_with_solution"_text,
                      layout.action_for({CommandId::save_with_solution}));
        layout.button(next_row(), "command.print"_text, layout.action_for({CommandId::print}));
        const Rect last = room.cut_bottom(button_height + 10).cut_bottom(button_height);
        Rect zoom = room.cut_bottom(34);
        for (const int steps : {-1, 1})
            add_zoom_button(layout, zoom.cut_left(48).cut_left(40), steps, zoom_action(steps));
        layout.text(zoom, "ends.zoom"_text, soft_text(layout, 14));
        layout.button(
            last, "page.back"_text, [this] { back(); }, Emphasis::primary);
    }

private:
    Action zoom_action(int steps) {
        return view_.zoom_action(steps, view_.point_at(view_.view().centre()));
    }

    AnsweredPicture picture_;
    std::shared_ptr<const ImageLevels> image_;
    PictureView view_;
    HeldDirection held_;
};

}  // namespace

void show_answer_on_picture(Ui& ui, Session& session) {
    session.count_hint();
    ui.close_to_game();
    ui.open<AnswerScreen>(AnsweredPicture::of(session.game()));
}

}  // namespace warren
