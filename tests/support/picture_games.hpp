#pragma once

#include "warren/formats/picture_maze.hpp"
#include "warren/maze/random.hpp"

namespace warren::testing {

/// Paper with a grain and a dark frame.
inline vision::Colours grainy_paper(Size size) {
    vision::Colours paper(size, 0xFF202830);
    Random random(1);
    for (int y = 4; y < size.height - 4; ++y) {
        for (int x = 4; x < size.width - 4; ++x)
            paper[{x, y}] = 0xFFE0D8C0 + 0x010101 * random.below(24);
    }
    return paper;
}

/// A crooked corridor from cell 0 to cell 5. At cell 2 it forks three ways, all toward the right.
inline vision::CorridorGraph crooked_corridors(int scale = 1) {
    vision::CorridorGraph graph{
        {{10, 10}, {12, 31}, {30, 38}, {49, 40}, {66, 52}, {85, 50}, {46, 24}, {44, 53}},
        {{0, 1}, {2, 1}, {2, 3}, {3, 4}, {4, 5}, {6, 2}, {2, 7}},
        0,
        5};
    for (Point& node : graph.nodes) node = {node.x * scale, node.y * scale};
    return graph;
}

inline Setup game_on_a_picture(int scale = 1) {
    return *picture_setup(grainy_paper({96 * scale, 64 * scale}), crooked_corridors(scale),
                          "drawing.jpg");
}

}  // namespace warren::testing
