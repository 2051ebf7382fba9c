#include "warren/formats/replay.hpp"

#include <catch2/catch.hpp>

#include "support/every_game.hpp"
#include "support/memory_files.hpp"
#include "support/soak.hpp"
#include "warren/formats/fields.hpp"
#include "warren/maze/random.hpp"

using namespace warren;

namespace {

Replay random_replay(Random& random) {
    const auto mode = map_modes()[random.below(map_modes().size())];
    const GameRules& rules = rules_of(mode);
    Replay replay{
        .setup = {.mode = mode,
                  .seed = static_cast<std::uint32_t>(random.next()),
                  .board = StockLevel{1 + static_cast<int>(random.below(rules.level_count()))},
                  .algorithm = static_cast<Algorithm>(random.below(10)),
                  .difficulty = static_cast<Difficulty>(random.below(3)),
                  .opponent = static_cast<Opponent>(random.below(4))},
        .stats = {random.below(1'000'000), static_cast<int>(random.below(3)),
                  static_cast<int>(random.below(3)), random.below(2) == 0, random.below(2) == 0,
                  static_cast<int>(random.below(900))}};
    const auto key = [&]() -> std::optional<Direction> {
        const std::uint32_t choice = random.below(5);
        return choice < 4 ? std::optional(all_directions[choice]) : std::nullopt;
    };
    for (std::uint32_t left = random.below(30); left > 0; --left) {
        replay.moves.push_back({key(), rules.seats == 2 ? key() : std::nullopt});
    }
    return replay;
}

std::string replay_refusal(std::string_view text) {
    const auto replay = read_replay(text);
    return replay ? "accepted" : replay.error().in(Language::english);
}

std::string typed_replay(const std::string& fields) {
    return "warren-replay 1\n" + fields + "\nend\n";
}

}  // namespace

TEST_CASE("any replay reads back as it was written") {
    Random random(1);
    for (int i = 0; i < testing::repeats(200, 20'000); ++i) {
        const Replay replay = random_replay(random);
        const auto read = read_replay(write_replay(replay));
        REQUIRE(read);
        const auto fields = [](const Replay& r) {
            return std::tuple(r.setup.mode, r.setup.seed, r.setup.level(), r.setup.algorithm,
                              r.setup.difficulty, r.setup.opponent, r.moves, r.stats);
        };
        REQUIRE((fields(*read) == fields(replay)));
    }
}

TEST_CASE("a replay carries a map of its own and where an edit left the game") {
    Map map = (*load_game({.mode = chase_mode, .seed = 4}))->map();
    map.title = " [end] | \"quoted\"\n花园 ";
    const Midgame midgame{{1, 1}, map.cat, 12, 15};
    const auto read = read_replay(write_replay(
        {{.mode = chase_mode, .board = DrawnMap{std::make_shared<const Map>(map), midgame}}}));
    REQUIRE(read);
    CHECK(*read->setup.map() == map);
    CHECK(read->setup.midgame() == midgame);
}

TEST_CASE("a replay names a campaign map instead of holding it") {
    const auto game = load_game({.mode = campaign_mode, .board = StockLevel{3}});
    const auto read = read_replay(write_replay({(*game)->setup()}));
    CHECK(read->setup.map() == nullptr);
    CHECK((*load_game(read->setup))->map() == (*game)->map());
}

TEST_CASE("no replay that was cut short or had a byte changed is misread") {
    const std::string text =
        write_replay({{.seed = 1234, .board = StockLevel{3}}, *read_moves("RRDDL", 1)});
    for (std::size_t i = 0; i < text.size(); ++i) {
        std::string changed = text;
        changed[i] ^= 1;
        for (const std::string& damaged : {text.substr(0, i), changed}) {
            const auto read = read_replay(damaged);
            REQUIRE((!read || write_replay(*read) == text));
        }
    }
}

TEST_CASE("a replay survives what editors and mail do to text") {
    const std::string text = write_replay({{.seed = 9}, *read_moves("RD", 1)});
    std::string padded = "\r\n";
    std::string wide = "\xFF\xFE";
    for (const char byte : text) {
        padded += byte == '\n' ? " \t\r\n\r\n" : std::string(1, byte);
        wide += {byte, '\0'};
    }
    std::string returns_only = text;
    std::replace(returns_only.begin(), returns_only.end(), '\n', '\r');
    for (const std::string& bytes : {padded, wide, returns_only, "\xEF\xBB\xBF" + text}) {
        testing::MemoryFiles files;
        files.put("game", bytes);
        CHECK(is_replay_file(files, "game"));
        CHECK(write_replay(*open_replay_file(files, "game")) == text);
    }
}

TEST_CASE("a bad replay is refused with its cause") {
    const auto [text, cause] = GENERATE(table<std::string, std::string>({
        {"", "does not begin with"},
        {typed_replay("loops 5\nmoves R"), "Loops can be set only"},
        {"warren-replay 3\nsomething new\n", "newer Warren"},
        {"warren-replay 1\nmoves RR\n", "cut short"},
        {"warren-replay 1\nmoves RR\nend 0123456789abcdef", "checksum"},
        {typed_replay("seed 1"), "no \"moves\""},
        {typed_replay("moves R\nspeed 3"), "line 3"},
        {typed_replay("seed 1\nseed 2\nmoves R"), "line 3"},
        {typed_replay("seed 4294967296\nmoves R"), "line 2"},
        {typed_replay("hints 1000000001\nmoves R"), "line 2"},
        {typed_replay("moves R\n[more]"), "line 3"},
        {typed_replay("level 6\nmoves R"), "no level 6"},
        {typed_replay("moves RRX"), "Move 3 is \"X\""},
        {typed_replay("mode duel\nmoves RR"), "two strings"},
        {typed_replay("moves R\n| Warren map 1\n| ###"), "map inside"},
    }));
    CAPTURE(text, replay_refusal(text));
    CHECK(replay_refusal(text).find(cause) != std::string::npos);
}

TEST_CASE("a replay may be typed by hand, up to the largest numbers") {
    const auto read = read_replay(typed_replay("Seed 4294967295\nhints 1000000000\nMOVES r d ."));
    REQUIRE(read);
    CHECK(read->setup.seed == 4'294'967'295);
    CHECK(write_moves(read->moves, 1) == "RD.");
}

TEST_CASE("a duel's shorter string of moves goes on with no key") {
    CHECK(write_moves(*read_moves("u,LDR", 2), 2) == "U..,LDR");
    CHECK_FALSE(read_moves("U,L", 1));
}

TEST_CASE("quoted text is one line of valid JSON") {
    CHECK(quoted_text(std::string_view("a\"\\\n\t\x1A\0兔\xFF", 11)) ==
          "\"a\\\"\\\\\\n\\t\\u001a\\u0000兔\uFFFD\"");
}
