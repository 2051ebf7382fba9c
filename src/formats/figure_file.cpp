#include "warren/formats/figure_file.hpp"

#include "warren/formats/maze_files.hpp"

namespace warren {

Silhouette silhouette_of(const Picture& picture) {
    // A stroke must be two cells wide, so no maze could show finer ones.
    constexpr int longest_side = max_cells_across / 2;
    const int step = (std::max(picture.size.width, picture.size.height) - 1) / longest_side + 1;
    Silhouette figure{{(picture.size.width - 1) / step + 1, (picture.size.height - 1) / step + 1}};
    figure.dark.resize(figure.size.area());
    for (int y = 0; y < figure.size.height; ++y) {
        for (int x = 0; x < figure.size.width; ++x) {
            figure.dark[figure.size.index_of({x, y})] =
                picture.at({x * step, y * step}) >= Ink::vivid;
        }
    }
    return figure;
}

Result<Silhouette> open_figure_file(FileSystem& files, PictureCodec& codec, const std::string& path,
                                    Progress& progress) {
    const Result<std::string> bytes = files.read_bytes(path, max_maze_file_bytes);
    const Result<Picture> picture = bytes ? codec.decode(*bytes, progress) : bytes.failure();
    if (!picture) return fail("shaped.no_figure"_text, path, picture.error());
    return silhouette_of(*picture);
}

}  // namespace warren
