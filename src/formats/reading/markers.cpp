#include <algorithm>
#include <array>
#include <tuple>

#include "reading/reader.hpp"

namespace warren {
namespace {

struct MarkerPair {
    Symbol start;
    Symbols goals;
    bool works_alone = false;  ///< Whether one half is a marker without the other.
};

const std::array<MarkerPair, 9>& usual_pairs() {
    static const std::array<MarkerPair, 9> pairs{{{'S', u"EFG", true},
                                                  {'A', u"B"},
                                                  {'P', u"."},
                                                  {'2', u"3", true},
                                                  {emoji_symbol(U'🚩'), {emoji_symbol(U'🏁')}, true},
                                                  {u'起', u"终", true},
                                                  {u'入', u"出", true},
                                                  {'S', u"T"},
                                                  {'P', u"EFG"}}};
    return pairs;
}

/// Two symbols that each stand once, if just two do. The order shows only in the route's direction.
std::optional<MarkerPair> lone_pair_in(const Sightings& sightings) {
    Symbols lone;
    for (const auto& [symbol, places] : sightings) {
        if (places.size() == 1) lone += symbol;
    }
    if (lone.size() != 2) return std::nullopt;
    // A start, a player, a mouse or a robot comes first, and an exit or a goal last.
    std::ranges::sort(lone, {}, [](Symbol symbol) {
        const Symbol letter = upper_case(symbol);
        return std::tuple(SymbolView(u"SPMR@起入").find(letter), is_one_of(letter, u"EFGTX*$终出"),
                          symbol);
    });
    return MarkerPair{lone[0], lone.substr(1)};
}

std::optional<MarkerPair> marker_pair_in(const Sightings& sightings) {
    const auto seen = [&](Symbol symbol) { return sightings.contains(symbol); };
    const auto seen_once = [&](Symbol s) { return seen(s) && sightings.at(s).size() == 1; };
    // What stands many times is gold or a monster, where a goal stands once. Pac-Man eats any dot.
    for (MarkerPair pair : usual_pairs()) {
        std::erase_if(pair.goals, [&](Symbol s) { return s == '.' ? !seen(s) : !seen_once(s); });
        if (seen(pair.start) && !pair.goals.empty()) return pair;
    }
    auto lone = lone_pair_in(sightings);
    // Warren draws a solution with these, and it may be one tile long.
    const bool may_be_route = seen_once('*') || seen_once('4');
    if (lone && !may_be_route) return lone;
    for (const MarkerPair& pair : usual_pairs()) {
        if (seen(pair.start) && std::ranges::any_of(pair.goals, seen)) return pair;
    }
    if (lone) return lone;
    for (const MarkerPair& pair : usual_pairs()) {
        if (!pair.works_alone) continue;
        if (seen_once(pair.start) || std::ranges::any_of(pair.goals, seen_once)) return pair;
    }
    if (seen('G') && !seen('S')) return usual_pairs()[0];
    return std::nullopt;
}

End take_end(Sightings& sightings, SymbolView symbols) {
    End end;
    Symbols names;
    for (const Symbol symbol : symbols) {
        const auto places = sightings.extract(symbol);
        if (!places) continue;
        for (const Sighting& place : places.mapped()) end.tiles.push_back(place.tile);
        names.append(names.empty() ? u"" : u"/").push_back(symbol);
    }
    end.from = {"from.marker"_text, name_of(names)};
    return end;
}

}  // namespace

std::optional<Symbol> symbol_given(const std::optional<EndChoice>& end) {
    const auto name = given_as<std::string>(end);
    return name ? symbol_named(*name) : std::nullopt;
}

Check take_markers(RawMaze& raw, Sightings& sightings, const ReadOptions& options) {
    MarkerPair pair = marker_pair_in(sightings).value_or(MarkerPair{});
    const auto key_of = [&](const std::optional<EndChoice>& end) {
        const Symbol key = sighting_key(symbol_given(end).value_or(0));
        return sightings.contains(key) ? key : u'\0';
    };
    const Symbol start = key_of(options.start);
    const Symbol goal = key_of(options.goal);
    // With one end chosen where the other would be, the maze is played the other way round.
    if (pair.goals.size() == 1 && (start == pair.goals[0] || (goal != 0 && goal == pair.start)))
        std::swap(pair.start, pair.goals[0]);
    if (start != 0) pair.start = start;
    if (goal != 0) pair.goals = {goal};
    // Beside a start that the user named, the usual letters are the goals.
    if (start != 0 && pair.goals.empty()) pair.goals = usual_pairs()[0].goals;

    const auto starts = sightings.find(pair.start);
    if (starts != sightings.end() && starts->second.size() > 1 && !given_as<Point>(options.start))
        return fault_at(starts->second[1].line, "read.two_starts"_text);
    raw.start = take_end(sightings, {&pair.start, 1});
    raw.goal = take_end(sightings, pair.goals);
    raw.start.is_chosen = start != 0;
    raw.goal.is_chosen = goal != 0 && goal != start;
    return {};
}

}  // namespace warren
