#include "window.hpp"

#include <imm.h>

#include <catch2/catch.hpp>

#include "support/memory_files.hpp"
#include "support/soak.hpp"
#include "warren/maze/random.hpp"

namespace warren {
namespace {

/// The real window, with its messages sent from inside the process.
struct OpenWindow {
    OpenWindow() { REQUIRE(window.open(profile, {.game = Replay{}})); }

    void pump() const {
        MSG message{};
        while (PeekMessageW(&message, nullptr, 0, 0, PM_REMOVE)) DispatchMessageW(&message);
    }

    void send(UINT message, WPARAM wparam = 0, LPARAM lparam = 0) const {
        SendMessageW(window.owner(), message, wparam, lparam);
    }

    void press(WPARAM virtual_key, int scan_code) const {
        send(WM_KEYDOWN, virtual_key, scan_code << 16);
        send(WM_KEYUP, virtual_key, scan_code << 16);
    }

    void choose_from_menu(int menu, int entry) const {
        HMENU bar = GetMenu(window.owner());
        send(WM_INITMENU, reinterpret_cast<WPARAM>(bar));
        send(WM_COMMAND, GetMenuItemID(GetSubMenu(bar, menu), entry));
    }

    /// As Windows does at shutdown, and reads what a new process would find.
    Replay end_session() {
        send(WM_ENDSESSION, TRUE);
        return Profile(files, "profile").games().back();
    }

    testing::MemoryFiles files;
    Profile profile{files, "profile"};
    Window window;
};

constexpr int level_menu = 2;

}  // namespace

TEST_CASE("live handles stay level across 1,000 resizes and new games, and all go at the end") {
    const int handles_before = live_handles;
    {
        OpenWindow open;
        Random random(1);
        std::array<int, 2> most_handles{};
        const int rounds = testing::repeats(100, 1000);
        for (int round = 0; round < rounds; ++round) {
            SetWindowPos(open.window.owner(), nullptr, 0, 0,
                         730 + static_cast<int>(random.below(200)),
                         540 + static_cast<int>(random.below(120)), SWP_NOZORDER);
            open.choose_from_menu(level_menu, round % 5);
            UpdateWindow(open.window.owner());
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
    CHECK(saved.setup.level == 3);
    CHECK(!saved.moves.empty());
}

TEST_CASE("no input method is attached to the game, and a key that one took still moves") {
    OpenWindow open;
    CHECK(ImmGetContext(open.window.owner()) == nullptr);
    open.press(VK_PROCESSKEY, 0x20);
    open.press(VK_PROCESSKEY, 0x1F);
    CHECK(!open.end_session().moves.empty());
}

TEST_CASE("a character outside the basic plane is typed whole") {
    Keyboard keyboard;
    CHECK(!keyboard.type(0xD83E));
    CHECK(keyboard.type(0xDD55)->text == "🥕");
    CHECK(!keyboard.type(L'\b'));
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
