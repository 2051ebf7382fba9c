#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "support/fake_typeface.hpp"
#include "support/memory_files.hpp"
#include "warren/cli/cli.hpp"

namespace warren::testing {

/// What one command left behind.
struct Run {
    int status = 0;
    std::string out;
    std::string err;
    std::string box;

    /// A JSON field of the first line as it is spelled, a string without its quotes; or "absent".
    std::string operator[](const std::string& key) const {
        std::size_t first = out.find('"' + key + "\":");
        if (first == std::string::npos) return "absent";
        first += key.size() + 3;
        if (out[first] == '"') return out.substr(first + 1, out.find('"', first + 1) - first - 1);
        std::size_t end = first;
        for (int depth = 0; depth > 0 || (out[end] != ',' && out[end] != '}'); ++end) {
            depth += out[end] == '[' ? 1 : out[end] == ']' ? -1 : 0;
        }
        return out.substr(first, end - first);
    }
};

class FakeShell final : public Shell, PictureCodec {
public:
    /// Spaces divide the arguments.
    Run run(const std::string& line) {
        std::vector<std::string> arguments;
        for (const auto word : split(line, ' ')) {
            if (!word.empty()) arguments.emplace_back(word);
        }
        run_ = {};
        run_.status = run_command_line(arguments, *this);
        return run_;
    }

    FileSystem& files() override { return disk; }
    PictureCodec& codec() override { return *this; }
    Typeface& typeface(Language) override { return letters; }

    Status print(std::string_view text) override {
        ++prints;
        if (output_full) return fail("disk.full"_text);
        largest_print = std::max(largest_print, text.size());
        run_.out += text;
        return {};
    }

    Status print_error(std::string_view text) override {
        if (double_clicked) return fail("console.none"_text);
        run_.err += text;
        return {};
    }

    void show_error(std::string_view text) override { run_.box = text; }
    Result<std::string> read_input(std::size_t) override { return input; }
    std::uint32_t random_seed() override { return next_seed++; }
    PaperSize usual_paper() override { return paper; }
    std::string default_profile_folder() override { return "home"; }

    Result<std::string> screenshot(const Replay& replay, Size size, Language language) override {
        return std::to_string(replay.moves.size()) + " moves at " + std::to_string(size.width) +
               "x" + std::to_string(size.height) + (language == Language::chinese ? " zh" : " en");
    }

    Status open_window(const WindowRequest& request) override {
        window = request;
        return window_status;
    }

    MemoryFiles disk;
    FakeTypeface letters;
    std::optional<Picture> picture;  ///< What any bytes decode to.
    std::string input;
    std::uint32_t next_seed = 500;
    PaperSize paper = PaperSize::a4;
    bool double_clicked = false;
    bool output_full = false;
    int prints = 0;
    std::size_t largest_print = 0;
    std::optional<WindowRequest> window;
    Status window_status;

private:
    Result<Picture> decode(std::string_view, Progress&) override {
        if (picture) return *picture;
        return fail("picture.damaged"_text);
    }
    Result<std::string> encode_png(const Picture&, Progress&) override { return {"a picture"}; }
    Result<std::string> encode_colour_png(Size, std::span<const std::uint32_t>) override {
        return {"a picture"};
    }

    Run run_;
};

inline bool mentions(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

inline const std::string bend_maze = "#####\n#S..#\n###.#\n#G..#\n#####\n";
inline const std::string sealed_maze = "#####\n#S#G#\n#####\n";

}  // namespace warren::testing
