#include "custom/shape_dialog.hpp"

#include "ui/jobs.hpp"
#include "ui/question.hpp"
#include "ui/typed_number.hpp"
#include "warren/base/strings.hpp"
#include "warren/formats/figure_file.hpp"
#include "warren/rules/shaped/recipes.hpp"

namespace warren {
namespace {

/// A preview is made between two keys, so it has no more sites than this.
constexpr std::int64_t most_previewed_sites = 30'000;

/// With no figure, in the order of CellShape.
constexpr std::array<int, shape_names.size()> usual_across{14, 12, 19, 7, 13};

bool is_quick_to_make(CellShape shape, Size size) {
    const auto sites =
        static_cast<std::int64_t>(size.area()) * (shape == CellShape::circle ? 3 : 1);
    return sites <= most_previewed_sites;
}

}  // namespace

ShapeDialog::ShapeDialog(Ui& owner, Host& host, const Game& playing, GameStarter& starter,
                         Exits exits)
    : CustomPage(owner, starter, std::move(exits)), host_(host), basis_(Basis()) {
    const Setup fresh = starter.fresh_setup(first_game_that(&GameRules::on_cells));
    form_.algorithm = fresh.algorithm;
    form_.seed = std::to_string(fresh.seed);
    take_over(playing);
    settle();
}

void ShapeDialog::take_over(const Game& playing) {
    const std::optional<CellRecipe> recipe = cell_recipe_of(playing.setup());
    if (!recipe) return;
    Pattern& pattern = form_.pattern;
    pattern.shape = recipe->shape;
    if (playing.setup().level() > 0) return;
    pattern.figure =
        recipe->outline ? first_outline + static_cast<int>(*recipe->outline) : no_figure;
    if (recipe->figure) {
        pattern.word = recipe->title;
        const Result<Silhouette> letters = figure_of_word();
        pattern.figure = word;
        if (!letters || letters->dark != recipe->figure->dark) {
            pattern = {recipe->shape, picture, {}, recipe->figure, recipe->title};
        }
    }
    form_.across = std::to_string(playing.size().width);
    form_.loops = std::to_string(recipe->loops_percent);
    form_.seed = std::to_string(playing.setup().seed);
    form_.algorithm = playing.setup().algorithm;
}

Result<Silhouette> ShapeDialog::figure_of_word() {
    if (trimmed(form_.pattern.word).empty()) return fail("custom.needs_word"_text);
    return silhouette_of(form_.pattern.word, host_.typeface(ui().painter().appearance().language));
}

Result<ShapeDialog::Basis> ShapeDialog::find_basis() {
    const Pattern& pattern = form_.pattern;
    Basis basis{{pattern.shape}};
    if (pattern.figure == no_figure) return basis;
    if (pattern.figure == word) {
        Result<Silhouette> letters = figure_of_word();
        if (!letters) return letters.failure();
        basis.recipe.figure = basis.figure =
            std::make_shared<const Silhouette>(std::move(*letters));
        basis.recipe.title = trimmed(pattern.word);
    } else if (pattern.figure == picture) {
        if (!pattern.picture) return fail("custom.needs_picture"_text);
        basis.recipe.figure = basis.figure = pattern.picture;
        basis.recipe.title = pattern.picture_name;
    } else {
        basis.recipe.outline = static_cast<StockOutline>(pattern.figure - first_outline);
        basis.figure = std::make_shared<const Silhouette>(silhouette_of(*basis.recipe.outline));
    }
    const Result<int> least = least_across(pattern.shape, *basis.figure);
    if (!least) return least.failure();
    basis.least_across = *least;
    return basis;
}

Result<Setup> ShapeDialog::find_setup() const {
    if (!basis_) return basis_.failure();
    const bool is_round = form_.pattern.shape == CellShape::circle;
    const auto across = typed_in_range(is_round ? "custom.rings"_text : "custom.across"_text,
                                       form_.across, basis_->least_across, max_cells_across);
    if (!across) return across.failure();
    const auto loops = typed_loops(form_.loops);
    if (!loops) return loops.failure();
    const auto seed = typed_seed(form_.seed);
    if (!seed) return seed.failure();
    CellRecipe recipe = basis_->recipe;
    recipe.across = *across;
    recipe.loops_percent = *loops;
    const Status fits =
        check_tiling_size(recipe.shape, size_across(recipe.shape, *across, basis_->figure.get()));
    if (!fits) return fits.failure();
    return shaped_setup(recipe, *seed, form_.algorithm);
}

void ShapeDialog::settle() {
    if (settled_ == form_) return;
    if (!settled_ || settled_->pattern != form_.pattern) {
        basis_ = find_basis();
        // Each pattern begins at a size that suits it.
        if (basis_ && (settled_ || form_.across.empty())) {
            form_.across = std::to_string(
                basis_->figure ? basis_->least_across * 5 / 4
                               : usual_across[static_cast<std::size_t>(form_.pattern.shape)]);
        }
    }
    settled_ = form_;
    setup_ = find_setup();
    if (setup_) make_preview();
}

void ShapeDialog::make_preview() {
    constexpr int sample_across = 30;
    Setup shown = *setup_;
    auto& recipe = std::get<CellRecipe>(shown.board);
    const auto is_quick = [&] {
        return is_quick_to_make(recipe.shape,
                                size_across(recipe.shape, recipe.across, basis_->figure.get()));
    };
    preview_.reset();
    preview_note_ = {};
    if (!is_quick()) {
        recipe.across = std::max(basis_->least_across, sample_across);
        preview_note_ = is_quick() ? "custom.sample"_text : "custom.no_preview"_text;
        if (!is_quick()) return;
    }
    Result<NetworkMaze> maze = make_network(shown);
    if (!maze) {
        setup_ = maze.failure();
        return;
    }
    if (preview_note_.empty()) preview_note_ = {"caption.cells"_text, maze->network.count()};
    preview_.emplace(Scene{.cells = std::make_shared<const NetworkMaze>(std::move(*maze))});
}

void ShapeDialog::choose_picture() {
    const FileType pictures =
        file_type(ui(), "custom.pictures"_text, "*.png;*.jpg;*.jpeg;*.bmp;*.gif");
    if (const auto path = chosen_path(ui(), "open.failed"_text, host_.ask_file_to_open({pictures})))
        drop(*path);
}

bool ShapeDialog::drop(const std::string& path) {
    run_job(
        ui(), "job.opening"_text,
        [&files = host_.files(), &codec = host_.codec(), path](Progress& progress) {
            return open_figure_file(files, codec, path, progress);
        },
        [this, path](Result<Silhouette> figure) {
            if (!figure) return report(ui(), "open.failed"_text, figure.error());
            form_.pattern.figure = picture;
            form_.pattern.picture = std::make_shared<const Silhouette>(std::move(*figure));
            form_.pattern.picture_name = file_name(path);
            settle();
            ui().redraw();
        });
    return true;
}

void ShapeDialog::lay_out(Layout& layout) {
    Rect room = add_frame(layout, true);
    Rect top = room.cut_top(294);
    add_fields(layout, top.cut_left(420));
    top.cut_left(24);
    add_preview(layout, top);
    room.cut_top(10);
    add_algorithms(layout, room, rules_of(first_game_that(&GameRules::on_cells)), form_.algorithm);
    add_foot(layout, room, form_.seed);
}

void ShapeDialog::add_fields(Layout& layout, Rect room) {
    const auto next_row = [&room] { return room.cut_top(50).cut_top(42); };
    Pattern& pattern = form_.pattern;
    layout.stepper(next_row(), "custom.shape"_text, title_of(pattern.shape), [&pattern](int by) {
        pattern.shape = cycled(pattern.shape, by, shape_names.size());
    });
    layout.prefer_last();
    constexpr std::array own_figures{"custom.no_figure"_text, "custom.a_word"_text,
                                     "custom.a_picture"_text};
    layout.stepper(next_row(), "custom.outline"_text,
                   pattern.figure < first_outline
                       ? own_figures[pattern.figure]
                       : title_of(static_cast<StockOutline>(pattern.figure - first_outline)),
                   [&pattern](int by) {
                       pattern.figure =
                           cycled(pattern.figure, by, first_outline + outline_names.size());
                   });
    add_figure_row(layout, next_row());
    add_number_field(
        layout, next_row(),
        pattern.shape == CellShape::circle ? "custom.rings"_text : "custom.across"_text,
        form_.across, max_cells_across,
        [](std::int64_t across, int by) { return across + by * (1 + across / 20); });
    add_loops_field(layout, next_row(), form_.loops);
    add_seed_field(layout, next_row(), form_.seed);
}

// A word can be typed whatever the outline is, and then takes its place.
void ShapeDialog::add_figure_row(Layout& layout, Rect row) {
    Pattern& pattern = form_.pattern;
    if (pattern.figure == picture) {
        return layout.button(row, "custom.choose_picture"_text, [this] { choose_picture(); });
    }
    layout.field(row, "custom.word"_text, pattern.figure == word ? pattern.word : "",
                 [&pattern](std::string typed) {
                     pattern.figure = word;
                     pattern.word = std::move(typed);
                 });
}

void ShapeDialog::add_preview(Layout& layout, Rect room) {
    const Palette& palette = layout.palette();
    const Rect foot = room.cut_bottom(24);
    layout.rounded(room, 10, palette.raised);
    if (preview_) {
        layout.map(layout.viewport().to_pixels(room), Role::picture, "print.preview"_text, {},
                   [this, room] { preview_->fit(ui().painter(), room); });
    }
    if (!setup_) return layout.fill(room, faded(palette.paper, 0.7));
    layout.text(foot, preview_note_, {13, false, Align::centre, palette.soft_ink});
}

}  // namespace warren
