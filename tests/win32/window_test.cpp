#include "window.hpp"

#include <imm.h>

#include <catch2/catch.hpp>

#include "open_window.hpp"
#include "support/every_game.hpp"
#include "support/soak.hpp"
#include "warren/maze/random.hpp"

namespace warren {

TEST_CASE("live handles stay level across 1,000 resizes and new games, and all go at the end") {
    const int handles_before = live_handles;
    {
        OpenWindow open;
        Random random(1);
        std::array<int, 2> most_handles{};
        const int rounds = testing::repeats(100, 1000);
        for (int round = 0; round < rounds; ++round) {
            SetWindowPos(open.window.handle(), nullptr, 0, 0,
                         730 + static_cast<int>(random.below(200)),
                         540 + static_cast<int>(random.below(120)), SWP_NOZORDER);
            open.choose_from_menu(level_menu, round % 5);
            UpdateWindow(open.window.handle());
            open.pump();
            int& most = most_handles[round * 2 / rounds];
            most = std::max<int>(most, live_handles);
        }
        INFO("most in each half: " << most_handles[0] << ", " << most_handles[1]);
        CHECK(most_handles[0] > handles_before + 10);
        CHECK(most_handles[1] <= most_handles[0] + 10);
    }
    CHECK(live_handles == handles_before);
}

TEST_CASE("the menu picks a level, and the game is saved when Windows shuts down") {
    OpenWindow open;
    open.choose_from_menu(level_menu, 2);
    open.press(VK_RIGHT, 0x14D);
    open.press(VK_DOWN, 0x150);
    const Replay saved = open.end_session();
    CHECK(saved.setup.level() == 3);
    CHECK(!saved.moves.empty());
}

TEST_CASE("a shutdown is held up only while the game cannot be saved") {
    OpenWindow open;
    open.files.fill_disk();
    CHECK(open.send(WM_QUERYENDSESSION) == FALSE);
    open.send(WM_ENDSESSION, FALSE);
    open.files.mend();
    CHECK(open.send(WM_QUERYENDSESSION) == TRUE);
    CHECK(Profile(open.files, "profile").games().size() == 1);
}

TEST_CASE("a save that fails after the window has closed is told") {
    OpenWindow open;
    REQUIRE(open.profile.flush());
    open.files.fill_disk();
    open.window.quit();
    CHECK(open.window.run().error().id() == "profile.lost"_text);
}

TEST_CASE("the window comes back where it was, and as it was") {
    const bool maximised = GENERATE(false, true);
    const Rect place{60, 70, 800, 600};
    Settings settings;
    {
        OpenWindow open;
        move_window(open.window.handle(), to_win32(place));
        if (maximised) ShowWindow(open.window.handle(), SW_MAXIMIZE);
        if (GENERATE(false, true)) open.window.toggle_full_screen();
        open.window.quit();
        REQUIRE(open.window.run());
        settings = read_stored_settings(open.files, "profile");
    }
    const OpenWindow again({}, settings);
    CHECK((IsZoomed(again.window.handle()) != FALSE) == maximised);
    ShowWindow(again.window.handle(), SW_RESTORE);
    CHECK(again.area() == place);
}

TEST_CASE("a window whose monitor has gone, or whose place is garbled, opens in view") {
    const std::string place = GENERATE("-3000 40 800 600 normal", "5000 -900 3800 2100 normal",
                                       "1 2 -3 99999999999 normal", "rubbish");
    const Rect area = OpenWindow({}, {.window_place = place}).area();
    const Rect display{0, 0, GetSystemMetrics(SM_CXSCREEN), GetSystemMetrics(SM_CYSCREEN)};
    CHECK(area.overlap(display) == area);
    CHECK(area.width >= 800);
}

TEST_CASE("the window shows while the profile is still loading, and can be closed then") {
    Window window;
    REQUIRE(window.create({}));
    CHECK_FALSE(window.wait_until([&] {
        if (IsWindowVisible(window.handle())) PostMessageW(window.handle(), WM_CLOSE, 0, 0);
        Sleep(10);
        return false;
    }));
}

TEST_CASE("no input method is attached to the game, and a key that one took still moves") {
    OpenWindow open;
    CHECK(ImmGetContext(open.window.handle()) == nullptr);
    open.press(VK_PROCESSKEY, 0x20);
    open.press(VK_PROCESSKEY, 0x1F);
    CHECK(!open.end_session().moves.empty());
}

TEST_CASE("a menu or a drag of the frame stops a timed game, and the pad does nothing there") {
    const auto [enter, leave] = GENERATE(table<UINT, UINT>(
        {{WM_ENTERMENULOOP, WM_EXITMENULOOP}, {WM_ENTERSIZEMOVE, WM_EXITSIZEMOVE}}));
    OpenWindow open({.mode = snake_mode});
    const auto is_running = [&] {
        const std::vector<MenuItem> entries = open.window.app().menu()[game_menu].children;
        return !std::ranges::find(entries, std::optional(Command{CommandId::start}),
                                  &MenuItem::command)
                    ->enabled;
    };
    SetFocus(open.window.handle());
    open.tap_pad(XINPUT_GAMEPAD_START);
    REQUIRE(is_running());
    open.send(enter);
    open.tap_pad(XINPUT_GAMEPAD_START);
    CHECK(!is_running());
    open.send(leave);
    open.tap_pad(XINPUT_GAMEPAD_START);
    CHECK(is_running());
}

TEST_CASE("the click that brings the window back is no move, but one on the frame still acts") {
    const OpenWindow open;
    const auto answer_at = [&](int part) {
        return open.send(WM_MOUSEACTIVATE, reinterpret_cast<WPARAM>(open.window.handle()),
                         MAKELPARAM(part, WM_LBUTTONDOWN));
    };
    CHECK(answer_at(HTCLIENT) == MA_ACTIVATEANDEAT);
    CHECK(answer_at(HTCLOSE) == MA_ACTIVATE);
}

TEST_CASE("a window takes the size that a new scale suggests, and full screen fills the display") {
    OpenWindow open;
    const Rect suggested{40, 50, 800, 600};
    const RECT area = to_win32(suggested);
    const auto change_scale = [&] {
        open.send(WM_DPICHANGED, MAKEWPARAM(120, 120), reinterpret_cast<LPARAM>(&area));
    };
    change_scale();
    CHECK(open.area() == suggested);

    const Rect display{0, 0, GetSystemMetrics(SM_CXSCREEN), GetSystemMetrics(SM_CYSCREEN)};
    open.window.toggle_full_screen();
    change_scale();
    CHECK(open.area() == display);
    move_window(open.window.handle(), area);
    open.send(WM_DISPLAYCHANGE);
    CHECK(open.area() == display);
}

TEST_CASE("every bitmap loads from the resources with its alpha multiplied in") {
    GdiCanvas canvas;
    for (std::size_t art = 0; art < art_names.size(); ++art) {
        INFO(art_names[art]);
        const Image image = canvas.load(static_cast<Art>(art));
        CHECK(image.size.width >= 64);
        CHECK(std::all_of(image.pixels.begin(), image.pixels.end(), [](Pixel p) {
            return std::max({p & 0xFF, p >> 8 & 0xFF, p >> 16 & 0xFF}) <= p >> 24;
        }));
    }
}

}  // namespace warren
