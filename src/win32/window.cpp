#include "window.hpp"

#include <dwmapi.h>
#include <imm.h>
#include <windowsx.h>

#include <new>
#include <utility>

#include "clipboard.hpp"
#include "unicode.hpp"

namespace warren {
namespace {

constexpr const wchar_t* window_class_name = L"Warren";
constexpr WORD icon_id = 1;

Point point_of(LPARAM position) {
    return {GET_X_LPARAM(position), GET_Y_LPARAM(position)};
}

void finish_drop(HDROP files) {
    DragFinish(files);
}

/// Returns whether that was a change.
template <typename Value>
bool update(Value& known, const Value& latest) {
    return std::exchange(known, latest) != latest;
}

}  // namespace

Status Window::create(const Settings& settings) {
    HINSTANCE program = GetModuleHandleW(nullptr);
    // No background brush: every pixel is painted once, so nothing flickers.
    const WNDCLASSEXW window_class{.cbSize = sizeof window_class,
                                   .lpfnWndProc = procedure,
                                   .hInstance = program,
                                   .hIcon = LoadIconW(program, MAKEINTRESOURCEW(icon_id)),
                                   .hCursor = LoadCursorW(nullptr, IDC_ARROW),
                                   .lpszClassName = window_class_name};
    RegisterClassExW(&window_class);
    window_ = OwnedWindow(CreateWindowExW(WS_EX_ACCEPTFILES, window_class_name, L"Warren",
                                          frame_style | WS_CLIPCHILDREN, CW_USEDEFAULT,
                                          CW_USEDEFAULT, CW_USEDEFAULT, CW_USEDEFAULT, nullptr,
                                          nullptr, program, nullptr));
    if (!window_) return Failure<Message>{system_error_text()};
    show_command_ = place_at_start(handle(), settings.window_place.value_or(""));
    language_ = settings.language.value_or(preferences().language);
    // An input method would swallow the letter keys, so only the text box has one.
    ImmAssociateContextEx(handle(), nullptr, 0);
    SetWindowLongPtrW(handle(), GWLP_USERDATA, reinterpret_cast<LONG_PTR>(this));
    return {};
}

bool Window::wait_until(const std::function<bool()>& ready) {
    // A usual start is over before this, and so shows the game with no flash of anything else.
    const Millis time_to_show = clock_now() + 100;
    while (!ready()) {
        if (clock_now() >= time_to_show) show();
        for (MSG message{}; PeekMessageW(&message, nullptr, 0, 0, PM_REMOVE);) {
            if (message.message == WM_QUIT) return false;
            DispatchMessageW(&message);
        }
    }
    return true;
}

void Window::start(Profile& profile, const Launch& launch) {
    profile_ = &profile;
    const Resize client = IsIconic(handle()) ? Resize{smallest_window} : client_of(handle());
    canvas().resize(client.pixels);
    app_.emplace(*this, profile, client, launch, clock_now());
    menu_bar_.fill(app_->menu());
    // Looking for pads is slow, so it waits for the timer, which comes after the first frame.
    next_pad_search_ = clock_now();
    follow_app();
    SetMenu(handle(), menu_bar_.handle());
    InvalidateRect(handle(), nullptr, FALSE);
    show();
}

void Window::show() const {
    if (!IsWindowVisible(handle())) ShowWindow(handle(), show_command_);
}

Window::~Window() {
    SetWindowLongPtrW(handle(), GWLP_USERDATA, 0);
    // The bar has an owner of its own, and Windows would destroy it with the window.
    SetMenu(handle(), nullptr);
}

Status Window::run() {
    MSG message{};
    while (GetMessageW(&message, nullptr, 0, 0) > 0) {
        TranslateMessage(&message);
        DispatchMessageW(&message);
    }
    // The app asks before it quits with a profile that cannot be saved, and once is enough.
    const bool warned = !profile_->last_write();
    remember_place();
    ShowWindow(handle(), SW_HIDE);
    Status recorded = app_->save_now();
    if (out_of_memory_) return fail("memory.short"_text);
    return recorded && !warned ? profile_->last_write() : recorded;
}

void Window::remember_place() {
    Settings settings = profile_->settings();
    settings.window_place = place_text(full_screen_.placement(handle()));
    if (settings != profile_->settings()) profile_->save_settings(std::move(settings));
}

// Windows shows the reason, and lets the player choose between going back and shutting down.
bool Window::blocks_shutdown() {
    remember_place();
    Status saved = app_->save_now();
    if (saved) saved = profile_->last_write();
    if (saved) return false;
    const std::wstring reason =
        widen(saved.error().in(language_)).substr(0, MAX_STR_BLOCKREASON - 1);
    ShutdownBlockReasonCreate(handle(), reason.c_str());
    return true;
}

LRESULT CALLBACK Window::procedure(HWND window, UINT message, WPARAM wparam, LPARAM lparam) {
    auto* const self = reinterpret_cast<Window*>(GetWindowLongPtrW(window, GWLP_USERDATA));
    try {
        if (const auto answer = self ? self->answer(message, wparam, lparam) : std::nullopt)
            return *answer;
    } catch (const std::bad_alloc&) {
        // An exception must not unwind through Windows' own frames. Quitting still saves the game.
        self->out_of_memory_ = true;
        self->quit();
        return 0;
    }
    return DefWindowProcW(window, message, wparam, lparam);
}

std::optional<LRESULT> Window::answer(UINT message, WPARAM wparam, LPARAM lparam) {
    // The click that brings the window back is not a move.
    if (message == WM_MOUSEACTIVATE && LOWORD(lparam) == HTCLIENT) return MA_ACTIVATEANDEAT;
    if (message == WM_CTLCOLOREDIT) {
        return reinterpret_cast<LRESULT>(text_box_.colour(reinterpret_cast<HDC>(wparam)));
    }
    if (message == WM_GETOBJECT && static_cast<LONG>(lparam) == OBJID_CLIENT) {
        return LresultFromObject(__uuidof(IAccessible), wparam, accessible().object_of(0));
    }
    const bool handled =
        !app_ ? on_loading(message)
              : on_keyboard(message, wparam, lparam) || on_mouse(message, wparam, lparam) ||
                    on_touch(message, wparam, lparam) || on_frame(message, wparam, lparam) ||
                    on_menu(message, wparam) || on_system(message, wparam, lparam);
    return handled ? std::optional<LRESULT>(0) : std::nullopt;
}

// Made at a screen reader's first question, so that it costs other players nothing.
AccessibleTree& Window::accessible() {
    if (!accessible_) {
        com_.emplace();
        accessible_ = std::make_shared<AccessibleTree>(handle());
        if (app_) accessible_->follow(app_->elements(), has_focus() && !in_modal_loop_);
    }
    return *accessible_;
}

bool Window::on_loading(UINT message) {
    switch (message) {
        case WM_PAINT: paint(); return true;
        case WM_SIZE: InvalidateRect(handle(), nullptr, FALSE); return true;
        case WM_CLOSE: quit(); return true;
        default: return false;
    }
}

bool Window::on_keyboard(UINT message, WPARAM wparam, LPARAM lparam) {
    switch (message) {
        case WM_KEYDOWN:
            if (const auto press = Keyboard::press(wparam, lparam)) send({message_time(), *press});
            return true;
        case WM_KEYUP:
        case WM_SYSKEYUP:  // A key may come up while Alt is down.
            send({message_time(), Keyboard::release(wparam, lparam)});
            return false;
        case WM_COMMAND:
            if (!text_box_.is(reinterpret_cast<HWND>(lparam))) return false;
            if (HIWORD(wparam) != EN_CHANGE) return true;
            if (const auto change = text_box_.change()) send({clock_now(), *change});
            return true;
        case WM_INPUTLANGCHANGE:
            keyboard().forget_layout();
            send({clock_now(), SystemChange{}});
            return false;
        default: return false;
    }
}

bool Window::on_mouse(UINT message, WPARAM wparam, LPARAM lparam) {
    using enum Pointer::Kind;
    using enum Pointer::Button;
    switch (message) {
        case WM_MOUSEMOVE: on_move(point_of(lparam)); break;
        case WM_MOUSELEAVE:
            tracks_pointer_ = false;
            if (GetCapture() != handle()) send({clock_now(), Pointer{move, {-1, -1}}});
            break;
        case WM_LBUTTONDOWN: on_button(press, primary, wparam, lparam); break;
        case WM_LBUTTONUP: on_button(release, primary, wparam, lparam); break;
        case WM_RBUTTONDOWN: on_button(press, secondary, wparam, lparam); break;
        case WM_RBUTTONUP: on_button(release, secondary, wparam, lparam); break;
        case WM_MBUTTONDOWN: on_button(press, middle, wparam, lparam); break;
        case WM_MBUTTONUP: on_button(release, middle, wparam, lparam); break;
        case WM_MOUSEWHEEL: on_wheel(wparam, lparam); break;
        default: return false;
    }
    return true;
}

// Left to Windows, a finger would become a mouse only after a wait, or be taken for a gesture.
bool Window::on_touch(UINT message, WPARAM wparam, LPARAM lparam) {
    const auto deliver = [this](const Fingers::Events& events) {
        for (const Pointer& pointer : events) send({message_time(), pointer});
    };
    const auto pixel = [&] {
        POINT position{GET_X_LPARAM(lparam), GET_Y_LPARAM(lparam)};
        ScreenToClient(handle(), &position);
        return Point{position.x, position.y};
    };
    const unsigned id = GET_POINTERID_WPARAM(wparam);
    switch (message) {
        case WM_POINTERDOWN:
            text_box_.finish_composing();
            deliver(fingers_.down(id, pixel()));
            return true;
        case WM_POINTERUPDATE: deliver(fingers_.move(id, pixel())); return true;
        case WM_POINTERUP: deliver(fingers_.move(id, pixel())); [[fallthrough]];
        case WM_POINTERCAPTURECHANGED: deliver(fingers_.up(id)); return true;
        default: return false;
    }
}

void Window::on_move(Point pixel) {
    // So that a button does not stay lit after the pointer has left the window.
    if (!std::exchange(tracks_pointer_, true)) {
        TRACKMOUSEEVENT wanted{
            .cbSize = sizeof wanted, .dwFlags = TME_LEAVE, .hwndTrack = handle()};
        TrackMouseEvent(&wanted);
    }
    send({message_time(), Pointer{Pointer::Kind::move, pixel}});
}

void Window::on_button(Pointer::Kind kind, Pointer::Button button, WPARAM held, LPARAM position) {
    if (kind == Pointer::Kind::press) text_box_.finish_composing();
    // A drag goes on outside the window.
    if ((held & (MK_LBUTTON | MK_RBUTTON | MK_MBUTTON)) != 0) {
        SetCapture(handle());
    } else {
        ReleaseCapture();
    }
    send({message_time(), Pointer{kind, point_of(position), button}});
}

void Window::on_wheel(WPARAM wparam, LPARAM lparam) {
    // A touchpad turns the wheel by fractions of a notch.
    wheel_remainder_ += GET_WHEEL_DELTA_WPARAM(wparam);
    const int notches = wheel_remainder_ / WHEEL_DELTA;
    wheel_remainder_ %= WHEEL_DELTA;
    POINT position{GET_X_LPARAM(lparam), GET_Y_LPARAM(lparam)};
    if (notches == 0 || !ScreenToClient(handle(), &position)) return;
    send({message_time(), Pointer{.kind = Pointer::Kind::wheel,
                                  .pixel = {position.x, position.y},
                                  .notches = notches}});
}

bool Window::on_frame(UINT message, WPARAM wparam, LPARAM lparam) {
    switch (message) {
        case WM_PAINT:
            paint();
            keep_pace_with_display();
            break;
        case WM_SIZE:
            if (wparam == SIZE_MINIMIZED) break;
            canvas().resize(client_of(handle()).pixels);
            send({clock_now(), client_of(handle())});
            break;
        case WM_GETMINMAXINFO:
            reinterpret_cast<MINMAXINFO*>(lparam)->ptMinTrackSize =
                outer_size(handle(), smallest_window);
            break;
        case WM_DPICHANGED:
            move_window(handle(), *reinterpret_cast<const RECT*>(lparam));
            full_screen_.refit(handle());
            send({clock_now(), client_of(handle())});
            break;
        case WM_DISPLAYCHANGE: full_screen_.refit(handle()); break;
        case WM_ENTERSIZEMOVE: set_in_modal_loop(true); break;
        case WM_EXITSIZEMOVE: set_in_modal_loop(false); break;
        case WM_KILLFOCUS:
            if (is_ours(reinterpret_cast<HWND>(wparam))) break;
            send({clock_now(), Attention{.present = false, .focused = false}});
            break;
        case WM_SETFOCUS:
            if (is_ours(reinterpret_cast<HWND>(wparam))) break;
            text_box_.take_focus();
            next_pad_search_ = clock_now();
            send({clock_now(), Attention{}});
            break;
        case WM_CLOSE: send({clock_now(), Command{CommandId::quit}}); break;
        default: return false;
    }
    return true;
}

bool Window::on_menu(UINT message, WPARAM wparam) {
    switch (message) {
        case WM_SYSCOMMAND:
            // In full screen, Alt or F10 brings the bar back for as long as it is in use.
            if ((wparam & 0xFFF0) == SC_KEYMENU && full_screen_.on())
                SetMenu(handle(), menu_bar_.handle());
            return false;
        case WM_ENTERMENULOOP: set_in_modal_loop(true); return true;
        case WM_INITMENU: menu_bar_.fill(app_->menu()); return true;
        case WM_EXITMENULOOP:
            set_in_modal_loop(false);
            if (full_screen_.on()) SetMenu(handle(), nullptr);
            return true;
        case WM_COMMAND:
            if (const auto command = MenuBar::command_of(LOWORD(wparam)))
                send({clock_now(), *command});
            return true;
        default: return false;
    }
}

void Window::set_in_modal_loop(bool inside) {
    in_modal_loop_ = inside;
    send({clock_now(), Attention{.present = !inside, .focused = has_focus()}});
}

bool Window::on_system(UINT message, WPARAM wparam, LPARAM /*lparam*/) {
    switch (message) {
        case WM_TIMER: on_timer(); return true;
        case element_request_message:
            if (const auto request = accessible_ ? accessible_->take_request() : std::nullopt) {
                send({clock_now(), *request});
            }
            return true;
        case WM_DROPFILES: {
            const Owned<HDROP, finish_drop> files(reinterpret_cast<HDROP>(wparam));
            SetForegroundWindow(handle());
            send({clock_now(), FileDrop{first_path_of(files.get())}});
            return true;
        }
        case WM_DEVICECHANGE:
            // These come in bursts, before XInput knows the pad.
            next_pad_search_ = clock_now() + 1000;
            follow_app();
            return false;
        case WM_SETTINGCHANGE: send({clock_now(), SystemChange{}}); return false;
        case WM_QUERYENDSESSION: return blocks_shutdown();
        case WM_ENDSESSION:
            ShutdownBlockReasonDestroy(handle());
            // Windows may end the process as soon as this returns, and nobody is left to tell.
            if (wparam != FALSE) static_cast<void>(app_->save_now());
            return true;
        default: return false;
    }
}

void Window::on_timer() {
    alarm_.rang();
    if (next_pad_search_ && clock_now() >= *next_pad_search_) {
        next_pad_search_.reset();
        gamepads_.look_for_pads();
    }
    for (const Event& event : gamepads_.poll(clock_now())) {
        if (!has_focus() || in_modal_loop_) break;
        // Windows does not count a gamepad as someone at the machine.
        SetThreadExecutionState(ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED);
        send(event);
    }
    // A key that came up during a slow frame must not repeat, and Wine may send the timer first.
    const Millis now = clock_now();
    if (GetInputState()) {
        follow_app();
    } else {
        send({now, Tick{}});
    }
}

void Window::paint() {
    const Painting painting(handle());
    const Rect area = from_win32(painting.facts.rcPaint);
    if (area.empty()) return;
    app_ ? app_->repair() : draw_loading();
    canvas().show_on(painting.facts.hdc, area);
}

// A timer beats against the display's own rate. Where Windows does not wait, the timer does.
void Window::keep_pace_with_display() {
    const Millis before = clock_now();
    if (in_modal_loop_ || app_->next_tick().value_or(before + 1) > before) return;
    if (SUCCEEDED(DwmFlush()) && clock_now() > before + 1) on_timer();
}

// In mid grey, which glares before no theme.
void Window::draw_loading() {
    const Resize client = client_of(handle());
    const Font font{static_cast<int>(20 * client.display_scale), false, language_};
    const std::string words = Message("profile.loading"_text).in(language_);
    canvas().resize(client.pixels);
    const Rect all = canvas().clip();
    canvas().fill(all, 0xFF606060);
    canvas().write(words, all.centre() - Point{canvas().width_of(words, font) / 2, 0}, font,
                   0xFFFFFFFF);
}

void Window::send(const Event& event) {
    app_->handle(event);
    follow_app();
}

void Window::follow_app() {
    for (const Rect damage : app_->damage()) {
        const RECT area = to_win32(damage);
        InvalidateRect(handle(), &area, FALSE);
    }
    if (update(title_, app_->title())) SetWindowTextW(handle(), widen(title_).c_str());
    if (update(language_, app_->language())) {
        menu_bar_.fill(app_->menu());
        DrawMenuBar(handle());
    }
    if (update(dark_, app_->dark())) set_dark_title_bar(handle(), dark_);
    text_box_.follow(handle(), app_->text_field());
    if (accessible_) accessible_->follow(app_->elements(), has_focus() && !in_modal_loop_);
    const bool polls_pads = gamepads_.any() && has_focus();
    alarm_.set(handle(), polls_pads ? clock_now() : sooner(app_->next_tick(), next_pad_search_));
}

}  // namespace warren
