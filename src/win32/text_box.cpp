#include "text_box.hpp"

#include <imm.h>

#include <utility>

#include "gdi_canvas.hpp"
#include "unicode.hpp"

namespace warren {
namespace {

bool is_for_the_app(WPARAM key) {
    return key == VK_TAB || key == VK_RETURN || key == VK_ESCAPE || key == VK_UP ||
           key == VK_DOWN || key == VK_PRIOR || key == VK_NEXT || (key >= VK_F1 && key <= VK_F24);
}

std::string text_of(HWND window) {
    std::wstring text(GetWindowTextLengthW(window) + 1, L'\0');
    text.resize(GetWindowTextW(window, text.data(), static_cast<int>(text.size())));
    return narrow(text);
}

}  // namespace

void TextBox::create(HWND parent) {
    const auto child = [parent](const wchar_t* kind, DWORD style) {
        return OwnedWindow(CreateWindowExW(0, kind, L"", WS_CHILD | style, 0, 0, 0, 0, parent,
                                           nullptr, GetModuleHandleW(nullptr), nullptr));
    };
    label_ = child(L"Static", SS_NOPREFIX);
    box_ = child(L"Edit", ES_CENTER | ES_AUTOHSCROLL);
    SetWindowLongPtrW(handle(), GWLP_USERDATA, reinterpret_cast<LONG_PTR>(this));
    usual_procedure_ = reinterpret_cast<WNDPROC>(
        SetWindowLongPtrW(handle(), GWLP_WNDPROC, reinterpret_cast<LONG_PTR>(procedure)));
}

void TextBox::follow(HWND parent, const std::optional<TextField>& field) {
    if (field == field_) return;
    if (!box_) create(parent);
    const std::optional<TextField> before = std::exchange(field_, field);
    if (!field) {
        if (GetFocus() == handle()) SetFocus(parent);
        ShowWindow(handle(), SW_HIDE);
        return;
    }
    if (!before || before->font != field->font) set_font(field->font);
    // The control puts its line at its top, so it is made as tall as the line.
    const Rect area = field->pixels;
    const Rect line = Rect::around(area.centre(), {area.width, field->font.height * 4 / 3 + 1});
    SetWindowPos(handle(), nullptr, line.x, line.y, line.width, line.height,
                 SWP_NOZORDER | SWP_NOACTIVATE | SWP_SHOWWINDOW);
    InvalidateRect(handle(), nullptr, TRUE);
    SetWindowTextW(label_.get(), widen(field->name).c_str());
    SendMessageW(handle(), EM_SETLIMITTEXT, field->most_characters, 0);

    const bool is_new = !before || before->id != field->id;
    if (is_new || text_of(handle()) != field->text) {
        SetWindowTextW(handle(), widen(field->text).c_str());
        SendMessageW(handle(), EM_SETSEL, 0, -1);
    }
    if (!is_new) return;
    has_own_key_ = false;
    if (GetFocus() == handle()) NotifyWinEvent(EVENT_OBJECT_FOCUS, handle(), OBJID_CLIENT, 0);
    take_focus();
}

void TextBox::set_font(Font font) {
    GdiObject<HFONT> next = create_font(font);
    SendMessageW(handle(), WM_SETFONT, reinterpret_cast<WPARAM>(next.get()), FALSE);
    font_ = std::move(next);
}

void TextBox::take_focus() const {
    if (field_ && GetFocus() == GetParent(handle())) SetFocus(handle());
}

std::optional<ElementRequest> TextBox::change() const {
    std::string text = text_of(handle());
    if (!field_ || text == field_->text) return std::nullopt;
    return ElementRequest{ElementRequest::Kind::set_text, field_->id, std::move(text)};
}

void TextBox::finish_composing() const {
    if (HIMC context = field_ ? ImmGetContext(handle()) : nullptr) {
        ImmNotifyIME(context, NI_COMPOSITIONSTR, CPS_COMPLETE, 0);
        ImmReleaseContext(handle(), context);
    }
}

HBRUSH TextBox::colour(HDC dc) const {
    if (!field_) return nullptr;
    SetTextColor(dc, to_colorref(field_->ink));
    SetBkColor(dc, to_colorref(field_->paper));
    SetDCBrushColor(dc, to_colorref(field_->paper));
    return static_cast<HBRUSH>(GetStockObject(DC_BRUSH));
}

LRESULT CALLBACK TextBox::procedure(HWND box, UINT message, WPARAM wparam, LPARAM lparam) {
    auto* const self = reinterpret_cast<TextBox*>(GetWindowLongPtrW(box, GWLP_USERDATA));
    bool& has_own_key = self->has_own_key_;
    const bool repeats = (HIWORD(lparam) & KF_REPEAT) != 0;
    switch (message) {
        case WM_KEYDOWN:
            if (!repeats) has_own_key = true;
            if (!is_for_the_app(wparam)) break;
            return SendMessageW(GetParent(box), message, wparam, lparam);
        case WM_CHAR:
            // The key that opened a dialog must not type into it, and the app's keys would beep.
            if (repeats && !has_own_key) return 0;
            if (wparam == L'\t' || wparam == L'\r' || wparam == VK_ESCAPE) return 0;
            break;
        case WM_KEYUP:
        case WM_KILLFOCUS: SendMessageW(GetParent(box), message, wparam, lparam); break;
        default: break;
    }
    return CallWindowProcW(self->usual_procedure_, box, message, wparam, lparam);
}

}  // namespace warren
