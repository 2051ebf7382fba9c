#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "support/memory_files.hpp"
#include "warren/store/profile.hpp"
#include "warren/store/streaks.hpp"

using namespace warren;

namespace {

std::string summary_of(const Profile& profile) {
    std::string text;
    for (const Replay& game : profile.games()) text += write_replay(game);
    for (const Board board : profile.records().boards()) {
        for (const Record& record : profile.records().on(board)) {
            text += record.name + write_replay(record.replay);
        }
    }
    for (const auto& [day, result] : profile.records().dailies()) text += day;
    for (const auto& [level, stars] : profile.records().all_pack_stars()) text += level;
    for (const std::string& maze : profile.records().helped_mazes()) text += maze;
    text += std::to_string(longest_streak(profile.records()));
    return text + (profile.draft() ? profile.draft()->path : "no draft");
}

}  // namespace

/// Form feeds divide the input into a profile's files. Whatever opens is saved without a loss, and
/// one save mends whatever does not.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    constexpr std::array names{"settings", "records", "draft", "games", "map-1"};
    const auto texts = split({reinterpret_cast<const char*>(data), size}, '\f');
    testing::MemoryFiles files;
    for (std::size_t i = 0; i < std::min(texts.size(), names.size()); ++i) {
        if (!texts[i].empty())
            files.put("p/" + std::string(names[i]) + ".txt", std::string(texts[i]));
    }

    Profile profile(files, "p");
    const std::vector<Message> notices = profile.take_notices();
    profile.save_settings(profile.settings());
    profile.save_records(profile.records());
    profile.save_games(profile.games());
    profile.save_draft(profile.draft());
    profile.flush();

    Profile reopened(files, "p");
    if (reopened.settings() != profile.settings() || summary_of(reopened) != summary_of(profile)) {
        std::abort();
    }
    for (const Message& notice : notices) {
        if (notice.in(Language::english).empty()) std::abort();
    }
    const bool newer = std::any_of(notices.begin(), notices.end(), [](const Message& notice) {
        return notice.id() == "profile.newer"_text;
    });
    if (!newer && !reopened.take_notices().empty()) std::abort();
    return 0;
}
