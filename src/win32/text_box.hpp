#pragma once

#include <windows.h>

#include <optional>

#include "handle.hpp"
#include "warren/app/elements.hpp"

namespace warren {

/// Windows' own EDIT control, laid over the app's focused field. Its parent gets EN_CHANGE, and
/// the keys that mean something outside a line of text.
class TextBox {
public:
    /// Shows the box over the field, or hides it if there is none. The focus goes along.
    void follow(HWND parent, const std::optional<TextField>& field);
    void take_focus() const;
    bool is(HWND window) const { return box_ && window == handle(); }

    /// None if the text is still the field's.
    std::optional<ElementRequest> change() const;

    /// Types what an input method is still composing, which a click elsewhere would lose.
    void finish_composing() const;

    /// The answer to WM_CTLCOLOREDIT.
    HBRUSH colour(HDC dc) const;

private:
    static LRESULT CALLBACK procedure(HWND box, UINT message, WPARAM wparam, LPARAM lparam);
    /// Not before the first field shows, since Windows' controls are slow to load.
    void create(HWND parent);
    HWND handle() const { return box_.get(); }
    void set_font(Font font);

    std::optional<TextField> field_;
    bool has_own_key_ = false;  ///< A key has gone down since the box showed.
    WNDPROC usual_procedure_ = nullptr;
    GdiObject<HFONT> font_;
    OwnedWindow label_;  ///< Hidden: a screen reader names the box after the label before it.
    OwnedWindow box_;
};

}  // namespace warren
