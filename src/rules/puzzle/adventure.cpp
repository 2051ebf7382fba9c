#include "warren/rules/puzzle/adventure.hpp"

namespace warren {
namespace {

constexpr std::array<AdventureLevel, garden_names.size() * levels_per_garden> adventure_table{{
    {"supper-first", 13, "adventure.supper_first"_text, "adventure.supper_first.lesson"_text},
    {"no-way-back", 14, "adventure.no_way_back"_text, "adventure.no_way_back.lesson"_text},
    {"molehill", 14, "adventure.molehill"_text, "adventure.molehill.lesson"_text},
    {"side-door", 22, "adventure.side_door"_text},
    {"back-stairs", 20, "adventure.back_stairs"_text},
    {"upstream", 26, "adventure.upstream"_text},
    {"shortest-round", 26, "adventure.shortest_round"_text},
    {"neighbours-first", 28, "adventure.neighbours_first"_text},
    {"up-and-under", 32, "adventure.up_and_under"_text},
    {"heart-of-the-garden", 32, "adventure.heart_of_the_garden"_text},

    {"latchkey", 9, "adventure.latchkey"_text, "adventure.latchkey.lesson"_text},
    {"seed-money", 18, "adventure.seed_money"_text, "adventure.seed_money.lesson"_text},
    {"thrift", 16, "adventure.thrift"_text, "adventure.thrift.lesson"_text},
    {"wrong-door", 20, "adventure.wrong_door"_text},
    {"money-back", 22, "adventure.money_back"_text},
    {"free-exit", 25, "adventure.free_exit"_text},
    {"toll-roads", 28, "adventure.toll_roads"_text},
    {"cellars", 31, "adventure.cellars"_text},
    {"round-the-walls", 36, "adventure.round_the_walls"_text},
    {"three-locks", 36, "adventure.three_locks"_text},

    {"first-frost", 4, "adventure.first_frost"_text, "adventure.first_frost.lesson"_text},
    {"so-near", 7, "adventure.so_near"_text, "adventure.so_near.lesson"_text},
    {"stepping-stones", 8, "adventure.stepping_stones"_text,
     "adventure.stepping_stones.lesson"_text},
    {"island-hopping", 16, "adventure.island_hopping"_text},
    {"leave-it-locked", 15, "adventure.leave_it_locked"_text},
    {"buoys", 20, "adventure.buoys"_text},
    {"fishing-holes", 24, "adventure.fishing_holes"_text},
    {"far-shore", 27, "adventure.far_shore"_text},
    {"not-yet", 27, "adventure.not_yet"_text},
    {"keep-one-shut", 32, "adventure.keep_one_shut"_text},

    {"footbridge", 9, "adventure.footbridge"_text, "adventure.footbridge.lesson"_text},
    {"wide-water", 15, "adventure.wide_water"_text, "adventure.wide_water.lesson"_text},
    {"push-to-pull", 15, "adventure.push_to_pull"_text, "adventure.push_to_pull.lesson"_text},
    {"clear-the-way", 19, "adventure.clear_the_way"_text},
    {"curling", 22, "adventure.curling"_text},
    {"logjam", 24, "adventure.logjam"_text},
    {"one-each", 27, "adventure.one_each"_text},
    {"round-the-back", 28, "adventure.round_the_back"_text},
    {"upper-crossing", 32, "adventure.upper_crossing"_text},
    {"elbow-room", 36, "adventure.elbow_room"_text},

    {"dead-end", 10, "adventure.dead_end"_text, "adventure.dead_end.lesson"_text},
    {"decoy", 10, "adventure.decoy"_text, "adventure.decoy.lesson"_text},
    {"sit-tight", 8, "adventure.sit_tight"_text, "adventure.sit_tight.lesson"_text},
    {"anchor", 17, "adventure.anchor"_text},
    {"snare", 16, "adventure.snare"_text},
    {"bolt-holes", 18, "adventure.bolt_holes"_text},
    {"over-the-hedge", 23, "adventure.over_the_hedge"_text},
    {"merry-dance", 30, "adventure.merry_dance"_text},
    {"two-hooks", 37, "adventure.two_hooks"_text},
    {"horseshoe", 42, "adventure.horseshoe"_text},

    {"pick-it-later", 21, "adventure.pick_it_later"_text},
    {"den", 24, "adventure.den"_text},
    {"drawbridge", 27, "adventure.drawbridge"_text},
    {"grand-tour", 28, "adventure.grand_tour"_text},
    {"doorstop", 29, "adventure.doorstop"_text},
    {"fair-swap", 33, "adventure.fair_swap"_text},
    {"moat", 33, "adventure.moat"_text},
    {"ice-house", 34, "adventure.ice_house"_text},
    {"ferry", 36, "adventure.ferry"_text},
    {"long-way-home", 37, "adventure.long_way_home"_text},
}};

}  // namespace

std::span<const AdventureLevel> adventure_levels() {
    return adventure_table;
}

}  // namespace warren
