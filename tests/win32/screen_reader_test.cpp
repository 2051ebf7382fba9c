#include "screen_reader.hpp"

#include <algorithm>
#include <catch2/catch.hpp>

#include "handle.hpp"
#include "open_window.hpp"
#include "second_process.hpp"

namespace warren {
namespace {

using testing::child_id;
using testing::EventListener;
using testing::Heard;

/// A reader in this process of a window in another.
struct DistantWindow {
    DistantWindow() {
        process.await_report();
        window = FindWindowW(L"Warren", nullptr);
        REQUIRE(AccessibleObjectFromWindow(window, OBJID_CLIENT,
                                           IID_PPV_ARGS(root.object.GetAddressOf())) == S_OK);
    }

    Heard screen() const { return root.child(1); }

    Heard first(long role) const {
        const std::vector<Heard> elements = screen().children();
        const auto found = std::ranges::find(elements, role, &Heard::role);
        REQUIRE(found != elements.end());
        return *found;
    }

    /// Does `action`, and returns what the next event of that kind is about.
    template <typename Action>
    Heard heard_after(DWORD wanted, Action action) const {
        const EventListener listener(window);
        action();
        for (int wait = 0; wait < 3000; ++wait) {
            for (const auto& [event, number] : EventListener::take()) {
                if (event == wanted) return root.child(number);
            }
            Sleep(10);
        }
        FAIL("No event " << wanted);
        return {};
    }

    ComScope com;
    testing::SecondProcess process{L"[settings]", "."};
    HWND window = nullptr;
    Heard root;
};

}  // namespace

TEST_CASE("shows the settings until it is killed", "[.settings]") {
    OpenWindow open;
    SetFocus(open.window.handle());
    open.open_settings();
    REQUIRE(write_all(GetStdHandle(STD_ERROR_HANDLE), "."));
    CHECK(open.window.run());
}

TEST_CASE("another process can read and work the window") {
    const DistantWindow distant;
    CHECK(distant.screen().name() == "Settings");
    const Heard stepper = distant.first(ROLE_SYSTEM_SPINBUTTON);
    CHECK(stepper.name() == "Difficulty");
    VARIANT found{};
    const Point middle = stepper.place().centre();
    distant.screen()->accHitTest(middle.x, middle.y, &found);
    CHECK(Heard::from(found).name() == "Difficulty");

    const Heard name = distant.first(ROLE_SYSTEM_TEXT);
    const Owned<BSTR, testing::free_text> typed(SysAllocString(L"小明"));
    const auto put = [&] { CHECK(name->put_accValue(child_id(0), typed.get()) == S_OK); };
    CHECK(distant.heard_after(EVENT_OBJECT_VALUECHANGE, put).value() == "小明");

    const Heard button = distant.first(ROLE_SYSTEM_PUSHBUTTON);
    const auto focus = [&] { CHECK(button->accSelect(SELFLAG_TAKEFOCUS, child_id(0)) == S_OK); };
    CHECK(distant.heard_after(EVENT_OBJECT_FOCUS, focus).name() == button.name());
    CHECK(button.is(STATE_SYSTEM_FOCUSED));

    const auto press = [&] { CHECK(button->accDoDefaultAction(child_id(0)) == S_OK); };
    distant.heard_after(EVENT_OBJECT_REORDER, press);
    CHECK(distant.screen().name() != "Settings");
    CHECK(FAILED(button->accDoDefaultAction(child_id(0))));
}

TEST_CASE("another process hears every key on the board, also with the same words twice") {
    const DistantWindow distant;
    const auto press = [&](WPARAM key) {
        return [&distant, key] {
            PostMessageW(distant.window, WM_KEYDOWN, key, 0);
            PostMessageW(distant.window, WM_KEYUP, key, 0);
        };
    };
    distant.heard_after(EVENT_SYSTEM_ALERT, press(VK_ESCAPE));
    std::string before;
    for (int bumps = 0; bumps < 3; ++bumps) {
        const Heard board = distant.heard_after(EVENT_OBJECT_VALUECHANGE, press(VK_UP));
        CHECK(board.is(STATE_SYSTEM_FOCUSED));
        CHECK(board.value().starts_with("Blocked. Open: "));
        CHECK(board.value() != before);
        before = board.value();
    }
    CHECK(distant.heard_after(EVENT_OBJECT_VALUECHANGE, press('G'))
              .value()
              .starts_with("The carrot is 8 right, 8 down."));
}

TEST_CASE("another process hears a prompt and a toast") {
    const DistantWindow distant;
    const auto leave = [&] { PostMessageW(distant.window, WM_KEYDOWN, VK_ESCAPE, 0); };
    CHECK(distant.heard_after(EVENT_SYSTEM_ALERT, leave).name().starts_with("Lead the rabbit"));
    const auto copy = [&] {
        PostMessageW(distant.window, WM_COMMAND, MenuBar::id_of({CommandId::copy_code}), 0);
    };
    CHECK(distant.heard_after(EVENT_SYSTEM_ALERT, copy).name().starts_with("Copied"));
}

}  // namespace warren
