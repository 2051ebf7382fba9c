#include <windows.h>

#include <imm.h>

#include <catch2/catch.hpp>
#include <string>

#include "open_window.hpp"

namespace warren {
namespace {

/// The settings, with the focus on the player's name.
struct NameField : OpenWindow {
    NameField() {
        SetFocus(window.handle());
        open_settings();
        for (int row = 0; row < 20 && !window.app().text_field(); ++row) press(VK_DOWN, 0x150);
        REQUIRE(GetParent(GetFocus()) == window.handle());
    }

    static void type(const std::wstring& text, LPARAM flags = 0) {
        for (const wchar_t unit : text) SendMessageW(GetFocus(), WM_CHAR, unit, flags);
    }
    static void key(WPARAM virtual_key) { SendMessageW(GetFocus(), WM_KEYDOWN, virtual_key, 0); }
    std::string name() const { return profile.settings().player_name.value_or(""); }
};

}  // namespace

TEST_CASE("a field has a caret, and takes any character and a paste") {
    NameField field;
    NameField::type(L"Al 🥕");
    CHECK(field.name() == "Al 🥕");
    NameField::key(VK_HOME);
    NameField::key(VK_DELETE);
    NameField::type(L"小");
    CHECK(field.name() == "小l 🥕");
    NameField::key(VK_END);
    REQUIRE(field.window.copy("!"));
    SendMessageW(GetFocus(), WM_PASTE, 0, 0);
    CHECK(field.name() == "小l 🥕!");
}

TEST_CASE("a key that was held as the field appeared types nothing") {
    const NameField field;
    NameField::type(L"c", MAKELPARAM(1, KF_REPEAT));
    CHECK(field.name().empty());
    NameField::key('D');
    NameField::type(L"d", MAKELPARAM(1, KF_REPEAT));
    CHECK(field.name() == "d");
}

TEST_CASE("Tab, Up, Escape and the gamepad leave a field, and the window gets the focus back") {
    const int key = GENERATE(VK_TAB, VK_UP, VK_ESCAPE, 0);
    const NameField field;
    HWND box = GetFocus();
    key != 0 ? NameField::key(key) : field.tap_pad(XINPUT_GAMEPAD_DPAD_UP);
    CHECK(GetFocus() == field.window.handle());
    CHECK_FALSE(IsWindowVisible(box));
}

TEST_CASE("the focus goes back into the field when the window gets it again") {
    const NameField field;
    HWND box = GetFocus();
    SetFocus(nullptr);
    SetFocus(field.window.handle());
    CHECK(GetFocus() == box);
}

TEST_CASE("a click keeps the name that an input method was still composing") {
    const NameField field;
    HIMC context = ImmGetContext(GetFocus());
    REQUIRE(context != nullptr);
    std::wstring name = L"小明";
    REQUIRE(ImmSetCompositionStringW(context, SCS_SETSTR, name.data(),
                                     static_cast<DWORD>(name.size() * sizeof name[0]), nullptr, 0));
    ImmReleaseContext(GetFocus(), context);
    field.pump();

    field.send(WM_LBUTTONDOWN, MK_LBUTTON, MAKELPARAM(1, 1));
    field.pump();
    CHECK(field.name() == "小明");
}

}  // namespace warren
