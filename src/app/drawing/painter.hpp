#pragma once

#include <any>
#include <map>
#include <string>
#include <typeindex>
#include <vector>

#include "drawing/ground.hpp"
#include "drawing/network_ground.hpp"
#include "drawing/shapes.hpp"
#include "drawing/viewport.hpp"

namespace warren {

enum class Align { left, centre, right };

struct TextStyle {
    int size = 16;
    bool bold = false;
    Align align = Align::left;
    Pixel colour = 0;  ///< 0 for the palette's ink.
};

/// How the player wants things shown, with Windows' settings filled in where they have not chosen.
struct Appearance {
    Language language = Language::english;
    Theme theme = Theme::garden;
    bool reduced_motion = false;
    bool trail = true;
    MinimapStyle minimap = MinimapStyle::whole;
};

/// What screens draw with: the canvas in layout units, in the player's theme and language.
class Painter {
public:
    Painter(Canvas& canvas, const Resize& window)
        : canvas_(canvas),
          viewport_(window),
          sprites_(canvas),
          ground_(canvas, sprites_),
          network_ground_(canvas, sprites_) {}

    void resize(const Resize& window) { viewport_ = Viewport(window); }
    void set_appearance(Appearance appearance) { appearance_ = appearance; }

    const Viewport& viewport() const { return viewport_; }
    const Appearance& appearance() const { return appearance_; }
    const Palette& palette() const { return palette_of(appearance_.theme); }

    // For boards, which are drawn in pixels.
    Canvas& canvas() { return canvas_; }
    Sprites& sprites() { return sprites_; }
    Ground& ground() { return ground_; }
    NetworkGround& network_ground() { return network_ground_; }
    Shapes shapes() { return Shapes(canvas_); }
    /// A game's own pictures, made from the sprites, which outlast any one view of it.
    template <typename Pictures>
    Pictures& kept() {
        return std::any_cast<Pictures&>(
            kept_.try_emplace(typeid(Pictures), std::in_place_type<Pictures>, sprites_)
                .first->second);
    }

    /// Whether any of the area is being redrawn.
    bool touches(Rect area) const;

    void fill(Rect area, Pixel colour);
    void rounded(Rect area, int radius, Pixel colour);
    void outline(Rect area, int radius, double thickness, Pixel colour);
    void line(Point from, Point to, double thickness, Pixel colour);
    void chevron(Point centre, Direction direction, Pixel colour);
    void sprite(Sprite sprite, Point centre, int side, double opacity = 1);

    /// A track that is filled from the left.
    void bar(Rect area, double share, Pixel colour);

    /// Paper that floats over what is behind it.
    void card(Rect area, int radius = 22);

    /// A key's label on a key, at the left of the area.
    void keycap(Rect area, const std::string& label);

    /// A row of three, of which `won` are gold.
    void stars(Point centre, int side, int won);

    /// One line, in the middle from top to bottom. Shrinks a little to fit, then is cut short.
    void text(Rect area, const Message& message, TextStyle style = {});

    /// Wrapped from the top of the area, and shrunk or cut like text().
    void paragraph(Rect area, const Message& message, TextStyle style = {});

    Font font_of(TextStyle style) const;
    int text_width(const Message& message, TextStyle style = {});
    int paragraph_height(int width, const Message& message, TextStyle style = {});

    /// The last text that had to be cut short, which a test asks for after each frame.
    std::string take_clipped_text() { return std::exchange(clipped_text_, {}); }

private:
    int smallest_height(TextStyle style) const;
    std::vector<std::string_view> lines_of(std::string_view text, int width, Font font);
    void write_line(Rect pixels, std::string_view text, Font font, TextStyle style);

    Canvas& canvas_;
    Viewport viewport_;
    Appearance appearance_;
    Sprites sprites_;
    Ground ground_;
    NetworkGround network_ground_;
    std::map<std::type_index, std::any> kept_;
    std::string clipped_text_;
};

/// Narrows the canvas's clip for a scope.
class Clip {
public:
    Clip(Canvas& canvas, Rect pixels) : canvas_(canvas), before_(canvas.clip()) {
        canvas.set_clip(pixels.overlap(before_));
    }
    Clip(const Clip&) = delete;
    Clip& operator=(const Clip&) = delete;
    ~Clip() { canvas_.set_clip(before_); }

private:
    Canvas& canvas_;
    Rect before_;
};

}  // namespace warren
