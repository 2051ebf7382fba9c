#pragma once

#include <memory>
#include <optional>
#include <string>

#include "custom/custom_page.hpp"

namespace warren {

/// The page of the Custom dialog for a maze of cells, which may fill an outline, a word or a
/// picture.
class ShapeDialog final : public CustomPage {
public:
    ShapeDialog(Ui& owner, Host& host, const Game& playing, GameStarter& starter, Exits exits);

    void lay_out(Layout& layout) override;
    void settle() override;
    bool drop(const std::string& path) override;

private:
    /// The stock outlines follow these, in their own order.
    enum Figure : int { no_figure, word, picture, first_outline };

    /// All that decides which cells there are, but for how many.
    struct Pattern {
        CellShape shape = CellShape::hex;
        int figure = first_outline;
        std::string word;
        std::shared_ptr<const Silhouette> picture;
        std::string picture_name;
        bool operator==(const Pattern&) const = default;
    };

    struct Form {
        Pattern pattern;
        std::string across;
        std::string loops = "0";
        std::string seed;
        Algorithm algorithm = Algorithm::backtracker;
        bool operator==(const Form&) const = default;
    };

    /// A pattern's recipe, and its figure even where that is a stock outline.
    struct Basis {
        CellRecipe recipe;
        std::shared_ptr<const Silhouette> figure;
        int least_across = min_cells_across;
    };

    void take_over(const Game& playing);
    Result<Silhouette> figure_of_word();
    Result<Basis> find_basis();
    Result<Setup> find_setup() const;
    void make_preview();
    void choose_picture();

    void add_fields(Layout& layout, Rect room);
    void add_figure_row(Layout& layout, Rect row);
    void add_preview(Layout& layout, Rect room);

    Host& host_;
    Form form_;
    std::optional<Form> settled_;
    Result<Basis> basis_;
    /// Of the last sound form, so that it holds still in typing.
    std::optional<Vignette> preview_;
    Message preview_note_;
};

}  // namespace warren
