#include "custom/custom_form.hpp"

#include <algorithm>

#include "custom/form_parts.hpp"
#include "ui/typed_number.hpp"
#include "warren/rules/games.hpp"

namespace warren {

int stepped_side(int side, int by) {
    const int from = by > 0 ? side : side - 1;
    const int stride = from < 51 ? 2 : from < 201 ? 10 : from < 1001 ? 100 : 1000;
    const int below = (from - 1) / stride * stride + 1;
    return std::clamp(by > 0 ? below + stride : below, min_generated_side, max_side);
}

Result<Setup> CustomForm::setup() const {
    const auto across = typed_in_range("custom.width"_text, width, min_generated_side, max_side);
    const auto down = typed_in_range("custom.height"_text, height, min_generated_side, max_side);
    const auto share = typed_loops(loops);
    const auto number = typed_seed(seed);
    for (const auto* value : {&across, &down, &share}) {
        if (!*value) return value->failure();
    }
    if (!number) return number.failure();
    Setup made{.mode = cat ? first_game_with(&MapParts::cat) : Mode::maze,
               .seed = *number,
               .board = Recipe{Size{*across, *down}, *share},
               .algorithm = algorithm};
    if (const Status sound = check_setup(made); !sound) return sound.failure();
    return made;
}

}  // namespace warren
