#include "opening/legend_screen.hpp"

#include <array>

#include "ui/jobs.hpp"
#include "ui/page.hpp"

namespace warren {
namespace {

constexpr int legend_row_height = 38;

/// In the order of SymbolUse.
constexpr std::array symbol_use_labels{"legend.wall"_text, "legend.floor"_text, "legend.start"_text,
                                       "legend.goal"_text};

Message symbol_label(const std::string& name) {
    return name == " " ? "legend.space"_text : Message::verbatim(name);
}

}  // namespace

LegendScreen::LegendScreen(Ui& owner, MazeReader reader, ReadOptions options, ReadResult first,
                           Use use)
    : Screen(owner),
      reader_(std::move(reader)),
      options_(std::move(options)),
      legend_(first ? first->legend : first.error().legend),
      question_(first ? "legend.how"_text : "legend.unsure"_text),
      use_(std::move(use)),
      result_(std::move(first)),
      grid_(legend_->size, Tile::floor),
      view_(owner.painter()) {
    // The legend now holds what was said of symbols.
    options_.wall.reset();
    for (std::optional<EndChoice>* const end : {&options_.start, &options_.goal}) {
        if (*end && !std::holds_alternative<Point>(**end)) end->reset();
    }
    options_.legend = legend_->uses;
    owner.later([this] { read(options_); });
}

SymbolUse LegendScreen::use_of(const std::string& symbol) const {
    const auto listed = options_.legend->find(symbol);
    return listed == options_.legend->end() ? SymbolUse::floor : listed->second;
}

void LegendScreen::set_use(const std::string& symbol, SymbolUse use) {
    SymbolUses uses = *options_.legend;
    if (use == SymbolUse::start)
        std::erase_if(uses, [](const auto& other) { return other.second == SymbolUse::start; });
    uses[symbol] = use;
    // Ends that were chosen by their place may now lie in a wall, or have a symbol.
    read({.legend = std::move(uses)});
}

void LegendScreen::choose_ends(std::size_t choice) {
    const auto [start, goal] = ends_question_.end_choices[choice];
    read({.start = start, .goal = goal, .legend = options_.legend});
}

void LegendScreen::read(const ReadOptions& options) {
    run_job(
        ui(), "job.opening"_text,
        [reader = reader_, options](Progress& progress) { return reader(options, progress); },
        [this, options](ReadResult result) {
            options_ = options;
            result_ = std::move(result);
            if (!options.start && !options.goal)
                ends_question_ = result_ ? ReadError() : result_.error();
            std::vector<Tile> tiles;
            for (const SymbolLegend::Entry& entry : legend_->entries)
                tiles.push_back(use_of(entry.name) == SymbolUse::wall ? Tile::wall : Tile::floor);
            auto place = legend_->tiles.begin();
            for (int y = 0; y < grid_.height(); ++y) {
                for (Tile& tile : grid_.row(y)) tile = tiles[*place++];
            }
            ui().redraw();
        });
}

void LegendScreen::accept() {
    ui().close(*this);
    use_(*result_, options_);
}

void LegendScreen::point(const Pointer& pointer) {
    view_.point(pointer);
    if (view_.dragging()) ui().redraw();
}

Action LegendScreen::action_for(Command command) {
    return view_.zoom_action(zoom_steps(command), view_.tile_at(view_.view().centre()));
}

void LegendScreen::lay_out(Layout& layout) {
    Rect room = add_page(layout, *this, "legend.title"_text);
    Rect left = room.cut_left(440);
    room.cut_left(24);
    const Rect outcome = left.cut_bottom(88).cut_bottom(80);
    view_.frame(layout.viewport().to_pixels(left), legend_->size);
    layout.map(view_.view(), Role::picture, "element.board"_text, {}, [this] { draw_grid(); });
    layout.outline(left, 0, 1, layout.palette().line);
    add_outcome(layout, outcome);

    layout.paragraph(room.cut_top(50), question_, {.size = 15});
    const Rect foot = room.cut_bottom(button_height);
    room.cut_bottom(8);
    Rect ends = room.cut_bottom(ends_question_.end_choices.empty()
                                    ? 0
                                    : 26 + legend_row_height *
                                               static_cast<int>(ends_question_.end_choices.size()));
    add_symbols(layout, room);
    add_end_choices(layout, ends);
    layout.button(foot, "legend.accept"_text, result_ ? [this] { accept(); } : Action(),
                  Emphasis::primary);
}

void LegendScreen::add_outcome(Layout& layout, Rect area) {
    if (result_) return layout.paragraph(area, result_->summary, soft_text(layout, 14));
    layout.paragraph(area, result_.error().message,
                     {14, true, Align::left, layout.palette().warning}, Role::alert);
}

void LegendScreen::add_symbols(Layout& layout, Rect room) {
    const int count = static_cast<int>(legend_->entries.size());
    int rows = room.height / legend_row_height;
    const bool has_pages = count > rows;
    if (has_pages) --rows;
    const int pages = (count + rows - 1) / rows;
    page_ = std::min(page_, pages - 1);
    for (int index = page_ * rows; index < std::min((page_ + 1) * rows, count); ++index)
        add_symbol(layout, room.cut_top(legend_row_height).inset(0, 3), legend_->entries[index]);
    if (!has_pages) return;
    layout.stepper(room.cut_bottom(legend_row_height), "legend.symbols"_text,
                   {"print.page"_text, page_ + 1, pages},
                   [this, pages](int by) { page_ = cycled(page_, by, pages); });
}

void LegendScreen::add_symbol(Layout& layout, Rect row, const SymbolLegend::Entry& entry) {
    const Message label = symbol_label(entry.name);
    const Rect chip = row.cut_left(48);
    layout.rounded(chip, 8, layout.palette().raised);
    layout.text(chip.inset(2, 0), label, {entry.name == " " ? 13 : 19, true, Align::centre});
    layout.text(row.cut_left(72).inset(5, 0), {"legend.count"_text, entry.count},
                soft_text(layout, 13));
    const int uses = static_cast<int>(symbol_use_labels.size());
    for (int index = 0; index < uses; ++index) {
        const auto use = static_cast<SymbolUse>(index);
        const bool can_be = use != SymbolUse::start || entry.count == 1;
        layout.button(row.column(index, uses, 5), symbol_use_labels[index],
                      can_be ? [this, name = entry.name, use] { set_use(name, use); } : Action(),
                      use_of(entry.name) == use ? Emphasis::selected : Emphasis::plain, 14);
        layout.describe_last(label);
    }
}

void LegendScreen::add_end_choices(Layout& layout, Rect& room) {
    if (ends_question_.end_choices.empty()) return;
    layout.text(room.cut_top(26), "open.which_ends"_text, {15, true});
    for (std::size_t index = 0; index < ends_question_.end_choices.size(); ++index) {
        const auto [start, goal] = ends_question_.end_choices[index];
        const bool is_chosen =
            options_.start == EndChoice(start) && options_.goal == EndChoice(goal);
        layout.button(
            room.cut_top(legend_row_height).inset(0, 3),
            {"legend.ends_by"_text, ends_question_.end_sources[index]},
            [this, index] { choose_ends(index); }, is_chosen ? Emphasis::selected : Emphasis::plain,
            14);
        if (index == 0 && !result_) layout.prefer_last();
    }
}

void LegendScreen::draw_grid() {
    view_.draw(grid_);
    draw_symbols();
    if (result_) view_.draw_ends(result_->map.start, result_->map.goals);
}

void LegendScreen::draw_symbols() {
    constexpr int smallest_lettered_tile = 11;
    if (view_.tile() < smallest_lettered_tile) return;
    Painter& painter = ui().painter();
    const Font font{static_cast<int>(view_.tile() * 0.62), true, painter.appearance().language};
    const Palette& palette = painter.palette();
    const Pixel on_wall = palette.plain_ground ? palette.map_floor : rgb(0xFFFFFF);
    const Rect view = view_.view();
    const Point first = view_.tile_at(view.corner());
    const Point last = view_.tile_at({view.right(), view.bottom()});
    for (int y = std::max(first.y, 0); y <= std::min(last.y, grid_.height() - 1); ++y) {
        for (int x = std::max(first.x, 0); x <= std::min(last.x, grid_.width() - 1); ++x) {
            const std::string& name = legend_->at({x, y}).name;
            const Point inward{painter.canvas().width_of(name, font) / 2, -font.height * 3 / 8};
            painter.canvas().write(name, view_.pixel_of({x, y}) - inward, font,
                                   grid_.is_wall({x, y}) ? on_wall : palette.map_wall);
        }
    }
}

}  // namespace warren
