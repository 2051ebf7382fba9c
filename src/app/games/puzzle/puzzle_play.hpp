#pragma once

#include "games/puzzle/gardens.hpp"
#include "games/puzzle/turn_motion.hpp"
#include "play/game_kit.hpp"
#include "warren/rules/puzzle/puzzle_game.hpp"

namespace warren {

class PuzzleView final : public GameView {
public:
    using Rules = PuzzleGame;

    PuzzleView(Painter& painter, const std::shared_ptr<const PuzzleGame>& game);

    Readout readout(const RunStats& stats) const override;
    Summary summary(const RunStats& stats) const override;
    Message notice() const override;
    void add_overview(Layout& layout, Rect area) override;
    Millis replay_ms() const override;
    Millis time_to_arrive() const override { return std::max<Millis>(motion_.end() - now(), 0); }
    Music music() const override { return garden_.music; }
    std::vector<Point> heads() const override { return {game_.player()}; }
    const PuzzleGame& puzzle_game() const { return game_; }

    /// Keeps a win from here, and shows its first move. It goes when the rabbit leaves its way.
    void show_hint(std::vector<PuzzleMove> win);
    /// Shows one more move of it. Returns false if there is no win kept.
    bool show_more_hint();
    std::span<const PuzzleMove> hinted_moves() const { return std::span(win_).first(hinted_); }

    /// Shows where these moves would leave the rabbit and the fox, until the next turn. Returns
    /// whether that changes the picture.
    bool look_ahead(std::vector<PuzzleMove> moves);
    void bump(Direction direction);

    Message whereabouts() const override;
    /// Says what a turn that way would bring.
    void report_outlook(Direction way);

private:
    void follow_moves(bool forward) override;
    void follow_hint(PuzzleMove move);
    bool animating() const override { return now() < std::max(motion_.end(), bump_.end()); }
    Spot centre_of_interest() const override { return rabbit_spot(); }
    int natural_tile(Rect pixels) const override;
    Spot rabbit_spot() const;

    // In puzzle_speech.cpp.
    Message surroundings() const override;
    Message describe_tile(Point tile) const override;
    Message what_is_on(Point tile) const;
    Message turn_in_words(const TurnReport& turn, const Position& after) const;

    // In puzzle_drawing.cpp, from the bottom up.
    void draw() override;
    void draw_lawn_ornaments();
    void draw_fixed_piece(Point tile, Piece piece);
    void draw_burrows();
    void draw_crates();
    void draw_outlook();
    void draw_rabbit();
    void draw_fox();
    void draw_taken_piece();
    void draw_hint();
    void draw_on_tile(Sprite sprite, Spot spot, int percent, double opacity = 1);
    void draw_ripple(Point tile, Spell spell, Pixel colour);

    const PuzzleGame& game_;
    const Puzzle& puzzle_;
    const Garden& garden_;
    Position seen_;
    std::size_t turns_seen_;
    TurnMotion motion_;
    Direction facing_ = Direction::down;
    Spell bump_;
    std::vector<PuzzleMove> win_;
    std::size_t hinted_ = 0;  ///< How many of its moves show.
    std::vector<PuzzleMove> ahead_;
};

class PuzzleController final : public Controller {
public:
    PuzzleController(const Parts& parts, PuzzleView& view)
        : Controller(parts), view_(view), game_(view.puzzle_game()) {}

    void hover(std::optional<Point> tile) override;
    Action action_for(Command command) override;
    Message invitation() const override;
    std::vector<CommandId> main_commands() const override;

private:
    void steer(Steering steering, bool shift) override;
    void step_held(Millis pressed_by) override;
    void click(Spot spot) override;
    bool takes_hold_at(Spot spot) const override { return spot.rounded() == game_.player(); }
    void lead(Spot pointer) override;
    std::vector<PuzzleMove> moves_toward(Point tile) const;
    void play(const std::vector<PuzzleMove>& moves);
    void ask_for_hint();

    PuzzleView& view_;
    const PuzzleGame& game_;
    bool is_led_ = false;  ///< Whether the drag has hold of the rabbit.
};

extern const GameKit puzzle_kit;

// For the editor.
std::span<const PieceTool> puzzle_pieces();
void draw_puzzle_start(Painter& painter, const Camera& camera, const Map& map,
                       std::optional<Midgame> midgame);
MapReview review_puzzle(const std::shared_ptr<const Map>& map, std::optional<Midgame> midgame,
                        Progress& progress);

void open_garden_map(Ui& ui, const Session& session, GameStarter& starter);
void open_homecoming(Ui& ui, const Session& session, GameStarter& starter);

}  // namespace warren
