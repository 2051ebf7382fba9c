// A whole frame at 1920×1080 while the rabbit runs and the view scrolls, against
// one bare BitBlt of that size to the same window.

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <functional>
#include <string>
#include <vector>

#include "measuring.hpp"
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
    return bench::ms_of(bench::wall_ms, [&] {
        work();
        GdiFlush();
    });
}

/// The median time of each. They take turns, so that all meet the same load on the machine.
std::vector<double> medians_in_turns(int count, const std::vector<std::function<double()>>& timed) {
    std::vector<std::vector<double>> times(timed.size());
    for (int done = 0; done < count; ++done) {
        for (std::size_t which = 0; which < timed.size(); ++which)
            times[which].push_back(timed[which]());
    }
    std::vector<double> medians(timed.size());
    std::ranges::transform(times, medians.begin(), bench::median_of);
    return medians;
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
    Run(HDC window, const Setup& setup)
        : window_(window),
          keys_(setup.view == View::first_person ? keys_from_inside(setup) : winning_keys(setup)) {
        host_.canvas().resize(full_hd);
        app_.emplace(host_, profile_, Resize{full_hd}, Launch{Replay{setup}}, now_);
    }

    double frame() {
        now_ += frame_ms;
        return milliseconds_of([&] {
            if (++frames_ % 6 == 0) press(keys_.at(frames_ / 6 - 1));
            app_->handle({now_, Tick{}});
            show();
        });
    }

    double obey(CommandId command) {
        return milliseconds_of([&] {
            app_->handle({now_, Command{command}});
            show();
        });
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

    void show() {
        const std::vector<Rect> damage = app_->damage();
        app_->repair();
        for (const Rect area : damage) host_.canvas().show_on(window_, area);
    }

    HDC window_;
    std::vector<Direction> keys_;
    testing::MemoryFiles files_;
    Profile profile_{files_, "profile"};
    PatientHost host_;
    std::optional<App> app_;
    Millis now_ = 0;
    int frames_ = 0;
};

class FrameBench {
public:
    explicit FrameBench(HDC window) : window_(window) {
        std::fill_n(bare_.pixels().data, full_hd.area(), rgb(0x406020));
    }

    void scroll(const std::string& name, const Setup& usual, const Setup& largest, double most) {
        Run small(window_, usual);
        Run huge(window_, largest);
        const std::vector<double> ms =
            medians_in_turns(frames, {[&] { return bare_blit(); }, [&] { return small.frame(); },
                                      [&] { return huge.frame(); }});
        std::printf("%s: a frame takes %.2f ms, and a BitBlt %.2f ms.\n", name.c_str(), ms[1],
                    ms[0]);
        board_.at_most(name + ", against a BitBlt", ms[1] / ms[0], most);
        board_.at_most(name + ", a huge maze against that", ms[2] / ms[1], 1.3);
    }

    void obey(const std::string& name, const Setup& setup, CommandId command) {
        Run run(window_, setup);
        board_.at_most(name, medians_in_turns(21, {[&] { return run.obey(command); }})[0],
                       frame_ms);
    }

    bool all_met() const { return board_.all_met(); }

private:
    double bare_blit() {
        return milliseconds_of([&] {
            BitBlt(window_, 0, 0, full_hd.width, full_hd.height, bare_.dc(), 0, 0, SRCCOPY);
        });
    }

    HDC window_;
    Dib bare_{full_hd};
    bench::Scoreboard board_;
};

bool measure(HDC window) {
    const auto circle = [](int rings) {
        return shaped_setup({CellShape::circle, 1, rings}, 1, Algorithm::backtracker);
    };
    Setup level{.seed = 1, .board = StockLevel{5}};
    Setup huge{.seed = 1, .board = Recipe{Size{8001, 8001}}};
    FrameBench bench(window);
    bench.scroll("Level 5", level, huge, 2.2);
    bench.scroll("30 rings", circle(30), circle(560), 3);
    bench.obey("A hint at 8001x8001, drawn, in ms", huge, CommandId::hint);
    bench.obey("A new level 5, drawn, in ms", level, CommandId::new_game);
    level.view = huge.view = View::first_person;
    bench.scroll("First person", level, huge, 6);
    return bench.all_met();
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
