#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "warren/base/file_system.hpp"
#include "warren/formats/maze_files.hpp"
#include "warren/formats/replay.hpp"
#include "warren/paper/book.hpp"

namespace warren {

/// What the command line asks of the window.
struct WindowRequest {
    std::optional<Setup> setup;  ///< The game; with `file`, only seed, difficulty and opponent.
    std::string file;            ///< A maze or replay that the window opens itself, with progress.
    std::optional<Mode> file_mode;
    ReadOptions read_options;
    std::string record_path;
    std::string profile_folder;
    std::optional<Language> language;
};

/// What the commands need of the system.
class Shell {
public:
    virtual ~Shell() = default;

    virtual FileSystem& files() = 0;
    virtual PictureCodec& codec() = 0;
    virtual Typeface& typeface(Language language) = 0;

    virtual Status print(std::string_view utf8) = 0;

    /// Fails if there is nowhere to write, as after a double click.
    virtual Status print_error(std::string_view utf8) = 0;

    /// A message box, for the window's errors alone.
    virtual void show_error(std::string_view utf8) = 0;

    /// All of standard input, decoded as FileSystem::read_text does.
    virtual Result<std::string> read_input(std::size_t limit) = 0;

    virtual std::uint32_t random_seed() = 0;
    /// That of the user's region.
    virtual PaperSize usual_paper() = 0;
    virtual std::string default_profile_folder() = 0;

    /// The PNG of the game's last state, as a window with that client size would draw it.
    virtual Result<std::string> screenshot(const Replay& replay, Size window,
                                           Language language) = 0;

    /// Runs the window until it closes. Fails if the replay asked for could not be written.
    virtual Status open_window(const WindowRequest& request) = 0;
};

/// Runs the arguments that follow the program's name, and returns the exit status.
int run_command_line(std::span<const std::string> arguments, Shell& shell);

}  // namespace warren
