#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "support/fake_typeface.hpp"
#include "support/memory_files.hpp"
#include "warren/app/host.hpp"
#include "warren/paper/book.hpp"

namespace warren::testing {

/// Draws everything but words, which it keeps as text, giving each letter a typical width. Each
/// bitmap of the art is a square of a colour of its own.
class FakeCanvas final : public Canvas {
public:
    void resize(Size size) { frame_ = Image(size); }

    Image load(Art art) override {
        Image image({8, 8});
        image.pixels.assign(image.pixels.size(), rgb(0x070503 * static_cast<Pixel>(art)));
        return image;
    }
    std::unique_ptr<Bitmap> make_bitmap(Size size) override {
        return std::make_unique<FakeBitmap>(size);
    }
    Rect clip() const override { return clip_; }
    void set_clip(Rect area) override { clip_ = area.overlap(Rect::at({}, frame_.size)); }
    void fill(Rect area, Pixel colour) override {
        const std::vector<Pixel> row(std::max(area.width, 0), colour);
        copy_rows(area, [&](int) { return row.data(); });
    }
    void copy(Bitmap& bitmap, Rect source, Point to) override {
        const PixelView from = bitmap.pixels().part(source);
        copy_rows(Rect::at(to, source.size()), [&](int y) { return from.row(y); });
    }
    void blend(Bitmap& bitmap, Point to, double opacity) override {
        const PixelView from = bitmap.pixels();
        paint(Rect::at(to, from.size), [&](Point at, Pixel below) {
            return over(faded(from.row(at.y)[at.x], opacity), below);
        });
    }
    void write(std::string_view text, Point baseline, Font, Pixel) override {
        if (!clip_.empty()) written.push_back({std::string(text), baseline});
    }
    int width_of(std::string_view text, Font font) override {
        int tenths = 0;
        while (!text.empty()) tenths += take_character(text) < 0x2E80 ? 5 : 10;
        return tenths * font.height / 10;
    }
    PixelView pixels_for(Rect) override { return pixels(); }
    PixelView pixels() { return has_pixels ? frame_.view() : PixelView(); }
    const Image& picture() const { return frame_; }

    /// Pixels are most of a frame's cost, which a test that reads only words can spare.
    bool has_pixels = true;

    struct Words {
        std::string text;
        Point baseline;
    };
    std::vector<Words> written;

private:
    struct FakeBitmap final : Bitmap {
        explicit FakeBitmap(Size size) : image(size) {}
        PixelView pixels() override { return image.view(); }
        Image image;
    };

    template <typename Row>
    void copy_rows(Rect area, Row row) {
        const Rect shown = has_pixels ? area.overlap(clip_) : Rect();
        for (int y = shown.y; !shown.empty() && y < shown.bottom(); ++y) {
            std::copy_n(row(y - area.y) + shown.x - area.x, shown.width,
                        frame_.view().row(y) + shown.x);
        }
    }

    /// `colour` gets the offset into the area, and the pixel that is there.
    template <typename Colour>
    void paint(Rect area, Colour colour) {
        const Rect shown = has_pixels ? area.overlap(clip_) : Rect();
        for (int y = shown.y; y < shown.bottom(); ++y) {
            Pixel* const row = frame_.view().row(y);
            for (int x = shown.x; x < shown.right(); ++x)
                row[x] = colour(Point{x - area.x, y - area.y}, row[x]);
        }
    }

    Image frame_;
    Rect clip_;
};

struct FakeSpeaker final : Speaker {
    void play_music(Music tune) override { music = tune; }
    void play_effect(Effect effect) override { last_effect = effect; }
    void set_volumes(int music_level, int effects_level) override {
        music_volume = music_level;
        effects_volume = effects_level;
    }

    Music music = Music::none;
    std::optional<Effect> last_effect;
    int music_volume = 0;
    int effects_volume = 0;
};

/// A system whose every answer the test sets.
struct FakeHost final : Host, PictureCodec {
    explicit FakeHost(MemoryFiles& memory) : disk(memory) {}

    FakeCanvas& canvas() override { return frame; }
    FakeSpeaker& speaker() override { return sound; }
    FileSystem& files() override { return disk; }
    PictureCodec& codec() override { return *this; }
    Typeface& typeface(Language) override { return letters; }
    Result<Picture> decode(std::string_view, Progress&) override {
        if (picture) return *picture;
        return fail("disk.denied"_text);
    }
    Result<std::string> encode_png(const Picture&, Progress&) override {
        return std::string("PNG");
    }
    Result<std::string> encode_colour_png(Size, std::span<const std::uint32_t>) override {
        return std::string("PNG");
    }

    PaperSize usual_paper() override { return paper; }
    SystemPreferences preferences() override { return system; }
    Date today() override { return date; }
    std::uint32_t random_seed() override { return next_seed++; }
    std::chrono::milliseconds patience() override { return waits_for_jobs; }

    std::string key_label(Key key) override {
        for (const auto& [name, position] : layout) {
            if (position == key.position) key.name = name;
        }
        const int code = static_cast<int>(key.name);
        if (code >= '0' && code <= 'Z') return {static_cast<char>(code)};
        return key.name == KeyName::space ? "Space" : "K" + std::to_string(code);
    }
    int position_of(KeyName name) override {
        const auto found = layout.find(name);
        return found != layout.end() ? found->second : 0x200 + static_cast<int>(name);
    }

    Result<Pasted> paste() override { return clipboard; }
    Status copy(const std::string& text) override {
        clipboard = {Pasted::Kind::text, text};
        return {};
    }
    ChosenFile ask_file_to_open(const std::vector<FileType>&) override { return answer(); }
    ChosenFile ask_file_to_save(const std::vector<FileType>&, const std::string&) override {
        return answer();
    }
    ChosenFile ask_folder() override { return answer(); }
    Result<std::shared_ptr<Printer>> ask_printer(PaperSize wanted) override {
        paper_asked = wanted;
        return chosen_printer;
    }
    ChosenFile answer() const {
        if (dialogs_fail) return fail("files.no_dialog"_text, 1);
        return chosen_file;
    }
    void toggle_full_screen() override { full_screen = !full_screen; }
    void quit() override { has_quit = true; }

    MemoryFiles& disk;
    FakeCanvas frame;
    FakeSpeaker sound;
    FakeTypeface letters;
    std::optional<Picture> picture;  ///< What any bytes decode to.
    SystemPreferences system;
    Date date{2026, 3, 7};
    std::uint32_t next_seed = 1;
    std::chrono::milliseconds waits_for_jobs = std::chrono::minutes(5);
    std::map<KeyName, int> layout{{character_key('W'), 0x11},
                                  {character_key('A'), 0x1E},
                                  {character_key('S'), 0x1F},
                                  {character_key('D'), 0x20}};
    Pasted clipboard;
    std::optional<std::string> chosen_file;
    bool dialogs_fail = false;
    std::shared_ptr<Printer> chosen_printer;
    PaperSize paper = PaperSize::a4;
    std::optional<PaperSize> paper_asked;
    bool full_screen = false;
    bool has_quit = false;
};

}  // namespace warren::testing
