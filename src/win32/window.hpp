#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "accessibility/tree.hpp"
#include "alarm.hpp"
#include "fingers.hpp"
#include "frame.hpp"
#include "gamepads.hpp"
#include "handle.hpp"
#include "menu_bar.hpp"
#include "system_host.hpp"
#include "text_box.hpp"
#include "warren/app/app.hpp"
#include "wave_speaker.hpp"

namespace warren {

/// The game's window. Its procedure only turns messages into events for the app.
class Window final : public SystemHost {
public:
    explicit Window(const Gamepads& gamepads = {}) : gamepads_(gamepads) {}
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window() override;

    /// Makes the window, still hidden, where the player left it.
    Status create(const Settings& settings);

    /// Shows and serves the window for as long as `ready`, which should wait a moment, says no.
    /// Returns false if the player has closed it.
    bool wait_until(const std::function<bool()>& ready);

    void start(Profile& profile, const Launch& launch);

    /// Pumps messages until the player quits, and then saves.
    Status run();

    HWND handle() const override { return window_.get(); }
    Language language() const override { return language_; }
    App& app() { return *app_; }

    Speaker& speaker() override { return speaker_; }
    void toggle_full_screen() override { full_screen_.toggle(handle(), menu_bar_.handle()); }
    void quit() override { PostQuitMessage(0); }

private:
    static LRESULT CALLBACK procedure(HWND window, UINT message, WPARAM wparam, LPARAM lparam);

    /// None leaves the message to Windows.
    std::optional<LRESULT> answer(UINT message, WPARAM wparam, LPARAM lparam);

    // Each says whether it has dealt with the message in full.
    bool on_loading(UINT message);
    bool on_keyboard(UINT message, WPARAM wparam, LPARAM lparam);
    bool on_mouse(UINT message, WPARAM wparam, LPARAM lparam);
    bool on_frame(UINT message, WPARAM wparam, LPARAM lparam);
    bool on_menu(UINT message, WPARAM wparam);
    bool on_system(UINT message, WPARAM wparam, LPARAM lparam);

    bool on_touch(UINT message, WPARAM wparam, LPARAM lparam);
    void on_move(Point pixel);
    void on_button(Pointer::Kind kind, Pointer::Button button, WPARAM held, LPARAM position);
    void on_wheel(WPARAM wparam, LPARAM lparam);
    void on_timer();
    void paint();
    void keep_pace_with_display();
    void draw_loading();
    void show() const;

    void remember_place();
    bool blocks_shutdown();

    /// Timers keep arriving inside a menu or a drag of the frame.
    void set_in_modal_loop(bool inside);

    void send(const Event& event);
    void follow_app();
    AccessibleTree& accessible();

    bool is_ours(HWND window) const { return window == handle() || text_box_.is(window); }
    bool has_focus() const { return is_ours(GetFocus()); }

    std::optional<ComScope> com_;  ///< For screen readers.
    OwnedWindow window_;
    int show_command_ = SW_SHOWDEFAULT;
    Profile* profile_ = nullptr;
    WaveSpeaker speaker_;
    MenuBar menu_bar_;
    TextBox text_box_;
    std::shared_ptr<AccessibleTree> accessible_;
    FullScreen full_screen_;
    Gamepads gamepads_;
    Fingers fingers_;
    Alarm alarm_;
    std::optional<Millis> next_pad_search_;
    int wheel_remainder_ = 0;
    bool tracks_pointer_ = false;
    bool in_modal_loop_ = false;
    bool out_of_memory_ = false;

    // What Windows was last told.
    std::string title_;
    Language language_ = Language::english;
    bool dark_ = false;

    std::optional<App> app_;
};

}  // namespace warren
