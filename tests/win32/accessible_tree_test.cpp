#include <catch2/catch.hpp>

#include "accessibility/tree.hpp"
#include "screen_reader.hpp"

namespace warren {
namespace {

using testing::child_id;
using testing::EventListener;
using testing::Heard;

/// A tree of made-up elements, on a bare window at (100, 200).
struct SampleTree {
    SampleTree() {
        SetFocus(window.get());
        follow();
        root.object = tree->object_of(0);
    }

    void follow() const { tree->follow(screen, true); }
    Heard element(long place) const { return root.child(1).child(place); }

    /// What a screen reader would hear of the changes to `screen`.
    std::vector<std::pair<DWORD, std::string>> changes() const {
        const EventListener listener(window.get());
        follow();
        std::vector<std::pair<DWORD, std::string>> named;
        for (const auto& [event, number] : EventListener::take())
            named.emplace_back(event, root.child(number).name());
        return named;
    }

    OwnedWindow window{CreateWindowExW(0, L"STATIC", L"", WS_POPUP | WS_VISIBLE, 100, 200, 300, 300,
                                       nullptr, nullptr, nullptr, nullptr)};
    ScreenElements screen{
        1,
        "Question",
        true,
        {{.id = "words", .name = "迷宫?", .pixels = {0, 0, 90, 10}},
         {.id = "yes",
          .role = Role::button,
          .name = "Yes",
          .pixels = {10, 20, 30, 40},
          .action = "Press",
          .focusable = true,
          .focused = true},
         {.id = "seed", .role = Role::field, .name = "Seed", .value = "7", .focusable = true},
         {.id = "no", .role = Role::button, .name = "No", .action = "Press", .enabled = false}}};
    std::shared_ptr<AccessibleTree> tree = std::make_shared<AccessibleTree>(window.get());
    Heard root;
};

}  // namespace

TEST_CASE("an element has its role, name, value, state and place, and can be found") {
    const SampleTree sample;
    const Heard screen = sample.root.child(1);
    CHECK((screen.role() == ROLE_SYSTEM_DIALOG && screen.children().size() == 4));
    CHECK(sample.element(1).name() == "迷宫?");
    CHECK(sample.element(3).value() == "7");
    CHECK(sample.element(4).is(STATE_SYSTEM_UNAVAILABLE));
    const Heard yes = sample.element(2);
    CHECK((yes.role() == ROLE_SYSTEM_PUSHBUTTON && yes.is(STATE_SYSTEM_FOCUSED)));
    CHECK(yes.text(&IAccessible::get_accDefaultAction) == "Press");
    CHECK(yes.place() == Rect{110, 220, 30, 40});

    VARIANT found{};
    sample.root->get_accFocus(&found);
    CHECK(Heard::from(found).name() == "Yes");
    screen->accHitTest(115, 225, &found);
    CHECK(Heard::from(found).name() == "Yes");
    CHECK(screen->accHitTest(0, 0, &found) == S_FALSE);
    yes->accNavigate(NAVDIR_NEXT, child_id(0), &found);
    CHECK(Heard::from(found).name() == "Seed");
    screen->accNavigate(NAVDIR_LASTCHILD, child_id(0), &found);
    CHECK(Heard::from(found).name() == "No");
    CHECK(screen->accNavigate(NAVDIR_PREVIOUS, child_id(1), &found) == S_FALSE);
    CHECK(screen->get_accRole(child_id(5), &found) == E_INVALIDARG);
    IDispatch* parent = nullptr;
    yes->get_accParent(&parent);
    CHECK(Heard::from(parent).name() == "Question");
}

TEST_CASE("only what an element can do is asked of the app, and never of a later screen") {
    SampleTree sample;
    CHECK(FAILED(sample.element(1)->accDoDefaultAction(child_id(0))));
    CHECK(FAILED(sample.element(4)->accDoDefaultAction(child_id(0))));
    CHECK(FAILED(sample.element(2)->put_accValue(child_id(0), nullptr)));
    CHECK_FALSE(sample.tree->take_request());

    CHECK(sample.element(3)->accSelect(SELFLAG_TAKEFOCUS, child_id(0)) == S_OK);
    CHECK(sample.element(2)->accDoDefaultAction(child_id(0)) == S_OK);
    CHECK(sample.tree->take_request().value().id == "seed");
    ++sample.screen.serial;
    sample.follow();
    CHECK_FALSE(sample.tree->take_request());
}

TEST_CASE("each change is announced once") {
    using Changes = std::vector<std::pair<DWORD, std::string>>;
    SampleTree sample;
    auto& elements = sample.screen.elements;
    CHECK(sample.changes().empty());
    std::swap(elements[1].focused, elements[2].focused);
    elements[2].value = "8";
    elements[3].enabled = true;
    CHECK(sample.changes() == Changes{{EVENT_OBJECT_FOCUS, "Seed"},
                                      {EVENT_OBJECT_VALUECHANGE, "Seed"},
                                      {EVENT_OBJECT_STATECHANGE, "No"}});
    elements.push_back({.id = "toast", .role = Role::alert, .name = "Saved"});
    CHECK(sample.changes() ==
          Changes{{EVENT_OBJECT_REORDER, "Question"}, {EVENT_SYSTEM_ALERT, "Saved"}});
    ++sample.screen.serial;
    CHECK(sample.changes() ==
          Changes{{EVENT_OBJECT_FOCUS, "Seed"}, {EVENT_OBJECT_REORDER, "Warren"}});
}

TEST_CASE("an object that outlives its screen or its window fails safely") {
    SampleTree sample;
    const Heard yes = sample.element(2);
    ++sample.screen.serial;
    sample.follow();
    CHECK(yes->accDoDefaultAction(child_id(0)) == CO_E_OBJNOTCONNECTED);
    sample.tree.reset();
    sample.window = {};
    long count = 9;
    CHECK((sample.root->get_accChildCount(&count) == CO_E_OBJNOTCONNECTED && count == 0));
}

}  // namespace warren
