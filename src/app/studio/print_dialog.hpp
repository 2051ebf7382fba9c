#pragma once

#include <string>

#include "shell/stage.hpp"
#include "studio/booklet.hpp"

namespace warren {

/// Asks what to print of the game in play, shows the pages, and hands them to the system.
class PrintDialog final : public Screen {
public:
    explicit PrintDialog(Stage& owner);

    void draw() override;
    bool shows_game_map() const override { return true; }
    void settle() override;
    bool is_dialog() const override { return true; }

private:
    Result<int> typed_count() const;
    void count_answer_as_hint();
    void draw_options(Rect room);
    void draw_sheet(Rect area);
    void print();

    Booklet booklet_;
    std::string count_ = "1";
    int shown_page_ = 0;
    std::optional<std::pair<int, int>> previewed_;  ///< Which page, with how many mazes.
    Result<PrintedPage> preview_;
    bool showed_own_answer_ = false;
};

}  // namespace warren
