#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "warren/app/canvas.hpp"
#include "warren/app/keys.hpp"
#include "warren/audio/sounds.hpp"
#include "warren/base/file_system.hpp"
#include "warren/formats/picture.hpp"
#include "warren/paper/typeface.hpp"

namespace warren {

class Printer;
enum class PaperSize : std::uint8_t;

/// Windows' own settings, which ours follow until the player chooses.
struct SystemPreferences {
    Language language = Language::english;
    bool high_contrast = false;
    bool reduced_motion = false;
};

struct Date {
    int year = 0;
    int month = 0;
    int day = 0;
};

struct Pasted {
    enum class Kind { nothing, text, picture, file };
    Kind kind = Kind::nothing;
    std::string content;  ///< UTF-8 text, the bytes of a picture file, or a path.
};

struct FileType {
    std::string description;
    std::string pattern;  ///< Such as "*.maze".
};

using ChosenFile = Result<std::optional<std::string>>;

/// All that the app needs of the system: the window in the exe, and a fake in the tests.
class Host {
public:
    virtual ~Host() = default;

    virtual Canvas& canvas() = 0;
    virtual Speaker& speaker() = 0;
    virtual FileSystem& files() = 0;
    virtual PictureCodec& codec() = 0;
    /// A job may use it on its own thread.
    virtual Typeface& typeface(Language language) = 0;

    virtual SystemPreferences preferences() = 0;
    /// That of the player's region.
    virtual PaperSize usual_paper() = 0;
    virtual Date today() = 0;
    virtual std::uint32_t random_seed() = 0;

    /// How long the window may wait for work before it shows progress. Keys pressed meanwhile
    /// stay in the queue, so a quick change of level loses none.
    virtual std::chrono::milliseconds patience() { return std::chrono::milliseconds(180); }

    /// As this keyboard labels the key. Either its name or its position is given.
    virtual std::string key_label(Key key) = 0;
    virtual int position_of(KeyName name) = 0;

    virtual Result<Pasted> paste() = 0;
    virtual Status copy(const std::string& text) = 0;

    // The system's dialogs. Each gives nothing if the player cancels.
    virtual ChosenFile ask_file_to_open(const std::vector<FileType>& types) = 0;
    virtual ChosenFile ask_file_to_save(const std::vector<FileType>& types,
                                        const std::string& suggested_name) = 0;
    virtual ChosenFile ask_folder() = 0;
    virtual Result<std::shared_ptr<Printer>> ask_printer(PaperSize paper) = 0;

    virtual void toggle_full_screen() = 0;
    virtual void quit() = 0;
};

}  // namespace warren
