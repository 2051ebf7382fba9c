#pragma once

#include <windows.h>

#include <oleacc.h>
#include <wrl/client.h>

#include <catch2/catch.hpp>
#include <string>
#include <utility>
#include <vector>

#include "handle.hpp"
#include "unicode.hpp"
#include "warren/app/rect.hpp"

namespace warren::testing {

inline VARIANT child_id(long number) {
    VARIANT id{};
    id.vt = VT_I4;
    id.lVal = number;
    return id;
}

inline void free_text(BSTR text) {
    SysFreeString(text);
}

/// One object, as a screen reader asks about it.
struct Heard {
    using Getter = HRESULT (STDMETHODCALLTYPE IAccessible::*)(VARIANT, BSTR*);

    /// Takes the reference over.
    static Heard from(IDispatch* dispatch) {
        REQUIRE(dispatch != nullptr);
        Heard heard;
        REQUIRE(dispatch->QueryInterface(IID_PPV_ARGS(heard.object.GetAddressOf())) == S_OK);
        dispatch->Release();
        return heard;
    }

    static Heard from(const VARIANT& found) {
        REQUIRE(found.vt == VT_DISPATCH);
        return from(found.pdispVal);
    }

    IAccessible* operator->() const { return object.Get(); }

    std::string text(Getter get) const {
        BSTR words = nullptr;
        (object.Get()->*get)(child_id(0), &words);
        const Owned<BSTR, free_text> owner(words);
        return narrow({words, SysStringLen(words)});
    }
    std::string name() const { return text(&IAccessible::get_accName); }
    std::string value() const { return text(&IAccessible::get_accValue); }

    long role() const {
        VARIANT role{};
        object->get_accRole(child_id(0), &role);
        return role.lVal;
    }

    bool is(long state) const {
        VARIANT states{};
        object->get_accState(child_id(0), &states);
        return (states.lVal & state) != 0;
    }

    Rect place() const {
        RECT numbers{};
        object->accLocation(&numbers.left, &numbers.top, &numbers.right, &numbers.bottom,
                            child_id(0));
        return {numbers.left, numbers.top, numbers.right, numbers.bottom};
    }

    Heard child(long id) const {
        IDispatch* child = nullptr;
        object->get_accChild(child_id(id), &child);
        return from(child);
    }

    std::vector<Heard> children() const {
        long count = 0;
        object->get_accChildCount(&count);
        std::vector<Heard> all;
        for (long place = 1; place <= count; ++place) all.push_back(child(place));
        return all;
    }

    Microsoft::WRL::ComPtr<IAccessible> object;
};

/// The events about one window's elements, each with the number of its element.
class EventListener {
public:
    using Events = std::vector<std::pair<DWORD, long>>;

    explicit EventListener(HWND window) {
        watched = window;
        events.clear();
    }

    /// Those since the last call.
    static Events take() {
        for (MSG message{}; PeekMessageW(&message, nullptr, 0, 0, PM_REMOVE);)
            DispatchMessageW(&message);
        return std::exchange(events, {});
    }

private:
    static void CALLBACK hear(HWINEVENTHOOK, DWORD event, HWND window, LONG object, LONG child,
                              DWORD, DWORD) {
        if (window == watched && object == OBJID_CLIENT) events.emplace_back(event, child);
    }
    static void unhook(HWINEVENTHOOK hook) { UnhookWinEvent(hook); }

    static inline HWND watched = nullptr;
    static inline Events events;
    Owned<HWINEVENTHOOK, unhook> hook_{
        SetWinEventHook(EVENT_MIN, EVENT_MAX, nullptr, hear, 0, 0, WINEVENT_OUTOFCONTEXT)};
};

}  // namespace warren::testing
