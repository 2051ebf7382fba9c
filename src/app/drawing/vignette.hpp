#pragma once

#include <array>
#include <memory>
#include <optional>

#include "drawing/painter.hpp"
#include "drawing/ribbon.hpp"
#include "drawing/scene.hpp"

namespace warren {

/// Draws a scene. Its ground is painted once for each size and theme. Areas are in layout units.
class Vignette {
public:
    explicit Vignette(Scene scene) : scene_(std::move(scene)) {}

    const Map& map() const { return scene_.map; }

    /// Fills the area, and so may lose the scene's edges.
    void cover(Painter& painter, Rect area);

    /// All of the scene, with lawn round it.
    void fit(Painter& painter, Rect area);

    /// The middle of the scene, with tiles of that many units.
    void draw(Painter& painter, Rect area, int tile, int corner_radius);

    /// The hedges alone, for an area too small for figures.
    void miniature(Painter& painter, Rect area);

private:
    struct Look {
        Size pixels;
        int tile = 0;
        const Palette* palette = nullptr;
        bool operator==(const Look&) const = default;
    };

    void draw_in_pixels(Painter& painter, Rect pixels, int tile, int corner_radius);
    void draw_cells(Painter& painter, Rect pixels, int corner_radius);
    Image ground(Painter& painter, Size pixels, Point origin, int tile) const;
    void keep(Painter& painter, Image picture, Look look, int corner_radius);
    void draw_snake(Painter& painter, const Camera& camera, std::size_t seat);

    Scene scene_;
    std::optional<CellBoard> cell_board_;
    Look kept_look_;
    std::unique_ptr<Bitmap> kept_;
    std::array<std::optional<Ribbon>, 2> ribbons_;
};

}  // namespace warren
