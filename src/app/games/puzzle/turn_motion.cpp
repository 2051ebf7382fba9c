#include "games/puzzle/turn_motion.hpp"

#include <algorithm>
#include <set>
#include <span>

namespace warren {
namespace {

/// Several tiles go by faster than one, and however many take only so long.
Glide glide_over(Point from, std::span<const Point> entered, Millis start, Millis beat) {
    if (entered.empty()) return {{}, {start}};
    constexpr Millis most_beats = 10;
    Glide glide{{from}, {start, std::min(beat * (std::ssize(entered) + 1) / 2, beat * most_beats)}};
    glide.tiles.insert(glide.tiles.end(), entered.begin(), entered.end());
    return glide;
}

Glide glide_straight(Point from, Point to, Spell spell) {
    return from == to ? Glide() : Glide{{from, to}, spell};
}

void add_turn_sounds(TurnMotion& motion, const TurnReport& turn) {
    const Millis start = motion.rabbit.spell.start;
    const auto sound = [&](bool happens, Effect effect, Millis time) {
        if (happens) motion.sounds.emplace_back(effect, time);
    };
    const bool slides = turn.crate.size() > 1 || (turn.rabbit.size() > 1 && !motion.rabbit_hops);
    sound(!turn.crate.empty(), Effect::push, start);
    sound(slides, Effect::slide, start);
    sound(turn.crate.empty() && !slides, Effect::step, start);
    sound(turn.used == Piece::carrot, Effect::food, motion.taking.start);
    sound(turn.used == Piece::key, Effect::key, motion.taking.start);
    sound(turn.used == Piece::gate, Effect::gate, motion.taking.start);
    sound(turn.tunnel_exit.has_value(), Effect::tunnel, motion.tunnel.start);
    sound(turn.crate_sank, Effect::splash, motion.sinking.start);
    sound(!turn.fox.empty(), Effect::fox_step, motion.fox.spell.start);
}

}  // namespace

double Glide::along(Millis now) const {
    return spell.share(now) * static_cast<double>(std::ssize(tiles) - 1);
}

Spot Glide::spot(Millis now) const {
    const auto leg = std::min(static_cast<std::size_t>(along(now)), tiles.size() - 2);
    return Spot::of(tiles[leg]) +
           Spot::of(tiles[leg + 1] - tiles[leg]) * (along(now) - static_cast<double>(leg));
}

Direction Glide::heading(Millis now) const {
    const auto leg = std::min(static_cast<std::size_t>(along(now)), tiles.size() - 2);
    return direction_between(tiles[leg], tiles[leg + 1]);
}

TurnMotion TurnMotion::of_turn(const Puzzle& puzzle, const Position& before, const Position& after,
                               const TurnReport& turn, Millis now, Millis beat) {
    TurnMotion motion{.rabbit = glide_over(puzzle.rabbit(before), turn.rabbit, now, beat),
                      .used = turn.used};
    motion.rabbit_hops =
        turn.rabbit.size() < 2 || puzzle.lying_at(before, turn.rabbit.front()) != Piece::ice;
    const Millis arrival = motion.rabbit.spell.end();
    if (!turn.crate.empty()) motion.crate = glide_over(turn.rabbit.front(), turn.crate, now, beat);
    motion.sinks = turn.crate_sank;
    if (turn.crate_sank) motion.sinking = {motion.crate.spell.end(), 3 * beat};
    if (turn.tunnel_exit) motion.tunnel = {arrival, 2 * beat};
    // A gate swings before the rabbit is through it.
    if (turn.used)
        motion.taking = {arrival - (turn.used == Piece::gate ? beat : beat / 4), 3 * beat};
    if (turn.used == Piece::carrot && Puzzle::carrots_left(after) == 0) {
        motion.unbarring = {arrival + beat, 4 * beat};
        motion.sounds.emplace_back(Effect::burrow, motion.unbarring.start);
    }
    if (puzzle.is_won(after)) motion.homecoming = {arrival, 3 * beat};

    const Millis settled = std::max({arrival, motion.tunnel.end(), motion.crate.spell.end()});
    motion.fox = glide_over(puzzle.fox(before).value_or(Point()), turn.fox, settled, beat * 4 / 3);
    if (Puzzle::is_caught(after))
        motion.sounds.emplace_back(Effect::caught, motion.fox.spell.end());
    add_turn_sounds(motion, turn);
    return motion;
}

TurnMotion TurnMotion::of_undo(const Puzzle& puzzle, const Position& before, const Position& after,
                               Millis now, Millis length) {
    const Spell spell{now, length};
    TurnMotion motion{.rabbit = glide_straight(puzzle.rabbit(before), puzzle.rabbit(after), spell),
                      .sounds = {{Effect::undo, now}}};
    if (const auto fox = puzzle.fox(before)) {
        motion.fox = glide_straight(*fox, *puzzle.fox(after), spell);
    }
    const std::vector<Point> was = puzzle.crates(before);
    const std::vector<Point> is = puzzle.crates(after);
    const auto only_in = [](const std::vector<Point>& these, const std::vector<Point>& those) {
        const std::set others(those.begin(), those.end());
        return std::ranges::find_if(these, [&](Point tile) { return !others.contains(tile); });
    };
    const auto from = only_in(was, is);
    const auto to = only_in(is, was);
    if (from != was.end() && to != is.end()) motion.crate = glide_straight(*from, *to, spell);
    return motion;
}

Millis TurnMotion::end() const {
    return std::max({rabbit.spell.end(), crate.spell.end(), fox.spell.end(), tunnel.end(),
                     sinking.end(), taking.end(), unbarring.end(), homecoming.end()});
}

}  // namespace warren
