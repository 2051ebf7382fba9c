#include "packs/pack_list.hpp"

#include <algorithm>

#include "ui/page.hpp"
#include "warren/formats/pack.hpp"

namespace warren {
namespace {

constexpr int pack_rows = 5;
constexpr int pack_page_length = 2 * pack_rows;

class PackListScreen final : public Screen {
public:
    PackListScreen(Ui& owner, const Session& session, std::vector<PackEntry> entries,
                   std::function<void(const std::string&)> play)
        : Screen(owner),
          records_(session.records()),
          entries_(std::move(entries)),
          play_(std::move(play)) {
        // The level that is being played or, failing that, the first that is not won.
        auto next = std::ranges::find(entries_, session.stats().pack_level, &PackEntry::path);
        if (next == entries_.end() || session.game().outcome() == Outcome::won) {
            next = std::ranges::find_if(entries_, [this](const PackEntry& entry) {
                return entry.fault.empty() && stars_of(entry) == 0;
            });
        }
        next_ = next == entries_.end() ? 0 : static_cast<int>(next - entries_.begin());
        page_ = next_ / pack_page_length;
    }

    std::optional<Message> caption() const override { return name(); }

    void lay_out(Layout& layout) override {
        Rect room = add_page(layout, *this, name());
        Rect foot = room.cut_bottom(button_height);
        room.cut_bottom(4);
        const int first = page_ * pack_page_length;
        const int pitch = room.height / pack_rows;
        for (int i = 0; i < pack_page_length && first + i < count(); ++i) {
            const Rect column = room.column(i / pack_rows, 2, 12);
            add_entry(layout, {column.x, column.y + i % pack_rows * pitch, column.width, pitch - 8},
                      first + i);
            if (i == 0 || first + i == next_) layout.prefer_last();
        }
        if (pages() > 1) {
            layout.stepper(foot.cut_right(foot.width / 2 - 6), "levels.page"_text,
                           {"panel.out_of"_text, page_ + 1, pages()},
                           [this](int by) { page_ = cycled(page_, by, pages()); });
        }
        add_totals(layout, foot);
    }

    bool key(const KeyPress& press) override {
        const KeyName pressed = press.key.name;
        const bool on = pressed == KeyName::page_down || pressed == KeyName::pad_right_shoulder;
        if (!on && pressed != KeyName::page_up && pressed != KeyName::pad_left_shoulder) {
            // A digit would otherwise start a stock level.
            const std::optional<int> number = ui().keys().digit(press);
            if (number && *number <= count()) play_(entries_[*number - 1].path);
            return number.has_value();
        }
        page_ = cycled(page_, on ? 1 : -1, pages());
        controls().reset_focus();
        return true;
    }

private:
    int count() const { return static_cast<int>(entries_.size()); }
    int pages() const { return (count() - 1) / pack_page_length + 1; }
    int stars_of(const PackEntry& entry) const { return records_.pack_stars(entry.fingerprint); }

    Message name() const {
        const std::string folder = pack_of(entries_.front().path);
        return Message::verbatim(file_name(folder).empty() ? folder
                                                           : std::string(file_name(folder)));
    }

    void add_entry(Layout& layout, Rect area, int index) {
        const PackEntry& entry = entries_[index];
        const Palette& palette = layout.palette();
        const bool readable = entry.fault.empty();
        const Message title =
            Message::verbatim(readable ? entry.title : std::string(file_name(entry.path)));
        // One that could not be read is tried again, which tells the whole cause.
        layout.tile(area, {"pack.entry"_text, index + 1, title},
                    [this, &entry] { play_(entry.path); });
        Rect inside = area.inset(10, 6);
        const Rect disc = Rect::around(inside.cut_left(50).centre() - Point{3, 0}, {44, 36});
        layout.rounded(disc, 18, readable ? palette.accent : palette.warning);
        layout.text(disc, number_text(index + 1),
                    {18, true, Align::centre, readable ? palette.on_accent : palette.paper});
        if (!readable) {
            layout.text(inside.cut_top(26), title, {.size = 17, .bold = true});
            layout.paragraph(inside, entry.fault, {.size = 14, .colour = palette.warning});
            return;
        }
        layout.stars(inside.cut_right(80).centre(), 24, stars_of(entry));
        Rect words = Rect::around(inside.centre(), {inside.width, 52});
        layout.text(words.cut_top(28), title, {.size = 19, .bold = true});
        const Message size("caption.size"_text, entry.size.width, entry.size.height);
        layout.text(words, {"caption.both"_text, rules_of(entry.mode).title, size},
                    soft_text(layout, 14));
    }

    void add_totals(Layout& layout, Rect area) const {
        int readable = 0;
        int won = 0;
        int stars = 0;
        for (const PackEntry& entry : entries_) {
            readable += entry.fault.empty() ? 1 : 0;
            won += stars_of(entry) > 0 ? 1 : 0;
            stars += stars_of(entry);
        }
        layout.sprite({Art::star}, area.cut_left(40).centre(), 30);
        if (readable < count()) {
            layout.text(area.cut_bottom(20), {"pack.unreadable"_text, count() - readable},
                        {.size = 14, .colour = layout.palette().warning});
        }
        layout.text(area, {"pack.totals"_text, stars, 3 * readable, won, readable},
                    {.size = 17, .bold = true});
    }

    const Records& records_;
    std::vector<PackEntry> entries_;
    std::function<void(const std::string&)> play_;
    int next_ = 0;
    int page_ = 0;
};

}  // namespace

void open_pack_list(Ui& ui, const Session& session, std::vector<PackEntry> entries,
                    std::function<void(const std::string&)> play) {
    if (ui.return_to<PackListScreen>()) ui.close(ui.top());
    ui.open<PackListScreen>(session, std::move(entries), std::move(play));
}

}  // namespace warren
