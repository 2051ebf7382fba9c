#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "warren/app/events.hpp"
#include "warren/app/host.hpp"
#include "warren/formats/maze_files.hpp"
#include "warren/store/profile.hpp"

namespace warren {

struct AppParts;
class Ui;

/// The smallest client area at 100% display scale.
inline constexpr Size smallest_window{640, 420};

/// A maze or replay file to open, and what the command line said of it.
struct FileRequest {
    std::string path;
    ReadOptions options;
    std::optional<Mode> mode;
    std::optional<Setup> setup;  ///< For its seed, difficulty and opponent.
};

/// How the app starts. With neither a game nor a file, it goes on where the player left off.
struct Launch {
    std::optional<Replay> game;
    std::optional<FileRequest> file;
    std::string record_path;
    std::optional<Language> language;
};

/// The whole game, less Windows: events go in, and drawing comes out on the host's canvas.
class App {
public:
    App(Host& host, Profile& profile, const Resize& window, const Launch& launch, Millis now);
    ~App();

    void handle(const Event& event);

    /// The areas of the canvas that are out of date, in pixels.
    const std::vector<Rect>& damage() const;
    /// Draws those areas, and leaves the rest of the canvas as it is.
    void repair();
    void draw(const std::vector<Rect>& areas);

    /// When the app next needs a Tick; none while nothing will change by itself.
    std::optional<Millis> next_tick() const;

    std::string title() const;
    std::vector<MenuItem> menu() const;
    Language language() const;
    /// Whether the theme wants a dark title bar.
    bool dark() const;

    /// What the top screen holds, for a screen reader.
    ScreenElements elements();
    std::optional<TextField> text_field();

    /// Writes the profile and the replay asked for, and waits. Fails if the replay could not be.
    Status save_now();

    /// For tests, which look at what the player would see.
    AppParts& parts() { return *parts_; }

private:
    void find_a_game();

    void on(const Tick&);
    void on(const KeyPress& press);
    void on(const KeyRelease& release);
    void on(const ElementRequest& request);
    void on(const Pointer& pointer);
    void on(const StickLean& stick);
    void on(const Command& command);
    void on(const Resize& resize);
    void on(const Attention& attention);
    void on(const FileDrop& drop);
    void on(const SystemChange&);
    void settle();

    std::unique_ptr<AppParts> parts_;
    Ui& ui_;
    bool tried_saved_game_ = false;
    bool was_rippling_ = false;
};

/// Draws a game's last state onto the host's canvas as the window would, touching no profile.
Status draw_still(Host& host, const Replay& replay, Size pixels, Language language);

}  // namespace warren
