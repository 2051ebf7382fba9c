#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "play/speech.hpp"
#include "ui/page.hpp"
#include "warren/formats/replay.hpp"

namespace warren {

/// A line of the panel.
struct Gauge {
    Message label;
    Message value;
    std::optional<double> bar;  ///< How full a bar below it is.
    bool alarming = false;
    std::optional<Art> icon;
};

struct Readout {
    std::vector<Gauge> gauges;
    Message warning;
    /// The panel's two headings, in place of the game's kind and its board.
    std::optional<std::pair<Message, Message>> names;
};

/// What a finished game says of itself.
struct Summary {
    Message title;
    Message details;
    Art picture{};
    bool joyful = false;
};

/// Shows one kind of game, whoever moves it: a player or a replay. It notices moves by itself, and
/// only interpolates between the states that the rules give it.
class GameView {
public:
    GameView(Painter& painter, std::shared_ptr<const Game> game)
        : painter_(painter),
          game_(std::move(game)),
          moves_seen_(game_->moves().size()),
          shown_(game_->setup().view) {}
    GameView(const GameView&) = delete;
    GameView& operator=(const GameView&) = delete;
    virtual ~GameView() = default;

    /// Catches up with the game and the time. Call it after each change of either, and before
    /// lay_out(). The board fills `pixels`.
    void update(Rect pixels, Millis time);
    /// The board, with whatever notes must not cover.
    void lay_out(Layout& layout, Role role);

    /// Whether the next frame would differ from this one.
    bool moving() const {
        return animating() || !cues_.empty() || !camera_.rests_on(camera_target());
    }
    /// The sounds that the picture has come to since the last call.
    std::vector<Effect> take_sounds();

    /// Until the picture shows the last move.
    virtual Millis time_to_arrive() const { return 0; }
    /// How long a replay dwells on the last move.
    virtual Millis replay_ms() const = 0;
    virtual Music music() const = 0;
    /// Whether the way to win is on show, as after a lost maze.
    virtual bool shows_answer() const { return false; }
    /// Said over the board for a moment, if anything.
    virtual Message notice() const { return {}; }

    /// Fills the panel's free space, in units: with a minimap, for instance.
    virtual void add_overview(Layout& layout, Rect area) = 0;

    virtual Readout readout(const RunStats& stats) const = 0;
    virtual Summary summary(const RunStats& stats) const = 0;

    /// Where the player's animals are, for the countdown to point at.
    virtual std::vector<Point> heads() const = 0;
    /// The tiles that a hint marks.
    virtual std::vector<Point> hint() const { return {}; }

    /// Another run of the same game, drawn faintly. It must outlive the view.
    void set_ghost(const Game* ghost) { ghost_ = ghost; }

    /// A replay played fast needs quicker glides.
    void set_speed(double speed) { speed_ = speed; }

    /// At first the one in which the game began. It must be one that the game has.
    View shown() const { return shown_; }
    void show(View view) { shown_ = view; }

    // For playing by ear.
    Speech& speech() { return speech_; }
    /// Where the goal and any enemy are. Empty in a game that cannot be played by ear.
    virtual Message whereabouts() const { return {}; }
    /// Moves the reading cursor, which starts on the player after each move, and says its tile.
    virtual void read_toward(Direction direction);

    Camera& camera() { return camera_; }
    /// Under a pointer that is down, the board moves only to keep the player in view.
    void hold_camera(bool held) { camera_is_held_ = held; }

protected:
    Painter& painter() const { return painter_; }
    Millis now() const { return last_update_.value_or(0); }
    const Game& game() const { return *game_; }
    const Game* ghost() const { return ghost_; }

    /// How long a glide of that length really takes: no time at all with reduced motion.
    Millis glide_ms(Millis usual) const;

    /// For a sound that belongs to a moment of the motion.
    void cue(Effect effect, Millis time) { cues_.emplace(time, effect); }
    void drop_cues() { cues_.clear(); }
    /// Sounds and says that a move was blocked.
    void report_bump();
    /// In tiles.
    virtual Size board_size() const { return game_->size(); }

private:
    virtual void draw() = 0;
    virtual void follow_moves(bool forward) = 0;
    virtual void follow_time() {}

    virtual Message surroundings() const { return game_->describe_play(); }
    virtual Message describe_tile(Point /*tile*/) const { return {}; }
    void add_answer(Layout& layout);

    virtual bool animating() const = 0;
    virtual Spot centre_of_interest() const = 0;
    virtual int natural_tile(Rect pixels) const = 0;
    Spot camera_target() const;

    Painter& painter_;
    std::shared_ptr<const Game> game_;
    const Game* ghost_ = nullptr;
    Camera camera_;
    bool camera_is_held_ = false;
    std::size_t moves_seen_;
    View shown_;
    Speech speech_;
    std::optional<Point> cursor_;
    std::optional<Millis> last_update_;
    double speed_ = 1;
    std::multimap<Millis, Effect> cues_;
};

/// Minutes and seconds.
Message clock_text(std::int64_t elapsed_ms);

struct PanelTop {
    Rect clock;
    Rect rest;
};

/// Puts the game's name, gauges and clock down the top of the side panel.
PanelTop add_panel_top(Layout& layout, const Game& game, const Readout& readout,
                       std::int64_t elapsed_ms);

/// Fills the rest with the view's overview and, below it, any warning. Returns the overview's area.
Rect add_panel_middle(Layout& layout, Rect room, GameView& view, const Message& warning);

}  // namespace warren
