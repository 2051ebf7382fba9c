#include <algorithm>
#include <numbers>

#include "drawing/fixtures.hpp"
#include "games/puzzle/puzzle_play.hpp"

namespace warren {
namespace {

constexpr Millis puzzle_step_ms = 110;

int count_pieces(const Map& map, Piece piece) {
    return static_cast<int>(std::ranges::count_if(
        map.pieces, [&](const auto& lying) { return lying.second == piece; }));
}

Message hint_in_words(std::span<const PuzzleMove> moves) {
    constexpr std::size_t most_named = 6;
    std::vector<Message> ways;
    for (const PuzzleMove move : moves.first(std::min(moves.size(), most_named))) {
        ways.push_back(way_word(move));
    }
    return {moves.size() > most_named ? "puzzles.hint_and_more"_text : "puzzles.hint"_text,
            comma_list(ways)};
}

}  // namespace

PuzzleView::PuzzleView(Painter& painter, const std::shared_ptr<const PuzzleGame>& game)
    : GameView(painter, game),
      game_(*game),
      puzzle_(game->puzzle()),
      garden_(garden_of(*game)),
      seen_(game->position()),
      turns_seen_(game->moves().size()) {}

void PuzzleView::follow_moves(bool forward) {
    Position before = std::exchange(seen_, game_.position());
    const std::size_t first = std::exchange(turns_seen_, game_.moves().size());
    if (forward) {
        // Plain steps run together with the turn after them. Of anything else, the last shows.
        Position position = before;
        TurnReport shown;
        bool runs_on = false;
        for (const Move move : std::span(game_.moves()).subspan(first)) {
            const Position previous = position;
            TurnReport turn;
            puzzle_.play(position, move.first, &turn);
            if (std::exchange(runs_on, turn.is_plain_step()) && turn.crate.empty()) {
                turn.rabbit.insert(turn.rabbit.begin(), shown.rabbit.begin(), shown.rabbit.end());
            } else {
                before = previous;
            }
            shown = std::move(turn);
            follow_hint(move.first);
            facing_ = move.first.value_or(Direction::down);
        }
        speech().report(turn_in_words(shown, seen_));
        motion_ =
            TurnMotion::of_turn(puzzle_, before, seen_, shown, now(), glide_ms(puzzle_step_ms));
    } else {
        motion_ = TurnMotion::of_undo(puzzle_, before, seen_, now(), glide_ms(puzzle_step_ms / 2));
        show_hint({});
        drop_cues();
        speech().report("ear.undone"_text);
    }
    for (const auto& [effect, time] : motion_.sounds) cue(effect, time);
    ahead_.clear();
    bump_ = {};
}

void PuzzleView::follow_hint(PuzzleMove move) {
    if (win_.empty() || win_.front() != move) return show_hint({});
    win_.erase(win_.begin());
    if (hinted_ > 0) --hinted_;
}

void PuzzleView::show_hint(std::vector<PuzzleMove> win) {
    win_ = std::move(win);
    hinted_ = 0;
    show_more_hint();
}

bool PuzzleView::show_more_hint() {
    hinted_ = std::min(hinted_ + 1, win_.size());
    return !win_.empty();
}

bool PuzzleView::look_ahead(std::vector<PuzzleMove> moves) {
    ahead_.swap(moves);
    return ahead_ != moves;
}

void PuzzleView::bump(Direction direction) {
    report_bump();
    facing_ = direction;
    bump_ = {now(), glide_ms(puzzle_step_ms)};
}

Spot PuzzleView::rabbit_spot() const {
    const bool on_its_way = !motion_.rabbit.tiles.empty() && (now() < motion_.rabbit.spell.end() ||
                                                              motion_.tunnel.share(now()) < 0.5);
    if (on_its_way) return motion_.rabbit.spot(now());
    const double lean = 0.16 * std::sin(bump_.share(now()) * std::numbers::pi);
    return Spot::of(game_.player()) + unit_step(facing_) * lean;
}

// A board fits whole, with room for a note below it, unless its tiles would be too small to read.
int PuzzleView::natural_tile(Rect pixels) const {
    const Viewport& viewport = painter().viewport();
    const Rect room = pixels.inset(0, viewport.to_pixels(26));
    return std::clamp(Camera::fitting_tile(room, game_.map().grid.size()), viewport.to_pixels(22),
                      viewport.to_pixels(72));
}

Millis PuzzleView::replay_ms() const {
    constexpr Millis rest = 200;
    // The motion was made at the replay's speed, which the viewer applies again.
    const Millis step = glide_ms(puzzle_step_ms);
    const Millis moving =
        std::max(motion_.fox.spell.end(), motion_.rabbit.spell.end()) - motion_.rabbit.spell.start;
    return rest + (step > 0 ? std::max(moving, step) * puzzle_step_ms / step : rest);
}

Message PuzzleView::notice() const {
    if (game_.outcome() == Outcome::won) return {};
    if (game_.outcome() == Outcome::lost) return animating() ? Message() : "puzzles.take_back"_text;
    if (hinted_ > 0) return hint_in_words(hinted_moves());
    const int level = game_.setup().level();
    return level > 0 ? Message(puzzle_rules.level(level).note) : Message();
}

Readout PuzzleView::readout(const RunStats& /*stats*/) const {
    const std::optional<int> par = game_.fastest();
    Readout readout{{{"puzzles.turns"_text, number_text(game_.steps())},
                     {"puzzles.par"_text, par ? number_text(*par) : Message::verbatim("–")}}};
    const auto add = [&](TextId label, int count, Piece piece) {
        if (count_pieces(game_.map(), piece) == 0) return;
        readout.gauges.push_back(
            {.label = label, .value = number_text(count), .icon = sprite_of(piece).art});
    };
    add("puzzles.carrots_left"_text, Puzzle::carrots_left(game_.position()), Piece::carrot);
    add("puzzles.keys_held"_text, Puzzle::keys_held(game_.position()), Piece::key);
    if (!par) readout.warning = game_.describe_board();
    return readout;
}

Summary PuzzleView::summary(const RunStats& /*stats*/) const {
    if (game_.outcome() == Outcome::lost) return {"puzzles.caught"_text, {}, Art::fox_pounce};
    const std::optional<int> par = game_.fastest();
    const Message turns("puzzles.turn_count"_text, game_.steps());
    return {game_.steps() == par ? "puzzles.won_at_par"_text : "puzzles.won"_text,
            par ? Message("puzzles.result"_text, turns, *par) : turns, Art::rabbit_down, true};
}

void PuzzleView::add_overview(Layout& layout, Rect area) {
    constexpr int row_height = 24;
    const Palette& palette = layout.palette();
    Rect box = area.cut_top(std::min(area.height, 74 + 2 * row_height));
    layout.rounded(box, 14, palette.raised);
    box = box.inset(12, 8);
    for (const int stars : {2, 3}) {
        const std::optional<int> most = game_.turns_for(stars);
        if (!most) break;
        Rect row = box.cut_bottom(row_height);
        layout.stars(row.cut_left(58).centre(), 18, stars);
        layout.text(row, {"puzzles.turns_at_most"_text, *most},
                    {14, false, Align::right, game_.steps() > *most ? palette.faint_ink() : 0});
    }
    const int side = std::min(box.height, 54);
    layout.sprite({garden_.scenery->emblem}, box.cut_left(58).centre(), side);
    layout.text(box, garden_.name, {15, true, Align::right});
}

}  // namespace warren
