#include <catch2/catch.hpp>

#include "app/player.hpp"

namespace warren::testing {

TEST_CASE("drawing only what has changed leaves the picture that a whole frame would") {
    const auto mode = static_cast<Mode>(GENERATE(range<std::size_t>(0, mode_names().size())));
    INFO(rules_of(mode).name);
    Player player(
        Setup{.mode = mode, .seed = 3, .board = StockLevel{rules_of(mode).level_count()}});
    player.app.repair();
    int partial_frames = 0;
    for (int frame = 0; frame < 48; ++frame) {
        if (frame % 12 == 0) player.steer(all_directions.at(frame / 12));
        player.wait(16);
        partial_frames += player.app.damage().size() > 1 ? 1 : 0;
        player.app.repair();
        if (frame % 6 != 2) continue;
        const Image repaired = player.host.frame.picture();
        player.look();
        REQUIRE((repaired.pixels == player.host.frame.picture().pixels));
    }
    CHECK(partial_frames > 0);
}

}  // namespace warren::testing
