#include "warren/rules/chase/chase_game.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "chase/bands.hpp"
#include "chase/prover.hpp"
#include "maze/boards.hpp"
#include "warren/rules/setup.hpp"

namespace warren {
namespace {

constexpr int normal_chase_beat_ms = 143;

constexpr std::array chase_catalogue{
    Level{"a-sleepy-cat", "level.chase_1"_text}, Level{"round-the-hedge", "level.chase_2"_text},
    Level{"lure-it-away", "level.chase_3"_text}, Level{"on-your-heels", "level.chase_4"_text},
    Level{"the-hunter", "level.chase_5"_text},
};

/// A private map on which a cat can be placed. Null if the setup's map has a cat already.
std::shared_ptr<Map> own_map(const Setup& setup, std::optional<Blueprint>& blueprint,
                             Progress& progress) {
    if (setup.map() && setup.map()->cat) return nullptr;
    std::shared_ptr<Map> map;
    if (setup.map()) {
        map = std::make_shared<Map>(*setup.map());
    } else {
        GeneratedMap board =
            setup.size() ? plain_board(*setup.blueprint(), progress) : chase_level(setup, progress);
        map = std::make_shared<Map>(std::move(board.map));
        blueprint = board.blueprint;
    }
    map->limit = limit_in(chase_mode, *map);
    map->mode = chase_mode;
    return map;
}

/// Tries slower cats if the usual one cannot be beaten anywhere, as in some mazes without loops.
RankedTile add_cat(Map& map, const Arena& arena, const Standing& from, bool pace_is_given,
                   Progress& progress) {
    const auto place = [&] {
        return place_cat(arena, from.rabbit, from.beat, map.limit, progress);
    };
    const PlacedCat usual = place();
    if (usual.beatable || pace_is_given) return usual.place;
    const Pace usual_pace = map.pace;
    for (const int beats : {3, 5, max_pace_beats}) {
        map.pace = {1, beats};
        if (const PlacedCat slower = place(); slower.beatable) return slower.place;
    }
    map.pace = usual_pace;
    return usual.place;
}

}  // namespace

constinit const GameRules chase_rules{.name = "chase",
                                      .title = "mode.chase"_text,
                                      .levels = chase_catalogue,
                                      .most_stars = 3,
                                      .timed = true,
                                      .can_stop_clock = true,
                                      .undoes_moves = true,
                                      .has_route = true,
                                      .generates_levels = true,
                                      .takes_size = true,
                                      .parts = {.goal = true, .limit = true, .cat = true},
                                      .start = &ChaseGame::start,
                                      .misfit = chase_misfit};

GameResult ChaseGame::start(const Setup& setup, const std::shared_ptr<const Map>& given,
                            Progress& progress) {
    std::optional<Blueprint> blueprint;
    const std::shared_ptr<Map> own = own_map(setup, blueprint, progress);
    const std::shared_ptr<const Map> map = own ? own : given;
    const Midgame from = setup.midgame().value_or(Midgame{map->start});
    const auto arena = std::make_shared<const Arena>(*map, from.rabbit, progress);

    Standing first{.rabbit = arena->place_at(from.rabbit), .beat = from.beats};
    const std::optional<Point> cat = from.cat ? from.cat : map->cat;
    const bool pace_is_given = given && given->mode == chase_mode;
    first.cat = cat ? arena->place_at(*cat) : add_cat(*own, *arena, first, pace_is_given, progress);
    if (own) own->cat = first.cat.tile;

    return ChaseGame(setup, map, blueprint, arena, first, progress).clone();
}

ChaseGame::ChaseGame(const Setup& setup, std::shared_ptr<const Map> map,
                     std::optional<Blueprint> blueprint, std::shared_ptr<const Arena> arena,
                     Standing first, Progress& progress)
    : RabbitGame(setup, std::move(map), blueprint, arena->field()),
      arena_(std::move(arena)),
      history_{first} {
    const Proof proof = prove(progress);
    if (proof.winnable == Winnable::yes) fastest_ = beats() + static_cast<int>(proof.moves.size());
}

std::optional<int> ChaseGame::limit() const {
    return limit_in(chase_mode, map());
}

int ChaseGame::beat_ms() const {
    return scaled_beat_ms(normal_chase_beat_ms, setup().difficulty);
}

const GoalField& ChaseGame::field() const {
    return arena_->field();
}

std::optional<ChaseLoss> ChaseGame::loss() const {
    if (outcome() != Outcome::lost) return std::nullopt;
    return history_.back().caught ? ChaseLoss::caught : ChaseLoss::time;
}

std::vector<Point> ChaseGame::cat_plan(int count) const {
    std::vector<Point> plan;
    for (RankedTile cat = history_.back().cat; std::ssize(plan) < count;) {
        const auto step = arena_->cat_step(cat, history_.back().rabbit);
        if (!step) break;
        cat = cat.after(*step, field());
        plan.push_back(cat.tile);
    }
    return plan;
}

Proof ChaseGame::prove(Progress& progress) const {
    return Prover(*arena_, progress).prove(history_.back(), {.limit = limit()});
}

Outcome ChaseGame::outcome() const {
    const Standing& now = history_.back();
    if (now.caught || (limit() && beats() > *limit())) return Outcome::lost;
    if (arena_->is_goal(now.rabbit)) return Outcome::won;
    return beats() == limit() ? Outcome::lost : Outcome::playing;
}

std::optional<int> ChaseGame::steps_to_goal() const {
    if (!field().reaches_goal(rabbit())) return std::nullopt;
    return history_.back().rabbit.to_goal;
}

std::vector<Fact> ChaseGame::board_facts() const {
    std::vector<Fact> facts = RabbitGame::board_facts();
    facts.insert(
        facts.end(),
        {{"cat", cat()}, {"pace", map().pace}, {"fastest", fastest_}, {"period_ms", beat_ms()}});
    return facts;
}

Result<std::vector<Move>> ChaseGame::solve(Progress& progress) const {
    if (!field().reaches_goal(rabbit())) return fail("rules.no_route"_text);
    Proof proof = prove(progress);
    if (proof.winnable == Winnable::yes) return std::move(proof.moves);
    if (proof.winnable == Winnable::not_proven) {
        return fail("rules.chase_not_proven"_text, static_cast<int>(proof_budget));
    }
    return limit() ? fail("rules.chase_no_win_in_time"_text, *limit())
                   : fail("rules.chase_no_win"_text);
}

int ChaseGame::stars(bool assisted) const {
    if (outcome() != Outcome::won) return 0;
    // Where no win was proven, none is faster than the shortest route.
    const std::int64_t best =
        fastest_.value_or(history_.front().beat + history_.front().rabbit.to_goal);
    const auto within = [&](int percent) {
        return std::int64_t{beats()} * 100 <= best * (100 + percent);
    };
    if (within(15) && !assisted) return 3;
    return within(35) ? 2 : 1;
}

std::unique_ptr<Game> ChaseGame::clone() const {
    return std::make_unique<ChaseGame>(*this);
}

bool ChaseGame::advance(Move move) {
    const auto steer = [this](RankedTile cat, RankedTile rabbit) {
        return arena_->cat_step(cat, rabbit);
    };
    history_.push_back(history_.back());
    arena_->play_beat(history_.back(), move.first, steer);
    const Point tile = history_.back().rabbit.tile;
    if (tile != rabbit()) path_.push_back(tile);
    return true;
}

void ChaseGame::restore() {
    while (history_.size() > moves().size() + 1) {
        history_.pop_back();
        if (history_.back().rabbit.tile != rabbit()) path_.pop_back();
    }
}

}  // namespace warren
