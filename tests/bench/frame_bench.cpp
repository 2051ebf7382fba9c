// A whole frame at 1920×1080 while the rabbit runs and the view scrolls, against
// one bare BitBlt of that size to the same window.

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <string>
#include <vector>

#include "support/memory_files.hpp"
#include "warren/maze/network_steering.hpp"
#include "warren/rules/shaped/recipes.hpp"
#include "window.hpp"

namespace warren {
namespace {

constexpr Size full_hd{1920, 1080};
constexpr int frames = 400;
constexpr Millis frame_ms = 16;

template <typename Work>
double milliseconds_of(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    GdiFlush();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
        .count();
}

double median_of(std::vector<double> times) {
    std::sort(times.begin(), times.end());
    return times[times.size() / 2];
}

/// As many of them as the frames will need.
std::vector<Direction> winning_keys(const Setup& setup) {
    const std::unique_ptr<Game> game = std::move(*load_game(setup));
    const std::vector<Move> moves = *game->solve(Progress::unwatched());
    std::vector<Direction> keys(frames / 6);
    for (std::size_t i = 0; i < keys.size(); game->play(moves[i++])) {
        keys[i] = moves.at(i).first.value_or(Direction::up);
        if (!game->network()) continue;
        const Network& cells = game->network()->network;
        const auto ways = ways_by_key(cells, cells.cell_on(game->player()));
        keys[i] = all_directions.at(std::ranges::find(ways, moves[i].cell) - ways.begin());
    }
    return keys;
}

/// The same walk in the first person, with a key for each turn. Level and recipe alike start the
/// rabbit in the top left corner.
std::vector<Direction> keys_from_inside(const Setup& setup) {
    const std::unique_ptr<Game> game = std::move(*load_game(setup));
    const bool faces_right = game->map().grid.is_floor(neighbour(game->player(), Direction::right));
    int facing = static_cast<int>(faces_right ? Direction::right : Direction::down);
    std::vector<Direction> keys;
    for (const Direction step : winning_keys(setup)) {
        const int turn =
            (4 + static_cast<int>(step) - std::exchange(facing, static_cast<int>(step))) % 4;
        if (turn != 0) keys.push_back(static_cast<Direction>(turn));
        keys.push_back(Direction::up);
    }
    return keys;
}

/// Plays a game's solution at full size, on a clock of its own.
class Run {
public:
    explicit Run(const Setup& setup)
        : keys_(setup.view == View::first_person ? keys_from_inside(setup) : winning_keys(setup)) {
        host_.canvas().resize(full_hd);
        app_.emplace(host_, profile_, Resize{full_hd}, Launch{Replay{setup}}, now_);
    }

    double frame(HDC window) {
        now_ += frame_ms;
        return milliseconds_of([&] {
            if (++frames_ % 6 == 0) press(keys_.at(frames_ / 6 - 1));
            app_->handle({now_, Tick{}});
            show(window);
        });
    }

    double hint(HDC window) {
        return milliseconds_of([&] {
            app_->handle({now_, Command{CommandId::hint}});
            show(window);
        });
    }

    double new_game(HDC window) {
        return milliseconds_of([&] {
            app_->handle({now_, Command{CommandId::new_game}});
            show(window);
        });
    }

    double bare_blit(HDC window) {
        return milliseconds_of([&] { host_.canvas().show_on(window, Rect::at({}, full_hd)); });
    }

private:
    struct PatientHost final : SystemHost {
        std::chrono::milliseconds patience() override { return std::chrono::minutes(5); }
    };

    void press(Direction direction) {
        constexpr std::array keys{KeyName::up, KeyName::left, KeyName::down, KeyName::right};
        const Key key{keys[static_cast<std::size_t>(direction)]};
        app_->handle({now_, KeyPress{key}});
        app_->handle({now_, KeyRelease{key}});
    }

    void show(HDC window) {
        const std::vector<Rect> damage = app_->damage();
        app_->repair();
        for (const Rect area : damage) host_.canvas().show_on(window, area);
    }

    std::vector<Direction> keys_;
    testing::MemoryFiles files_;
    Profile profile_{files_, "profile"};
    PatientHost host_;
    std::optional<App> app_;
    Millis now_ = 0;
    int frames_ = 0;
};

bool report(const char* what, double value, const char* unit, double most) {
    std::printf("%-46s %7.2f%s (at most %g)%s\n", what, value, unit, most,
                value <= most ? "" : " MISSED");
    return value <= most;
}

bool measure_shapes(HDC window, double square_frame) {
    Run small(shaped_setup({CellShape::circle, 1, 30}, 1, Algorithm::backtracker));
    Run huge(shaped_setup({CellShape::circle, 1, 560}, 1, Algorithm::backtracker));
    const double first = huge.frame(window);
    std::vector<double> small_frames(frames - 1), huge_frames(frames - 1);
    for (std::size_t frame = 0; frame < small_frames.size(); ++frame) {
        small_frames[frame] = small.frame(window);
        huge_frames[frame] = huge.frame(window);
    }
    const double frame = median_of(small_frames);
    std::printf("A frame of 30 rings takes %.2f ms, and the first of 560 rings %.0f ms.\n", frame,
                first);
    const bool met = report("30 rings, against a square level 5", frame / square_frame, "x", 1.5);
    return report("560 rings, against 30", median_of(huge_frames) / frame, "x", 1.3) && met;
}

bool measure_first_person(HDC window) {
    constexpr View view = View::first_person;
    const std::string name = "First person";
    Run level({.seed = 1, .board = StockLevel{5}, .view = view});
    Run huge({.seed = 1, .board = Recipe{Size{8001, 8001}}, .view = view});
    std::vector<double> blits, level_frames, huge_frames;
    for (int frame = 0; frame < frames; ++frame) {
        level_frames.push_back(level.frame(window));
        blits.push_back(level.bare_blit(window));
        huge_frames.push_back(huge.frame(window));
    }
    std::printf("%s, a frame of level 5 takes %.2f ms, and the first %.0f ms.\n", name.c_str(),
                median_of(level_frames), level_frames.front());
    const auto judge = [&](const char* maze, const std::vector<double>& times) {
        return report((name + maze + ", against a BitBlt").c_str(),
                      median_of(times) / median_of(blits), "x", 6);
    };
    const bool met = judge(", level 5", level_frames);
    return judge(", 8001x8001", huge_frames) && met;
}

bool measure(HDC window) {
    Run level({.seed = 1, .board = StockLevel{5}});
    Run huge({.seed = 1, .board = Recipe{Size{8001, 8001}}});
    std::vector<double> blits, level_frames, huge_frames, hints, new_games;
    for (int frame = 0; frame < frames; ++frame) {
        level_frames.push_back(level.frame(window));
        blits.push_back(level.bare_blit(window));
        huge_frames.push_back(huge.frame(window));
    }
    for (int i = 0; i < 21; ++i) {
        hints.push_back(huge.hint(window));
        new_games.push_back(level.new_game(window));
    }
    const double blit = median_of(blits);
    const double frame = median_of(level_frames);
    std::printf("A bare BitBlt takes %.2f ms, and a frame of level 5 %.2f ms.\n", blit, frame);
    bool met = report("Level 5 frame, against a bare BitBlt", frame / blit, "x", 5);
    met &= report("8001x8001 frame, against level 5", median_of(huge_frames) / frame, "x", 1.3);
    met &= report("A hint at 8001x8001, drawn", median_of(hints), " ms", frame_ms);
    met &= report("A new level 5, drawn", median_of(new_games), " ms", frame_ms);
    met &= measure_first_person(window);
    return measure_shapes(window, frame) && met;
}

}  // namespace
}  // namespace warren

int main() {
    using warren::full_hd;
    HWND window =
        CreateWindowExW(WS_EX_TOPMOST, L"STATIC", L"", WS_POPUP | WS_VISIBLE, 0, 0, full_hd.width,
                        full_hd.height, nullptr, nullptr, nullptr, nullptr);
    HDC dc = GetDC(window);
    RECT visible{};
    GetClipBox(dc, &visible);
    if (warren::from_win32(visible).size() != full_hd) {
        std::puts("This needs a display of at least 1920x1080.");
        return 1;
    }
    const bool met = warren::measure(dc);
    ReleaseDC(window, dc);
    DestroyWindow(window);
    return met ? 0 : 1;
}
