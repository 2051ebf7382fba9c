#include <catch2/catch.hpp>
#include <thread>

#include "app/drawn_maze.hpp"
#include "app/monkey.hpp"
#include "drawing/sight_tint.hpp"
#include "pictures/review_screen.hpp"
#include "support/soak.hpp"
#include "ui/question.hpp"
#include "warren/app/printer.hpp"

namespace warren::testing {
namespace {

ReviewScreen& review_screen(Player& player) {
    return dynamic_cast<ReviewScreen&>(player.ui().top());
}

const vision::Sight& sight_on(Player& player) {
    return *review_screen(player).review().seen().sight;
}

const vision::Corrections& corrections_on(Player& player) {
    return review_screen(player).review().corrections();
}

Point on_screen(Player& player, Point tile) {
    return review_screen(player).view().pixel_of(DrawnMaze::pixel_of(tile)).rounded();
}

void drag_pointer(Player& player, Point from, Point to) {
    player.send(Pointer{Pointer::Kind::press, from});
    player.send(Pointer{Pointer::Kind::move, to});
    player.send(Pointer{Pointer::Kind::release, to});
}

void drag_over_tiles(Player& player, Point from, Point to) {
    drag_pointer(player, on_screen(player, from), on_screen(player, to));
}

bool is_at_tile(std::optional<Point> point, Point tile) {
    return point && vision::distance(*point, DrawnMaze::pixel_of(tile)) < 5;
}

struct PicturePrinter final : Printer {
    Place paper() const override { return {297, 210}; }
    Result<bool> start(const std::string&) override { return true; }
    Status print(const PaperDrawing&) override { return fail("print.refused"_text); }
    Status print(const Image& picture, Bounds place) override {
        printed = picture;
        area = place;
        return {};
    }
    Status finish() override {
        finished = true;
        return {};
    }
    bool shows_route() const {
        return std::ranges::count(printed.pixels, colour_of(Ink::route)) > 0;
    }

    Image printed;
    Bounds area;
    bool finished = false;
};

}  // namespace

TEST_CASE("a picture with no grid is shown as it was seen, and Enter plays on it") {
    Player player;
    DrawnMaze().put(player, "drawing.png");
    player.send(FileDrop{"drawing.png"});
    REQUIRE(player.sees("review.ready"_text));
    CHECK(is_at_tile(sight_on(player).start, DrawnMaze::start));
    CHECK(is_at_tile(sight_on(player).goal, DrawnMaze::goal));
    const auto is_tinted = [&](Point tile) {
        const Point pixel = on_screen(player, tile);
        const Pixel colour = player.host.frame.picture().at(pixel.x, pixel.y);
        return (colour >> 16 & 0xFF) > 2 * (colour >> 8 & 0xFF);
    };
    CHECK(is_tinted({5, 6}));
    CHECK(!is_tinted({5, 5}));

    player.tap(KeyName::enter);
    REQUIRE(is_on_picture(player.game()));
    CHECK(player.game().title() == "drawing.png");
    CHECK(player.stats().hints == 0);
    player.win();
    CHECK(player.game().outcome() == Outcome::won);
}

TEST_CASE("a picture on the command line waits to be accepted, with the ends that were given") {
    const auto disk = std::make_shared<MemoryFiles>();
    disk->put("a.png", std::string("PNG\0", 4));
    FakeHost host(*disk);
    host.picture = DrawnMaze{.has_marks = false}.picture();
    Profile profile(*disk, "profile");
    const ReadOptions ends{.start = PicturePoint{DrawnMaze::pixel_of({9, 1})},
                           .goal = PicturePoint{DrawnMaze::pixel_of({1, 9})}};
    App app(host, profile, {smallest_window}, {.file = FileRequest{"a.png", ends}}, 0);
    const auto& review = dynamic_cast<ReviewScreen&>(app.parts().ui.top()).review();
    CHECK(is_at_tile(review.corrections().start, {9, 1}));
    app.handle({0, KeyPress{{KeyName::escape}}});
    CHECK(app.parts().session.game().setup().level() == 1);
}

TEST_CASE("ends that are not marked are asked for, and placed by two clicks") {
    Player player;
    DrawnMaze{.has_marks = false}.paste(player);
    player.host.frame.has_pixels = false;
    CHECK(player.sees("review.which_start"_text));
    player.tap(KeyName::enter);
    REQUIRE(player.is_on<ReviewScreen>());
    player.click(on_screen(player, {9, 1}));
    CHECK(player.sees("review.which_goal"_text));
    player.click(on_screen(player, {1, 9}));
    CHECK(is_at_tile(sight_on(player).route.at(0), {9, 1}));
    player.chord('Z');
    CHECK(player.sees("review.which_goal"_text));
    player.chord('Y');
    CHECK(is_at_tile(sight_on(player).goal, {1, 9}));
}

TEST_CASE("a flag is dragged or moved by keys, and the other one stays") {
    Player player;
    DrawnMaze().paste(player);
    drag_over_tiles(player, DrawnMaze::start, {7, 9});
    CHECK(is_at_tile(sight_on(player).start, {7, 9}));
    CHECK(is_at_tile(sight_on(player).goal, DrawnMaze::goal));

    player.tap(KeyName::space);
    const Point before = *sight_on(player).goal;
    player.down(KeyName::up);
    player.wait(500);
    player.up(KeyName::up);
    CHECK(sight_on(player).goal->x == before.x);
    CHECK(sight_on(player).goal->y < before.y - 5);
    player.chord('Z');
    CHECK(sight_on(player).goal == before);
    player.command(CommandId::swap_ends);
    CHECK(sight_on(player).start == before);
}

TEST_CASE("a wall is brushed in and out, and each stroke is one undo") {
    Player player;
    DrawnMaze().paste(player);
    player.host.frame.has_pixels = false;
    const double whole_way = vision::length_of(sight_on(player).route);
    player.tap('3');
    drag_over_tiles(player, {6, 4}, {6, 6});
    CHECK(player.sees("review.no_way"_text));

    player.tap('4');
    player.send(Pointer{Pointer::Kind::move, on_screen(player, {9, 5})});
    player.tap(KeyName::space);
    for (int step = 0; step < 3; ++step) player.tap(KeyName::down, false, true);
    player.tap(KeyName::space);
    REQUIRE(player.sees("review.ready"_text));
    CHECK(vision::length_of(sight_on(player).route) < whole_way * 0.7);

    player.chord('Z');
    CHECK(sight_on(player).route.empty());
    player.chord('Z');
    CHECK(vision::length_of(sight_on(player).route) == whole_way);

    player.chord('Y');
    player.chord('Y');
    player.tap(KeyName::enter);
    const vision::Colours played = *AnsweredPicture::of(player.game()).colours;
    CHECK(ink_of(played[DrawnMaze::pixel_of({6, 5})]) == Ink::dark);
    CHECK(ink_of(played[DrawnMaze::pixel_of({9, 6})]) == Ink::light);
}

TEST_CASE("where there is no way, the floor that is joined up is tinted") {
    DrawnMaze shut;
    shut.rows[5][6] = '#';
    const Picture picture = shut.picture();
    const Image plain = reduced_on_white(picture.size, picture.colours.values, 1);
    const Image tinted = tinted_by(vision::look_at(picture.colours), plain, 1);
    const auto is_changed = [&](Point tile) {
        const auto [x, y] = DrawnMaze::pixel_of(tile);
        return tinted.at(x, y) != plain.at(x, y);
    };
    CHECK(is_changed({7, 5}) != is_changed({5, 5}));
    CHECK(is_changed({7, 5}) == is_changed({5, 1}));
}

TEST_CASE("the crop and the threshold are kept for the game, and for coming back") {
    Player player;
    DrawnMaze().paste(player);
    player.tap('5');
    const PictureView& view = review_screen(player).view();
    drag_pointer(player, view.pixel_of(Point{180, 182}).rounded(),
                 view.pixel_of(Point{10, 8}).rounded());
    REQUIRE(corrections_on(player).crop == vision::Box{10, 8, 181, 183});
    const double threshold = sight_on(player).setting.threshold;
    player.tap(KeyName::page_up);
    CHECK(sight_on(player).setting.threshold == Approx(threshold + 0.04).margin(0.01));

    player.tap(KeyName::escape);
    REQUIRE(player.sees("review.leave_title"_text));
    player.tap(KeyName::enter);
    player.tap(KeyName::enter);
    const AnsweredPicture played = AnsweredPicture::of(player.game());
    CHECK(played.colours->size == Size{171, 175});
    CHECK(is_at_tile(played.route.front() + Point{10, 8}, DrawnMaze::start));

    player.command(CommandId::read_again);
    CHECK(corrections_on(player).crop == vision::Box{10, 8, 181, 183});
    player.tap('5');
    player.click(on_screen(player, {5, 5}));
    CHECK(!corrections_on(player).crop);
}

TEST_CASE("a slow look can be cancelled, and Enter waits for the last correction") {
    Player player;
    DrawnMaze().paste(player);
    const Point seen_start = *sight_on(player).start;
    PictureReview review(review_screen(player).review().seen());
    review.correct({.start = DrawnMaze::pixel_of({9, 1})});
    REQUIRE(review.is_busy());
    review.cancel();
    CHECK((!review.is_busy() && !review.corrections().start));
    CHECK(review.seen().sight->start == seen_start);

    player.host.waits_for_jobs = {};
    player.click(on_screen(player, {9, 1}));
    player.click(on_screen(player, {1, 9}));
    player.tap(KeyName::enter);
    while (!player.is_on<PlayScreen>()) {
        std::this_thread::yield();
        player.send(Tick{});
    }
    CHECK(is_at_tile(AnsweredPicture::of(player.game()).route.front(), {1, 9}));
}

TEST_CASE("a picture with no maze gets a plain message, and can still be looked at") {
    Player player;
    DrawnMaze{std::vector(11, std::string(11, '.')), false}.paste(player);
    REQUIRE(player.is_on<Question>());
    CHECK(player.sees("picture.no_maze"_text));
    player.click_on("review.look_anyway"_text);
    CHECK(player.sees("review.no_maze"_text));
}

TEST_CASE("a picture that a grid fits opens as tiles, and the editor takes no other") {
    Player player;
    const DrawnMaze maze;
    Picture blocks({110, 110});
    blocks.colours = vision::Colours(blocks.size, 0xFFFFFFFF);
    for (Point p; p.y < 110; ++p.y) {
        for (p.x = 0; p.x < 110; ++p.x) {
            if (maze.rows[p.y / 10][p.x / 10] != '#') continue;
            blocks.pixels[blocks.index_of(p)] = Ink::dark;
            blocks.colours[p] = 0xFF000000;
        }
    }
    player.host.picture = blocks;
    player.host.clipboard = {Pasted::Kind::picture, "PNG"};
    player.chord('V');
    CHECK(player.game().map().grid == setup_on(maze.rows).map()->grid);
    player.command(CommandId::read_again);
    CHECK(player.is_on<ReviewScreen>());

    player.tap(KeyName::escape);
    player.command(CommandId::edit);
    maze.paste(player);
    CHECK(player.sees("picture.no_grid"_text));
}

TEST_CASE("a picture is saved and printed from the review and the game, and its answer is help") {
    Player player;
    const auto printer = std::make_shared<PicturePrinter>();
    player.host.chosen_printer = printer;
    player.host.frame.has_pixels = false;
    DrawnMaze().paste(player);
    const bool from_game = GENERATE(false, true);
    if (from_game) player.tap(KeyName::enter);

    player.chord('P');
    player.click_on("output.plain"_text);
    CHECK((printer->finished && !printer->shows_route()));
    CHECK(printer->printed.size == Size{DrawnMaze::side, DrawnMaze::side});
    CHECK(printer->area.height() == Approx(190));
    CHECK(printer->area.middle().x == Approx(297 / 2.0));
    player.chord('P');
    player.click_on("output.answered"_text);
    CHECK(printer->shows_route());

    player.host.chosen_file = "answer.png";
    player.command(CommandId::save_with_solution);
    CHECK(player.disk->get("answer.png") == "PNG");
    player.host.chosen_file = "answer.maze";
    player.chord('S');
    CHECK(player.sees("output.only_png"_text));
    CHECK(!player.disk->exists("answer.maze"));

    player.tap(KeyName::escape);
    if (!from_game) player.tap(KeyName::enter);
    CHECK(player.stats().hints > 0);
}

TEST_CASE("giving up on a picture shows the route on it") {
    Player player;
    DrawnMaze().paste(player);
    player.tap(KeyName::enter);
    player.command(CommandId::answer);
    CHECK(player.sees("output.title"_text));
    CHECK(std::ranges::count(player.host.frame.picture().pixels, colour_of(Ink::route)) > 500);
    CHECK(player.stats().hints == 1);
}

TEST_CASE("a monkey that begins in the review or the legend breaks nothing") {
    for (int round = 0; round < repeats(4, 400); ++round) {
        Player player({}, nullptr, {320, 240});
        Monkey monkey(player, round);
        player.host.clipboard = {Pasted::Kind::text, "start 1,2\nqzqqq\nzqzzm\nkqzqw\n"};
        round % 4 == 0 ? player.command(CommandId::paste) : DrawnMaze().paste(player);
        REQUIRE(player.ui().game_is_held());
        for (int event = 0; event < 120 && player.ui().game_is_held(); ++event) {
            monkey.act();
            if (event % 20 == 0) player.look();
        }
        CHECK(load_game(player.game().setup(), player.game().moves()));
    }
}

}  // namespace warren::testing
