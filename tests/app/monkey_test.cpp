#include "app/monkey.hpp"

#include <catch2/catch.hpp>
#include <filesystem>
#include <fstream>
#include <set>
#include <typeindex>

#include "support/every_game.hpp"
#include "support/picture_games.hpp"
#include "support/soak.hpp"
#include "warren/rules/expedition/expedition_game.hpp"
#include "warren/rules/shaped/recipes.hpp"

extern "C" [[gnu::weak]] std::size_t __sanitizer_get_current_allocated_bytes();

namespace warren::testing {
namespace {

std::size_t heap_bytes() {
    return __sanitizer_get_current_allocated_bytes ? __sanitizer_get_current_allocated_bytes() : 0;
}

/// The end of a game in the words and numbers of `replay --json`.
std::string state_as_json(const Game& game) {
    constexpr std::array outcomes{"playing", "won", "lost"};
    const auto pair = [](Point p) {
        return '[' + std::to_string(p.x) + ',' + std::to_string(p.y) + ']';
    };
    const auto list = [](const auto& items, const auto& spell) {
        std::string text;
        for (const auto& item : items) text += (text.empty() ? "" : ",") + spell(item);
        return '[' + text + ']';
    };
    const Facts facts = facts_of(game);
    std::string json = R"({"outcome":")" + std::string(outcomes[static_cast<int>(game.outcome())]) +
                       R"(","steps":)" + std::to_string(facts.steps);
    if (facts.player) json += R"(,"player":)" + pair(*facts.player);
    if (facts.cat) json += R"(,"cat":)" + pair(*facts.cat);
    if (facts.food) json += R"(,"food":)" + pair(*facts.food);
    if (!facts.snakes.empty()) {
        json += R"(,"snakes":)" +
                list(facts.snakes, [&](const auto& body) { return list(body, pair); });
    }
    return json + '}';
}

/// Checks that each game replays to the same state, and leaves it where the window tests check the
/// same of the exe.
class GameLog {
public:
    GameLog() {
        std::filesystem::remove_all(folder_);
        std::filesystem::create_directories(folder_);
    }

    void add(const Game& game) {
        if (game.moves().empty()) return;
        const std::string text = write_replay({game.setup(), game.moves()});
        const Result<Replay> replay = read_replay(text);
        REQUIRE(replay);
        const GameResult again = load_game(replay->setup, replay->moves);
        REQUIRE(again);
        REQUIRE(state_as_json(**again) == state_as_json(game));
        const std::string name = std::to_string(++count);
        std::ofstream(folder_ / (name + ".replay"), std::ios::binary) << text;
        std::ofstream(folder_ / (name + ".json")) << state_as_json(game);
    }

    int count = 0;

private:
    std::filesystem::path folder_ = "build/monkey";
};

void check_invariants(Player& player) {
    const Game& game = player.game();
    const Facts facts = facts_of(game);
    const bool on_floor = !facts.player || game.map().grid.is_floor(*facts.player);
    const bool game_at_bottom = dynamic_cast<PlayScreen*>(player.ui().screens().front().get());
    if (!on_floor || !game_at_bottom || player.ui().screens().size() > 16 ||
        player.stats().elapsed_ms < 0) {
        FAIL("broken with " << player.ui().screens().size() << " screens open:\n" << player.look());
    }
}

}  // namespace

TEST_CASE("a monkey breaks nothing, and every game that it plays replays", "[monkey]") {
    const int events = repeats(6000, 1'000'000);
    Player player;
    Monkey monkey(player, 1);
    GameLog log;
    std::set<std::type_index> screens_seen;
    std::array<std::size_t, 2> least_heap{SIZE_MAX, SIZE_MAX};  // In the second and last quarters.
    for (int event = 0; event < events; ++event) {
        const std::shared_ptr<const Game> before = player.parts().session.shared_game();
        monkey.act();
        if (&player.game() != before.get()) log.add(*before);
        check_invariants(player);

        const Screen& top = player.ui().top();
        if (screens_seen.insert(typeid(top)).second || event % 64 == 0) player.look();
        if (const int quarter = event / (events / 4); quarter % 2 == 1 && event % 64 == 0) {
            least_heap[quarter / 2] = std::min(least_heap[quarter / 2], heap_bytes());
        }
    }
    WARN(events << " events, " << screens_seen.size() << " kinds of screen, " << log.count
                << " games; least heap " << least_heap[0] / 1024 << " then " << least_heap[1] / 1024
                << " KB");
    CHECK(log.count > events / 1000);
    CHECK(least_heap[1] <= least_heap[0] + 20'000'000);
}

TEST_CASE("a monkey that begins on cells breaks nothing either") {
    const int rounds = repeats(10, 1000);
    for (int round = 0; round < rounds; ++round) {
        const CellShape shape = catalogue_shapes[round % catalogue_shapes.size()];
        Setup setup = shaped_setup({shape}, round, Algorithm::backtracker);
        if (round % 10 == 5) setup = game_on_a_picture();
        if (round % 10 == 6) setup = {.mode = expedition_mode, .seed = setup.seed};
        if (round % 10 > 7) setup.view = View::lantern;
        Player player(setup);
        player.resize({320, 240});
        Monkey monkey(player, round);
        for (int event = 0; event < 150; ++event) {
            monkey.act();
            check_invariants(player);
            if (event % 30 == 0) player.look();
        }
        const Result<Replay> run = read_replay(write_replay(player.parts().session.replay()));
        REQUIRE(run);
        CHECK((*load_game(run->setup, run->moves))->player() == player.game().player());
    }
}

}  // namespace warren::testing
