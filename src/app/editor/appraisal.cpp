#include "editor/appraisal.hpp"

#include <algorithm>
#include <utility>

#include "editor/document.hpp"
#include "warren/rules/chase/verdict.hpp"
#include "warren/rules/games.hpp"

namespace warren {
namespace {

using Tone = Appraisal::Tone;

constexpr Millis blink_ms = 100;

Grid route_tiles(Size size, Point from, const Route& route) {
    Grid tiles(size, Tile::wall);
    for (const Direction step : route) {
        from = neighbour(from, step);
        tiles.set(from, Tile::floor);
    }
    return tiles;
}

Appraisal word_for_rabbit(const Map& map, const Verdict& verdict) {
    if (!verdict.route) {
        return {Tone::bad,
                "editor.no_win"_text,
                {map.goals.empty() ? "editor.no_goal"_text : "rules.no_route"_text}};
    }
    const Message shortest("editor.shortest"_text, verdict.route->size());
    if (verdict.winnable == Winnable::not_proven) {
        return {Tone::unsure,
                "editor.not_proven"_text,
                {{"editor.past_budget"_text, proof_budget}, shortest}};
    }
    if (verdict.winnable == Winnable::no) {
        Message cause = verdict.misses_limit ? "editor.tight_limit"_text : "editor.cat_wins"_text;
        if (verdict.misses_limit && verdict.has_cat && verdict.fastest) {
            cause = {"editor.tight_beats"_text, *verdict.fastest};
        }
        return {Tone::bad, "editor.no_win"_text, {cause, shortest}};
    }
    if (verdict.has_cat)
        return {Tone::good, {"editor.win_beats"_text, *verdict.fastest}, {shortest}};
    if (traits_of(map.mode).cat) return {Tone::unsure, "editor.place_cat"_text, {shortest}};
    return {Tone::good, {"editor.win_steps"_text, *verdict.fastest}};
}

Appraisal word_for_campaign(const Game& game, const Verdict& verdict, Progress& progress) {
    const auto cut_off = [&](Point exit) { return verdict.unreachable.is_floor(exit); };
    if (std::ranges::all_of(game.map().goals, cut_off)) {
        return {Tone::bad, "editor.no_win"_text, {"editor.exit_cut_off"_text}};
    }
    const auto moves = game.solve(progress);
    if (!moves) return {Tone::unsure, "editor.not_proven"_text, {"editor.solver_gave_up"_text}};
    return {Tone::good, "editor.solver_won"_text, {{"editor.solver_beats"_text, moves->size()}}};
}

void add_cut_off(Appraisal& appraisal, Verdict verdict) {
    if (verdict.unreachable_count == 0) return;
    appraisal.notes.emplace_back("editor.unreachable"_text, verdict.unreachable_count);
    appraisal.cut_off = std::move(verdict.unreachable);
}

Appraisal appraise_for_snake(const std::shared_ptr<const Map>& map, Progress& progress) {
    const GameResult game = start_game({.mode = map->mode, .level = 0, .map = map}, progress);
    if (!game) return {Tone::bad, "editor.cannot_start"_text, {game.error()}};

    const Map& played = (*game)->map();
    Verdict verdict = judge(played, std::nullopt, progress);
    Appraisal appraisal = traits_of(map->mode).quota
                              ? word_for_campaign(**game, verdict, progress)
                              : Appraisal{Tone::good, "editor.can_start"_text};
    if (played.start != map->start) {
        appraisal.notes.emplace_back("editor.starts_elsewhere"_text, played.start.x,
                                     played.start.y);
    } else if (map->heading && played.heading != map->heading) {
        appraisal.notes.emplace_back("editor.starts_turned"_text);
    }
    add_cut_off(appraisal, std::move(verdict));
    return appraisal;
}

}  // namespace

Appraisal appraise(const std::shared_ptr<const Map>& map, std::optional<Midgame> midgame,
                   Progress& progress) {
    if (map->cat && !traits_of(map->mode).cat) {
        // A file may hold a cat that its game leaves out.
        Map without_cat = *map;
        without_cat.cat.reset();
        return appraise(std::make_shared<const Map>(std::move(without_cat)), midgame, progress);
    }
    if (!traits_of(map->mode).rabbit) return appraise_for_snake(map, progress);

    Verdict verdict = judge(*map, midgame, progress);
    Appraisal appraisal = word_for_rabbit(*map, verdict);
    if (verdict.route) {
        appraisal.route = route_tiles(map->grid.size(), midgame ? midgame->rabbit : map->start,
                                      verdict.way_to_win);
        if (map->limit) appraisal.notes.emplace_back("editor.limit_is"_text, *map->limit);
    }
    if (midgame) appraisal.notes.emplace_back("editor.from_rabbit"_text);
    add_cut_off(appraisal, std::move(verdict));
    return appraisal;
}

bool Appraiser::follow(const std::shared_ptr<const Map>& map, std::optional<Midgame> midgame,
                       Millis now) {
    if (map != wanted_) {
        wanted_ = map;
        if (!std::exchange(pending_, true)) asked_at_ = now;
        if (task_) task_->cancel();
        in_hand_.reset();
    }
    if (!pending_) return false;

    const Task::State state = task_ ? task_->state() : Task::State::cancelled;
    if (state != Task::State::running && in_hand_) {
        shown_ = state == Task::State::done
                     ? std::move(result_)
                     : Appraisal{Tone::unsure, "editor.not_proven"_text, {"memory.short"_text}};
        pending_ = false;
        return true;
    }
    if (state != Task::State::running) start(midgame);
    const Message checking = "editor.checking"_text;
    if (now < asked_at_ + blink_ms || shown_.headline == checking) return false;
    shown_ = {.headline = checking};
    return true;
}

void Appraiser::start(std::optional<Midgame> midgame) {
    in_hand_ = wanted_;
    task_.emplace([this, map = wanted_, midgame](Progress& progress) {
        result_ = appraise(map, midgame, progress);
    });
}

std::optional<Millis> Appraiser::next_tick(Millis now) const {
    if (!pending_) return std::nullopt;
    return now < asked_at_ + blink_ms ? now : now + 50;
}

}  // namespace warren
