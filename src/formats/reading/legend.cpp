#include <algorithm>
#include <limits>

#include "reading/sheet.hpp"

namespace warren {
namespace {

/// None if there are more symbols than a tile can number.
std::optional<SymbolLegend> legend_of(const Sheet& sheet, Progress& progress) {
    constexpr int unseen = -1;
    SymbolLegend legend{sheet.size()};
    legend.tiles.reserve(legend.size.area());
    std::vector<int> places;  // By symbol.
    for (Point tile; tile.y < legend.size.height; ++tile.y) {
        progress.report(tile.y, legend.size.height);
        for (tile.x = 0; tile.x < legend.size.width; ++tile.x) {
            const Symbol symbol = sheet.at(tile);
            if (symbol >= places.size()) places.resize(symbol + 1, unseen);
            int& place = places[symbol];
            if (place == unseen) {
                // Those that cannot be shown share a name, and so an entry.
                const std::string name = name_of({&symbol, 1});
                const auto same =
                    std::ranges::find(legend.entries, name, &SymbolLegend::Entry::name);
                place = static_cast<int>(same - legend.entries.begin());
                if (place > std::numeric_limits<std::uint8_t>::max()) return std::nullopt;
                if (same == legend.entries.end()) legend.entries.push_back({name, 0, tile});
            }
            ++legend.entries[place].count;
            legend.tiles.push_back(static_cast<std::uint8_t>(place));
        }
    }
    return legend;
}

/// Nothing is guessed about a symbol: a letter that usually marks an end is what the user made it.
Reading maze_by_legend(const SymbolLegend& legend, const SymbolUses& uses, const Sheet& sheet,
                       Progress& progress) {
    std::vector<SymbolUse> use_of;
    std::map<SymbolUse, std::string> names;
    for (const SymbolLegend::Entry& entry : legend.entries) {
        const auto listed = uses.find(entry.name);
        use_of.push_back(listed == uses.end() ? SymbolUse::floor : listed->second);
        std::string& alike = names[use_of.back()];
        alike += (alike.empty() ? "" : " ") + (entry.name == " " ? "\" \"" : entry.name);
    }
    RawMaze raw{.kind = sheet.kind(),
                .start = {.from = {"from.marker"_text, names[SymbolUse::start]}},
                .goal = {.from = {"from.marker"_text, names[SymbolUse::goal]}},
                .wall = Message::verbatim(names[SymbolUse::wall]),
                .notes = sheet.notes};
    raw.map.grid = grid_from(legend.size, progress, [&](Point tile) {
        const SymbolUse use = use_of[legend.tiles[legend.size.index_of(tile)]];
        if (use == SymbolUse::start) raw.start.tiles.push_back(tile);
        if (use == SymbolUse::goal) raw.goal.tiles.push_back(tile);
        return use == SymbolUse::wall;
    });
    if (raw.start.tiles.size() > 1)
        return Fault{{"legend.many_starts"_text, names[SymbolUse::start], raw.start.tiles.size()}};
    return raw;
}

SymbolUses uses_in(const RawMaze& raw, const SymbolLegend& legend) {
    SymbolUses uses;
    for (const SymbolLegend::Entry& entry : legend.entries)
        uses[entry.name] = raw.map.grid.is_wall(entry.first) ? SymbolUse::wall : SymbolUse::floor;
    for (const Point tile : raw.goal.tiles) uses[legend.at(tile).name] = SymbolUse::goal;
    for (const Point tile : raw.start.tiles) uses[legend.at(tile).name] = SymbolUse::start;
    return uses;
}

/// Goes by the likeliest wall, where the reading came to no maze.
SymbolUses likely_uses(const Reading& reading, const SymbolLegend& legend, const Sheet& sheet,
                       const TextInput& input) {
    if (const auto* const raw = std::get_if<RawMaze>(&reading)) return uses_in(*raw, legend);
    const auto* const doubt = std::get_if<Doubt>(&reading);
    if (doubt != nullptr && !doubt->wall_choices.empty()) {
        ReadOptions options = input.options;
        options.wall = doubt->wall_choices[0];
        const Reading guess =
            interpret(sheet, 0, {input.text, input.lines, options, input.progress});
        if (const auto* const raw = std::get_if<RawMaze>(&guess)) return uses_in(*raw, legend);
    }
    return {{legend.entries[0].name, SymbolUse::wall}};  // The corner of a frame.
}

}  // namespace

Reading read_sheet(const Sheet& sheet, Symbol stated_wall, const TextInput& input) {
    const bool is_small = sheet.size().area() <= largest_legend.area();
    std::optional<SymbolLegend> legend = is_small ? legend_of(sheet, input.progress) : std::nullopt;
    const std::optional<SymbolUses>& uses = input.options.legend;
    Reading reading = legend && uses ? maze_by_legend(*legend, *uses, sheet, input.progress)
                                     : interpret(sheet, stated_wall, input);
    if (std::holds_alternative<NotItsKind>(reading)) return reading;
    if (legend) legend->uses = uses ? *uses : likely_uses(reading, *legend, sheet, input);
    reading = with_stated_ends(std::move(reading), input, Counting::tiles, sheet.captions);
    if (!legend) return reading;

    const auto shared = std::make_shared<const SymbolLegend>(std::move(*legend));
    if (const auto* const fault = std::get_if<Fault>(&reading))
        return Doubt{.message = fault->message, .legend = shared};
    auto* const raw = std::get_if<RawMaze>(&reading);
    (raw != nullptr ? raw->legend : std::get<Doubt>(reading).legend) = shared;
    return reading;
}

}  // namespace warren
