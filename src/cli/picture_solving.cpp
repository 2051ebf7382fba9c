#include "picture_solving.hpp"

#include <array>
#include <cmath>

#include "json.hpp"
#include "warren/vision/sight.hpp"

namespace warren {
namespace {

/// In the order of vision::EndsFrom.
constexpr std::array<std::string_view, 5> ends_from_names{"nowhere", "given", "marks", "gaps",
                                                          "gap-and-centre"};
constexpr std::array ends_from_words{"seen.given"_text, "seen.given"_text, "seen.marks"_text,
                                     "seen.gaps"_text, "seen.gap_and_centre"_text};

std::string pixel_text(Point p) {
    return std::to_string(p.x) + ',' + std::to_string(p.y) + "px";
}

Status check_flags_for_sight(const Options& options) {
    for (const auto& end : {options.reading.start, options.reading.goal}) {
        if (end && !std::holds_alternative<PicturePoint>(*end))
            return fail("seen.needs_pixels"_text);
    }
    const auto flag = options.first_of({"--mode", "--seed", "--difficulty", "--opponent", "--loops",
                                        "--record", "--method", "--check"});
    return flag ? fail("seen.needs_tiles"_text, *flag) : Status();
}

Status check_sure(const vision::Sight& sight, const Options& options) {
    if (!sight.start || !sight.goal) return fail("seen.ends_unknown"_text);
    const std::string start = pixel_text(*sight.start);
    const std::string goal = pixel_text(*sight.goal);
    if (sight.route.empty()) return fail("seen.no_way"_text, start, goal);
    if (sight.is_sure() || options.has("--guess")) return {};
    return fail("seen.unsure"_text, start, goal);
}

}  // namespace

Ending solve_sight(const GameSource& source, const Options& options, Shell& shell, Output& output) {
    const vision::Sight& sight = *source.sight;
    Status status = check_flags_for_sight(options);
    if (status) status = check_sure(sight, options);
    if (!status) return fail("cli.about_file"_text, source.name, status.error());
    status = draw_if_asked(sight.route, sight.corridor, options, shell);
    if (!status) return status.failure();

    const bool is_sure = sight.is_sure();
    const auto length = std::lround(vision::length_of(sight.route));
    if (!is_sure) output.complain({"cli.about_file"_text, source.name, "seen.guess"_text});
    if (options.wants_json()) {
        JsonLine line(output);
        line("mode", Mode::maze);
        line("start_px", *sight.start);
        line("goal_px", *sight.goal);
        line("ends_from", name_in(ends_from_names, sight.ends_from));
        line("sure", is_sure);
        line("length_px", length);
        line("route_px", sight.route);
        line.end();
        return Exit::done;
    }
    output.say({"seen.route"_text, pixel_text(*sight.start), pixel_text(*sight.goal),
                ends_from_words[static_cast<std::size_t>(sight.ends_from)], length});
    if (options.has("--path")) {
        output.write(write_path(sight.route, options.axes) + '\n');
    } else if (options.output.empty()) {
        output.say("seen.how_to_see"_text);
    }
    return Exit::done;
}

std::vector<Point> pixels_of_trail(const Trail& trail, const TileLayout& layout) {
    std::vector<Point> pixels;
    for (std::size_t i = 0; i < trail.size(); ++i) {
        const bool goes_straight =
            i > 0 && i + 1 < trail.size() && trail[i] - trail[i - 1] == trail[i + 1] - trail[i];
        if (!goes_straight) pixels.push_back(layout.middle_of(trail[i]));
    }
    return pixels;
}

Status draw_if_asked(std::span<const Point> route, double corridor, const Options& options,
                     Shell& shell) {
    if (options.output.empty()) return {};
    const std::string& path = options.operands.front();
    const auto bytes = shell.files().read_bytes(path, max_maze_file_bytes);
    auto picture = bytes ? shell.codec().decode(*bytes, Progress::unwatched()) : bytes.failure();
    if (!picture) return fail("cli.about_file"_text, path, picture.error());
    draw_route_on(*picture, route, corridor);
    const std::vector<std::uint32_t>& colours = picture->colours.values;
    const auto png = colours.empty() ? shell.codec().encode_png(*picture, Progress::unwatched())
                                     : shell.codec().encode_colour_png(picture->size, colours);
    if (!png) return fail("file.not_written"_text, options.output, png.error());
    return replace_file(shell.files(), options.output, *png);
}

}  // namespace warren
