#include "packs/pack_opener.hpp"

#include "packs/pack_list.hpp"
#include "ui/jobs.hpp"
#include "ui/question.hpp"
#include "warren/formats/pack.hpp"

namespace warren {
namespace {

/// One level is held at a time, so a pack of large maps takes no more memory than one of them.
Result<std::vector<PackEntry>> survey_pack(FileSystem& files, const std::string& folder,
                                           Progress& progress) {
    const auto paths = list_pack(files, folder);
    if (!paths) return paths.failure();
    std::vector<PackEntry> entries;
    entries.reserve(paths->size());
    for (const std::string& path : *paths) {
        progress.report(entries.size(), paths->size());
        Result<Map> map = read_pack_level(files, path);
        entries.push_back(map ? PackEntry{path,
                                          {},
                                          map->title,
                                          map->mode,
                                          map->grid.size(),
                                          level_fingerprint(*map)}
                              : PackEntry{path, map.error()});
    }
    return entries;
}

struct NextInPack {
    std::vector<Message> passed_over;
    std::optional<Map> map;  ///< None after the last level.
    std::string path;
    std::size_t number = 0;
    std::size_t count = 0;
};

/// It goes by the names, so the level before need not be there any more.
Result<NextInPack> find_next_level(FileSystem& files, const std::string& after,
                                   Progress& progress) {
    const auto paths = list_pack(files, pack_of(after));
    if (!paths) return paths.failure();
    NextInPack next{.count = paths->size()};
    for (const std::string& path : *paths) {
        progress.report(next.number++, next.count);
        if (!comes_naturally_before(file_name(after), file_name(path))) continue;
        Result<Map> map = read_pack_level(files, path, progress);
        if (map) {
            next.map = std::move(*map);
            next.path = path;
            break;
        }
        next.passed_over.emplace_back("pack.passed_over"_text, file_name(path), map.error());
    }
    return next;
}

}  // namespace

Action PackOpener::action_for(Command command) {
    if (command.id == CommandId::open_pack) {
        return [this] {
            if (const auto folder = chosen_path(ui_, "pack.failed"_text, host_.ask_folder()))
                open(*folder);
        };
    }
    const std::string& level = session_.stats().pack_level;
    if (command.id != CommandId::pack_levels || level.empty()) return {};
    return [this, folder = pack_of(level)] { open(folder); };
}

void PackOpener::open(const std::string& folder) {
    // Showing a game closes every other screen, so the game that is resumed must come first.
    if (!session_.has_game()) return ui_.later([this, folder] { open(folder); });
    run_job(
        ui_, "job.opening"_text,
        [&files = host_.files(), folder](Progress& progress) {
            return survey_pack(files, folder, progress);
        },
        [this](Result<std::vector<PackEntry>> entries) {
            if (!entries) return report(ui_, "pack.failed"_text, entries.error());
            preferences_.remember_file(pack_of(entries->front().path));
            open_pack_list(ui_, session_, std::move(*entries),
                           [this](const std::string& path) { play(path); });
        });
}

void PackOpener::play(const std::string& path) {
    run_job(
        ui_, "job.opening"_text,
        [&files = host_.files(), path](Progress& progress) {
            return read_pack_level(files, path, progress);
        },
        [this, path](Result<Map> map) {
            if (map) return start(path, std::move(*map));
            report(ui_, "open.failed"_text, {"read.in_file"_text, file_name(path), map.error()});
        });
}

void PackOpener::play_next() {
    const std::string after = session_.stats().pack_level;
    run_job(
        ui_, "job.opening"_text,
        [&files = host_.files(), after](Progress& progress) {
            return find_next_level(files, after, progress);
        },
        [this, after](Result<NextInPack> next) {
            if (!next) return report(ui_, "pack.failed"_text, next.error());
            for (const Message& note : next->passed_over) ui_.tell(note);
            if (!next->map) {
                ui_.tell("pack.last"_text);
                return open(pack_of(after));
            }
            const Message place("pack.place"_text, next->number, next->count);
            start(next->path, std::move(*next->map), [this, place] { ui_.tell(place); });
        });
}

void PackOpener::start(const std::string& path, Map map, const Action& then) {
    Replay replay{starter_.fresh_setup(map.mode)};
    replay.setup.board = DrawnMap{std::make_shared<const Map>(std::move(map))};
    replay.stats.pack_level = path;
    starter_.play(std::move(replay), then);
}

}  // namespace warren
