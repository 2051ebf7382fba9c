#include <catch2/catch.hpp>

#include <fstream>
#include <sstream>

#include "packed_pixels.hpp"
#include "support/picture_games.hpp"
#include "warren/formats/document.hpp"
#include "warren/formats/replay.hpp"

using namespace warren;
using namespace warren::testing;

namespace {

const NetworkMaze& maze_held_by(const Setup& setup) {
    return *std::get<HeldCells>(setup.board).maze;
}

/// A picture's replay with another value for one field, and no checksum.
Result<Replay> picture_replay_with(const std::string& key, const std::string& value) {
    std::string text = write_replay({game_on_a_picture()});
    const std::size_t start = text.find("\n" + key + " ") + key.size() + 2;
    text.replace(start, text.find('\n', start) - start, value);
    return read_replay(text.substr(0, text.rfind("end ") + 3));
}

}  // namespace

TEST_CASE("packed pixels come back as they went, whether blank, grainy or random") {
    const Size size = GENERATE(Size{1, 1}, Size{1, 40}, Size{40, 1}, Size{131, 77});
    const std::uint32_t varying = GENERATE(0U, 0x0F0F0FU, 0x800000U, 0xFFFFFFU);
    Random random(varying);
    std::vector<std::uint32_t> pixels(size.area());
    for (std::uint32_t& pixel : pixels) pixel = as_packed(~(random.below(1 << 24) & varying));
    const std::string packed = pack_pixels(size, pixels);
    CHECK((*unpack_pixels(size, packed) == pixels));
    CHECK(packed.size() <= 32 + (varying == 0 ? size.area() / 4 : size.area() * 4));
    CHECK(!unpack_pixels(size, packed.substr(0, packed.size() - 1)));
    CHECK(!unpack_pixels(size, packed + "A"));
    CHECK(!unpack_pixels(size, "?" + packed.substr(1)));
}

TEST_CASE("a replay holds the picture, its corridors and the moves on them") {
    const Setup setup = game_on_a_picture();
    const std::vector<Move> moves = *(*load_game(setup))->solve(Progress::unwatched());
    const std::string text = write_replay({setup, moves});
    const Result<Replay> read = read_replay(text);
    REQUIRE(read);
    CHECK((maze_held_by(read->setup) == maze_held_by(setup)));
    CHECK(write_replay(*read) == text);
    const GameResult game = load_game(read->setup, read->moves);
    CHECK(((*game)->outcome() == Outcome::won && (*game)->steps() == 5));
    CHECK((*game)->title() == "drawing.jpg");
}

TEST_CASE("a large picture is kept smaller, unless its corridors are fine, and the route follows") {
    vision::Colours photo({1800, 1300}, 0x00000000);
    photo[{200, 200}] = photo[{201, 200}] = 0xFF000000;
    const Setup wide = *picture_setup(photo, crooked_corridors(20), "");
    const Picture plain = picture_of(maze_held_by(wide), false);
    CHECK((plain.size == Size{900, 650}));
    CHECK(plain.colours[{0, 0}] == 0xFFFFFFFF);
    CHECK(plain.colours[{100, 100}] == as_packed(0x808080));
    const std::vector<Point> route = route_on_backdrop(maze_held_by(wide));
    CHECK((route.size() == 6 && route.back() == Point{850, 500}));
    const Picture answered = picture_of(maze_held_by(wide), true);
    CHECK(answered.colours[route[3]] == colour_of(Ink::route));
    CHECK(answered.colours[{460, 240}] == 0xFFFFFFFF);

    const Setup fine = *picture_setup(photo, crooked_corridors(), "");
    CHECK((maze_held_by(fine).network.size() == photo.size));
}

TEST_CASE("a picture that is damaged or too large is refused, with the cause") {
    const auto cause = [](const std::string& key, const std::string& value) {
        const Result<Replay> read = picture_replay_with(key, value);
        return read ? TextId() : read.error().id();
    };
    CHECK(cause("title", "\"other\"") == TextId());
    CHECK(cause("picture", "5000 5000") == "backdrop.too_large"_text);
    CHECK(cause("picture", "1000000000 1000000000") == "backdrop.too_large"_text);
    for (const char* size : {"4000 4000", "96 65", "96 63", "0 0"})
        CHECK(cause("picture", size) == "backdrop.damaged"_text);
    CHECK(cause("picture-pixels", "AAAAAAAAAAAA") == "backdrop.damaged"_text);
    const std::string joined = "0 1 1 2 2 3 3 4 4 5 2 6 2 7";
    const std::string places = "10 10 12 31 30 38 49 40 66 52 85 50 46 24 ";
    for (const auto& [key, value] : std::initializer_list<std::pair<std::string, std::string>>{
             {"picture-shrink", "0"},
             {"picture-shrink", "1000000000"},
             {"goal-cell", "0"},
             {"goal-cell", "8"},
             {"passages", ""},
             {"passages", "0 1 1 2 2 3 3 4 4 5"},
             {"passages", joined + " 1 0"},
             {"passages", joined + " 1 1"},
             {"passages", joined + " 1 8"},
             {"passages", joined + " 2 5"},
             {"cell-places", places + "96 10"},
             {"cell-places", places + "30 38"}}) {
        CAPTURE(key, value);
        CHECK(cause(key, value) == "network.damaged"_text);
    }
}

TEST_CASE("a stored picture always opens with the same pixels") {
    std::ostringstream text;
    text << std::ifstream("tests/samples/2/picture.replay").rdbuf();
    const Result<Replay> read = read_replay(text.str());
    REQUIRE(read);
    CHECK((maze_held_by(read->setup) == maze_held_by(game_on_a_picture())));
}
