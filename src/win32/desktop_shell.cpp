#include "desktop_shell.hpp"

#include <chrono>
#include <future>
#include <memory>

#include "console.hpp"
#include "disk.hpp"
#include "unicode.hpp"
#include "window.hpp"

namespace warren {

Status DesktopShell::print(std::string_view utf8) {
    return write_standard_output(utf8);
}

Status DesktopShell::print_error(std::string_view utf8) {
    return write_standard_error(utf8);
}

void DesktopShell::show_error(std::string_view utf8) {
    MessageBoxW(nullptr, widen(utf8).c_str(), L"Warren", MB_OK | MB_ICONWARNING);
}

Result<std::string> DesktopShell::read_input(std::size_t limit) {
    return read_standard_input(limit);
}

std::string DesktopShell::default_profile_folder() {
    return warren::default_profile_folder();
}

Result<std::string> DesktopShell::screenshot(const Replay& replay, Size window, Language language) {
    host_.canvas().resize(window);
    if (const Status drawn = draw_still(host_, replay, window, language); !drawn) {
        return drawn.failure();
    }
    const PixelView frame = host_.canvas().pixels_for(Rect::at({}, window));
    return codec().encode_colour_png(window, {frame.data, window.area()});
}

Status DesktopShell::open_window(const WindowRequest& request) {
    Launch launch{.record_path = request.record_path, .language = request.language};
    if (!request.file.empty()) {
        // In full, so that the list of recent files holds from any folder.
        launch.file = {narrow(full_path(request.file)), request.read_options, request.file_mode,
                       request.setup};
    } else if (request.setup) {
        launch.game = {*request.setup};
    }
    const std::string& folder = request.profile_folder;
    // A huge saved maze takes seconds to read. The profile must outlive the window.
    std::unique_ptr<Profile> profile;
    auto loading =
        std::async(std::launch::async, [&] { return std::make_unique<Profile>(files(), folder); });
    Window window;
    Settings settings = read_stored_settings(files(), folder);
    if (request.language) settings.language = request.language;
    if (Status created = window.create(settings); !created) return created;
    const auto loaded = [&] {
        return loading.wait_for(std::chrono::milliseconds(10)) == std::future_status::ready;
    };
    if (!window.wait_until(loaded)) return {};
    profile = loading.get();
    window.start(*profile, launch);
    return window.run();
}

}  // namespace warren
