#include "app_parts.hpp"
#include "play/play_screen.hpp"

namespace warren {
namespace {

/// A disk with nothing on it, for a profile that is only the defaults and is never saved.
class NoFiles final : public FileSystem {
    using Text = Result<std::string>;
    static Failure<Message> none() { return fail("disk.not_found"_text); }

    bool exists(const std::string&) override { return false; }
    bool is_folder(const std::string&) override { return false; }
    Result<std::vector<std::string>> files_in(const std::string&) override { return none(); }
    bool same_file(const std::string&, const std::string&) override { return false; }
    std::optional<FileStamp> stamp(const std::string&) override { return {}; }
    Text read_bytes(const std::string&, std::size_t) override { return none(); }
    Text read_start(const std::string&, std::size_t) override { return none(); }
    Text read_text(const std::string&, std::size_t, const TextWatcher&) override { return none(); }
    Status write(const std::string&, std::string_view) override { return none(); }
    Status append(const std::string&, std::string_view) override { return none(); }
    Status rename(const std::string&, const std::string&) override { return none(); }
    Status remove(const std::string&) override { return none(); }
    Status make_folder(const std::string&) override { return none(); }
    Result<std::unique_ptr<FileLock>> lock(const std::string&) override { return none(); }
};

}  // namespace

Status draw_still(Host& host, const Replay& replay, Size pixels, Language language) {
    GameResult game = load_game(replay.setup, replay.moves);
    if (!game) return game.failure();

    NoFiles no_files;
    Profile profile(no_files, "none");
    AppParts app(host, profile, {pixels}, {.language = language});
    app.session.begin(std::move(*game), replay.stats);
    const auto screen =
        std::make_shared<PlayScreen>(app.ui, app.session, app.preferences, app.starter,
                                     app.kits[replay.setup.mode], std::nullopt);
    screen->hold_still();
    app.ui.show_game(screen);
    host.canvas().set_clip(Rect::at({}, pixels));
    screen->controls().paint(app.lay_out(*screen), true);
    return {};
}

}  // namespace warren
