#include "app/monkey.hpp"

#include <catch2/catch.hpp>
#include <filesystem>
#include <fstream>
#include <set>

#include "support/every_game.hpp"
#include "support/picture_games.hpp"
#include "support/soak.hpp"
#include "warren/base/strings.hpp"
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

/// A file does not say which mouth of a tunnel, or which goal, was placed first.
std::optional<Map> sorted_map(const Game& game) {
    if (!game.shared_map()) return std::nullopt;
    Map map = game.map();
    std::ranges::sort(map.goals);
    for (Tunnel& tunnel : map.tunnels) {
        if (tunnel.second < tunnel.first) std::swap(tunnel.first, tunnel.second);
    }
    return map;
}

bool is_same_state(const Game& a, const Game& b) {
    return a.moves() == b.moves() && a.outcome() == b.outcome() && a.steps() == b.steps() &&
           a.score() == b.score() && a.limit() == b.limit() && a.player() == b.player() &&
           sorted_map(a) == sorted_map(b) && (!a.network() || *a.network() == *b.network()) &&
           std::ranges::equal(a.play_facts(), b.play_facts(), {}, &Fact::value, &Fact::value);
}

/// Returns the text of the replay.
std::string check_replays(const Game& game) {
    std::string text = write_replay({game.setup(), game.moves()});
    INFO(text);
    const Result<Replay> replay = read_replay(text);
    REQUIRE(replay);
    const GameResult again = load_game(replay->setup, replay->moves);
    REQUIRE(again);
    REQUIRE(is_same_state(**again, game));
    return text;
}

/// Checks that each game replays to the same state, and leaves it where the window tests check the
/// same of the exe.
class GameLog {
public:
    explicit GameLog(unsigned seed) : folder_("build/monkey/" + std::to_string(seed)) {
        std::filesystem::remove_all(folder_);
        std::filesystem::create_directories(folder_);
    }

    void add(const Game& game) {
        if (game.moves().empty()) return;
        const std::string name = std::to_string(++count);
        std::ofstream(folder_ / (name + ".replay"), std::ios::binary) << check_replays(game);
        std::ofstream(folder_ / (name + ".json")) << state_as_json(game);
        unplayed.erase(game.rules().name);
        won += game.outcome() == Outcome::won ? 1 : 0;
    }

    int count = 0;
    int won = 0;
    std::set<std::string_view> unplayed{mode_names().begin(), mode_names().end()};

private:
    std::filesystem::path folder_;
};

/// Read from the source, so that a new screen cannot be forgotten here.
std::set<std::string> names_of_screens() {
    std::map<std::string, std::string> base_of;
    std::set<std::string> names;
    for (const auto& entry : std::filesystem::recursive_directory_iterator("src/app")) {
        std::ifstream file(entry.path());
        for (std::string line; std::getline(file, line);) {
            if (!line.starts_with("class ") || !line.ends_with('{')) continue;
            const std::vector<std::string_view> words = split(line, ' ');
            if (words.size() > 3) base_of.emplace(words[1], words[words.size() - 2]);
            if (words[2] == "final") names.emplace(words[1]);
        }
    }
    std::erase_if(names, [&](std::string name) {
        while (name != "Screen" && base_of.contains(name)) name = base_of[name];
        return name != "Screen";
    });
    names.erase("EmptyGarden");  // It is only ever below a dialog, before the first game.
    return names;
}

/// Opens what is locked, and the endings.
void win_every_level(Player& player) {
    Records records = player.profile.records();
    for (const GameKit* const kit : every_game().all) {
        for (int level = 1; kit->rules().has_progression() && level <= kit->rules().level_count();
             ++level) {
            records.award_stars(kit->mode, level, 1);
        }
    }
    player.profile.save_records(std::move(records));
}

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

// The soak runs this with four values of --rng-seed, which makes a million events.
TEST_CASE("a monkey breaks nothing, and every game that it plays replays", "[monkey]") {
    const int events = repeats(6000, 250'000);
    Player player({}, nullptr, Monkey::usual_window);
    Monkey monkey(player, Catch::rngSeed());
    GameLog log(Catch::rngSeed());
    std::set<std::string> unseen = names_of_screens();
    const int screens = static_cast<int>(unseen.size());
    std::array<std::size_t, 2> least_heap{SIZE_MAX, SIZE_MAX};  // In the second and last quarters.
    const std::chrono::milliseconds patience = player.host.waits_for_jobs;
    for (int event = 0; event < events; ++event) {
        if (event == events / 2) win_every_level(player);
        // Events then fall within jobs, by the threads' luck. The sample ends before the first.
        player.host.waits_for_jobs = event % 10'000 < 9000 ? patience : patience.zero();
        const std::shared_ptr<const Game> before = player.parts().session.shared_game();
        monkey.act();
        if (&player.game() != before.get()) log.add(*before);
        check_invariants(player);

        const Screen& top = player.ui().top();
        const auto is_top = [type = std::string_view(typeid(top).name())](const std::string& name) {
            return type.find(std::to_string(name.size()) + name) != type.npos;
        };
        if (std::erase_if(unseen, is_top) > 0 || event % 64 == 0) player.look();
        if (const int quarter = event / (events / 4); quarter % 2 == 1 && event % 64 == 0) {
            least_heap[quarter / 2] = std::min(least_heap[quarter / 2], heap_bytes());
        }
    }
    log.add(player.game());
    WARN(events << " events, " << screens - unseen.size() << " of " << screens << " screens, "
                << log.count << " games, " << log.won << " won; least heap " << least_heap[0] / 1024
                << " then " << least_heap[1] / 1024 << " KB");
    CAPTURE(unseen, log.unplayed);
    CHECK(std::ssize(unseen) <= repeats(screens / 2, 0));
    CHECK(std::ssize(log.unplayed) <= repeats(static_cast<int>(mode_names().size()) / 2, 0));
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
        player.resize(Monkey::usual_window);
        Monkey monkey(player, round);
        for (int event = 0; event < 150; ++event) {
            monkey.act();
            check_invariants(player);
            if (event % 30 == 0) player.look();
        }
        check_replays(player.game());
    }
}

}  // namespace warren::testing
