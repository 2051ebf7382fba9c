#pragma once

#include <string>

#include "print/booklet.hpp"
#include "session/session.hpp"
#include "ui/ui.hpp"

namespace warren {

/// Asks what to print of the game in play, shows the pages, and hands them to the system.
class PrintDialog final : public Screen {
public:
    PrintDialog(Ui& owner, Host& host, Session& session);

    void lay_out(Layout& layout) override;
    bool shows_game_map() const override { return true; }
    void settle() override;
    bool is_dialog() const override { return true; }

private:
    Result<int> typed_count() const;
    void count_answer_as_hint();
    void note_answers_shown();
    void add_options(Layout& layout, Rect room);
    void add_sheet(Layout& layout, Rect area);
    void print();

    Host& host_;
    Session& session_;
    Booklet booklet_;
    std::string count_ = "1";
    int shown_page_ = 0;
    std::optional<std::pair<int, int>> previewed_;  ///< Which page, with how many mazes.
    Result<PrintedPage> preview_;
    bool showed_own_answer_ = false;
};

}  // namespace warren
