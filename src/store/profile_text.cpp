#include "profile_text.hpp"

#include <array>

#include "warren/formats/fields.hpp"
#include "warren/rules/daily.hpp"

namespace warren {

constexpr std::array<std::string_view, 3> stored_themes{"garden", "night", "high-contrast"};
constexpr std::array<std::string_view, 3> stored_minimap_styles{"whole", "explored", "off"};

constexpr const auto& names_of(MazeFormat) {
    return maze_extensions;
}
constexpr const auto& names_of(Theme) {
    return stored_themes;
}
constexpr const auto& names_of(MinimapStyle) {
    return stored_minimap_styles;
}

namespace {

constexpr int max_volume = 100;
constexpr int max_stars = 3;

void for_each_setting(auto visit) {
    visit("language", &Settings::language);
    visit("theme", &Settings::theme);
    visit("reduced-motion", &Settings::reduced_motion);
    visit("difficulty", &Settings::difficulty);
    visit("algorithm", &Settings::algorithm);
    visit("opponent", &Settings::opponent);
    visit("music-volume", &Settings::music_volume);
    visit("effects-volume", &Settings::effects_volume);
    visit("muted", &Settings::muted);
    visit("trail", &Settings::trail);
    visit("turn-based", &Settings::turn_based);
    visit("minimap", &Settings::minimap);
    visit("player-name", &Settings::player_name);
    visit("keys", &Settings::keys);
    visit("recent-files", &Settings::recent_files);
    visit("window", &Settings::window_place);
}

void list_record_fields(auto& field, auto& record) {
    field("name", record.name);
    field("date", record.date);
    field("steps", record.steps);
    field("fastest", record.fastest);
    field("score", record.score);
}

void list_star_fields(auto& field, auto& mode, auto& level, auto& stars) {
    field("mode", mode);
    field("level", level);
    field("stars", stars);
}

Failure<Message> refuse_section(const Section& section) {
    return fail("document.bad_line"_text, section.first_line - 1);
}

Status finish_only_section(FieldReader& fields, const Sections& sections) {
    if (sections.size() > 1) return refuse_section(sections[1]);
    return fields.finish();
}

Status read_record(const Section& section, Records& records) {
    FieldReader fields(section);
    Record record;
    list_record_fields(fields, record);
    auto replay = read_replay_fields(fields);
    if (!replay) return replay.failure();
    if (Status sound = check_setup(replay->setup); !sound) return sound;
    const bool has_result =
        rules_of(replay->setup.mode).ranking != Ranking::moves || record.fastest > 0;
    if (!has_result || !board_of(replay->setup)) return refuse_section(section);
    record.replay = std::move(*replay);
    records.add(std::move(record));
    return {};
}

Status read_stars(const Section& section, Records& records) {
    FieldReader fields(section);
    Mode mode = Mode::maze;
    std::string_view name;
    int stars = 0;
    list_star_fields(fields, mode, name, stars);
    const GameRules& rules = rules_of(mode);
    // Version 1 has the level's number.
    const int level = rules.number_of(name).value_or(parse_number<int>(name).value_or(0));
    if (stars > max_stars || level < 1 || level > rules.level_count())
        return refuse_section(section);
    records.award_stars(mode, level, stars);
    return fields.finish();
}

void list_pack_star_fields(auto& field, auto& fingerprint, auto& stars) {
    field("level", fingerprint);
    field("stars", stars);
}

Status read_pack_stars(const Section& section, Records& records) {
    FieldReader fields(section);
    std::string fingerprint;
    int stars = 0;
    list_pack_star_fields(fields, fingerprint, stars);
    if (stars > max_stars || fingerprint.empty()) return refuse_section(section);
    records.award_pack_stars(fingerprint, stars);
    return fields.finish();
}

void list_daily_fields(auto& field, auto& day, auto& result) {
    field("day", day);
    field("stars", result.stars);
    field("spare-moves", result.spare_moves);
    field("elapsed-ms", result.elapsed_ms);
    field("assisted", result.assisted);
    field("turn-based", result.turn_based);
}

Status read_daily(const Section& section, Records& records) {
    FieldReader fields(section);
    std::string day;
    DailyResult result;
    list_daily_fields(fields, day, result);
    if (result.stars < 1 || result.stars > max_stars || !read_day(day))
        return refuse_section(section);
    records.add_daily(day, result);
    return fields.finish();
}

Result<StoredGame> read_game(const Section& section) {
    if (section.name != "game") return refuse_section(section);
    FieldReader fields(section);
    MapReference map;
    fields("map-file", map.slot);
    fields("map-checksum", map.checksum);
    std::string pack_level;
    fields("pack-level", pack_level);
    std::string daily;
    fields("daily", daily);
    if (!daily.empty() && !read_day(daily)) return refuse_section(section);
    auto replay = read_replay_fields(fields);
    if (!replay) return replay.failure();
    replay->stats.pack_level = std::move(pack_level);
    replay->stats.daily = std::move(daily);
    if (map.slot > 0) {
        // The map is the board, whatever level or size stands beside it.
        replay->setup.board = DrawnMap{nullptr, replay->setup.midgame()};
        return StoredGame{std::move(*replay), map};
    }
    if (const Status sound = check_setup(replay->setup); !sound) return sound.failure();
    return StoredGame{std::move(*replay)};
}

}  // namespace

std::string settings_text(const Settings& settings) {
    FieldWriter fields;
    for_each_setting([&](std::string_view key, auto member) { fields(key, settings.*member); });
    return fields.take_text();
}

Result<Settings> read_settings(const Sections& sections) {
    FieldReader fields(sections.front());
    Settings settings;
    for_each_setting([&](std::string_view key, auto member) { fields(key, settings.*member); });
    if (const Status whole = finish_only_section(fields, sections); !whole) return whole.failure();
    if (settings.music_volume > max_volume || settings.effects_volume > max_volume) {
        return fail("profile.bad_volume"_text, max_volume);
    }
    return settings;
}

Settings with_changes(Settings stored, const Settings& before, const Settings& after) {
    for_each_setting([&](std::string_view, auto member) {
        if (before.*member != after.*member) stored.*member = after.*member;
    });
    return stored;
}

std::string records_text(const Records& records) {
    FieldWriter fields;
    const std::set<std::string>& helped = records.helped_mazes();
    if (!helped.empty()) fields("helped", std::vector<std::string>(helped.begin(), helped.end()));
    for (const auto& [level, stars] : records.all_stars()) {
        fields.begin_section("stars");
        list_star_fields(fields, level.first, rules_of(level.first).level(level.second).name,
                         stars);
    }
    for (const auto& [fingerprint, stars] : records.all_pack_stars()) {
        fields.begin_section("pack-stars");
        list_pack_star_fields(fields, fingerprint, stars);
    }
    for (const auto& [day, result] : records.dailies()) {
        fields.begin_section("daily");
        list_daily_fields(fields, day, result);
    }
    for (const Board board : records.boards()) {
        for (const Record& record : records.stored_on(board)) {
            fields.begin_section("record");
            list_record_fields(fields, record);
            write_replay_fields(fields, record.replay);
        }
    }
    return fields.take_text();
}

Result<Records> read_records(const Sections& sections) {
    Records records;
    FieldReader fields(sections.front());
    std::vector<std::string> helped;
    fields("helped", helped);
    for (std::string& maze : helped) records.add_helped_maze(std::move(maze));
    Status status = fields.finish();
    for (std::size_t i = 1; status && i < sections.size(); ++i) {
        const Section& section = sections[i];
        status = section.name == "record"       ? read_record(section, records)
                 : section.name == "stars"      ? read_stars(section, records)
                 : section.name == "pack-stars" ? read_pack_stars(section, records)
                 : section.name == "daily"      ? read_daily(section, records)
                                                : Status(refuse_section(section));
    }
    if (!status) return status.failure();
    return records;
}

std::string games_text(const std::vector<StoredGame>& games) {
    FieldWriter fields;
    for (const StoredGame& game : games) {
        fields.begin_section("game");
        if (game.map) {
            fields("map-file", game.map->slot);
            fields("map-checksum", game.map->checksum);
        }
        if (!game.replay.stats.pack_level.empty())
            fields("pack-level", game.replay.stats.pack_level);
        if (!game.replay.stats.daily.empty()) fields("daily", game.replay.stats.daily);
        write_replay_fields(fields, game.replay);
    }
    return fields.take_text();
}

Result<std::vector<StoredGame>> read_games(const Sections& sections) {
    if (const Status bare = FieldReader(sections.front()).finish(); !bare) return bare.failure();
    std::vector<StoredGame> games;
    for (std::size_t i = 1; i < sections.size(); ++i) {
        auto game = read_game(sections[i]);
        if (!game) return game.failure();
        games.push_back(std::move(*game));
    }
    return games;
}

std::string stored_map_text(const HeldBoard& board) {
    FieldWriter fields;
    write_held_board(fields, board);
    return fields.take_text();
}

Result<HeldBoard> read_stored_map(const Sections& sections) {
    FieldReader fields(sections.front());
    auto board = read_held_board(fields);
    if (const Status whole = finish_only_section(fields, sections); !whole) return whole.failure();
    if (board && !board->identity()) return refuse_section(sections.front());
    return board;
}

std::string draft_text(const std::optional<Draft>& draft) {
    if (!draft || !draft->map) return {};
    FieldWriter fields;
    fields("path", draft->path);
    fields("format", draft->format);
    fields("stamp", draft->stamp);
    fields.embed(*draft->map);
    return fields.take_text();
}

Result<std::optional<Draft>> read_draft(const Sections& sections) {
    FieldReader fields(sections.front());
    Draft draft;
    fields("path", draft.path);
    fields("format", draft.format);
    fields("stamp", draft.stamp);
    if (const Status whole = finish_only_section(fields, sections); !whole) return whole.failure();
    auto map = fields.embedded_map();
    if (!map) return map.failure();
    draft.map = std::move(*map);
    return draft.map ? std::optional(std::move(draft)) : std::nullopt;
}

}  // namespace warren
