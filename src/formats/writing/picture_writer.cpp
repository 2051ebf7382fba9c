#include <algorithm>

#include "warren/formats/maze_pictures.hpp"
#include "warren/formats/picture_maze.hpp"
#include "warren/formats/share_code.hpp"
#include "warren/paper/maze_drawing.hpp"
#include "warren/paper/render.hpp"

namespace warren {
namespace {

constexpr int usual_picture_side = 2048;

/// Where a tile is too few pixels for lines, it is a block of one ink, at a byte a pixel.
Picture picture_in_blocks(const Map& map, const Trail& answer, int scale, Progress& progress) {
    const Grid& grid = map.grid;
    Picture picture({grid.width() * scale, grid.height() * scale});
    for (int y = 0; y < picture.size.height; ++y) {
        progress.report(y, picture.size.height);
        auto pixel = picture.row(y).begin();
        for (const Tile tile : grid.row(y / scale)) {
            pixel = std::fill_n(pixel, scale, tile == Tile::wall ? Ink::dark : Ink::light);
        }
    }
    const auto paint = [&](Point tile, Ink ink) {
        for (int y = tile.y * scale; y < (tile.y + 1) * scale; ++y) {
            std::fill_n(&picture.pixels[picture.index_of({tile.x * scale, y})], scale, ink);
        }
    };
    for (const Point tile : answer) paint(tile, Ink::route);
    for (const Point goal : map.goals) paint(goal, Ink::goal);
    paint(map.start, Ink::start);
    return picture;
}

Result<std::string> png_of(PictureCodec& codec, const PaperDrawing& drawing,
                           double pixels_a_millimetre, Progress& progress) {
    const RenderedPixels pixels = to_pixels(drawing, pixels_a_millimetre, progress);
    return codec.encode_colour_png(pixels.size, pixels.colours);
}

Result<std::string> cell_picture(PictureCodec& codec, MazeFormat format, const Game& game,
                                 bool with_answer, Progress& progress) {
    if (game.network()->network.backdrop()) {
        if (format != MazeFormat::png) return fail("backdrop.only_png"_text);
        const Picture picture = picture_of(*game.network(), with_answer);
        return codec.encode_colour_png(picture.size, picture.colours.values);
    }
    if (format != MazeFormat::svg && format != MazeFormat::png)
        return fail("picture.only_pictures"_text);
    if (game.network()->network.tiling().count() > max_pictured_cells) {
        return fail("picture.too_many_cells"_text, max_pictured_cells);
    }
    const std::vector<CellId> answer =
        with_answer ? solution_cells_of(game) : std::vector<CellId>();
    const PaperDrawing drawing = drawing_of(lines_of(*game.network(), answer));
    if (format == MazeFormat::svg) {
        return to_svg(drawing, write_share_code(game.setup()).value_or(std::string(game.title())),
                      progress);
    }
    // With fewer, the finest pen would be under a pixel wide.
    constexpr double least_pixels_a_millimetre = 3.5;
    const double scale = usual_picture_side / std::max(drawing.size.x, drawing.size.y);
    return png_of(codec, drawing, std::max(scale, least_pixels_a_millimetre), progress);
}

}  // namespace

Result<std::string> maze_png(PictureCodec& codec, const Map& map, const Trail& answer,
                             Progress& progress) {
    const int longer = std::max(map.grid.width(), map.grid.height());
    const int scale = std::clamp(usual_picture_side / longer, 1, 32);
    if (scale < 4)
        return codec.encode_png(picture_in_blocks(map, answer, scale, progress), progress);
    // Multiples of four keep the lines' edges on whole pixels.
    return png_of(codec, closed_drawing_of(map, answer), scale - scale % 4, progress);
}

Result<std::string> maze_svg(const Map& map, const Trail& answer, Progress& progress) {
    if (map.grid.size().area() > Size{max_svg_side, max_svg_side}.area()) {
        return fail("picture.svg_too_large"_text, max_svg_side);
    }
    return to_svg(drawing_of(lines_of(map, answer)), map.title, progress);
}

Status save_cell_picture(FileSystem& files, PictureCodec& codec, const std::string& path,
                         MazeFormat format, const Game& game, bool with_answer,
                         Progress& progress) {
    const Result<std::string> bytes = cell_picture(codec, format, game, with_answer, progress);
    if (!bytes) return fail("file.not_written"_text, path, bytes.error());
    return replace_file(files, path, *bytes);
}

}  // namespace warren
