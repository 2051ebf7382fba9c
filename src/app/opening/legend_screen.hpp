#pragma once

#include <functional>
#include <memory>

#include "ui/map_view.hpp"
#include "ui/ui.hpp"
#include "warren/formats/maze_files.hpp"

namespace warren {

/// Reads one file or paste, as often as the user changes their mind. It runs on a job's thread.
using MazeReader = std::function<ReadResult(const ReadOptions&, Progress&)>;

/// A text's grid, and a legend in which the user says what each symbol is.
class LegendScreen final : public Screen {
public:
    using Use = std::function<void(OpenedMaze, const ReadOptions&)>;

    /// `first` is what the reader gave with these options, and must have a legend.
    LegendScreen(Ui& owner, MazeReader reader, ReadOptions options, ReadResult first, Use use);

    void lay_out(Layout& layout) override;
    bool holds_game() const override { return true; }
    std::optional<Message> caption() const override { return "legend.title"_text; }
    void point(const Pointer& pointer) override;
    Action action_for(Command command) override;

private:
    SymbolUse use_of(const std::string& symbol) const;
    void set_use(const std::string& symbol, SymbolUse use);
    void choose_ends(std::size_t choice);
    void read(const ReadOptions& options);
    void accept();

    void draw_grid();
    void draw_symbols();
    void add_symbols(Layout& layout, Rect room);
    void add_symbol(Layout& layout, Rect row, const SymbolLegend::Entry& entry);
    void add_end_choices(Layout& layout, Rect& room);
    void add_outcome(Layout& layout, Rect area);

    MazeReader reader_;
    ReadOptions options_;
    std::shared_ptr<const SymbolLegend> legend_;
    Message question_;
    Use use_;
    ReadResult result_;
    Grid grid_;
    ReadError ends_question_;  ///< It stays on show once it is answered.
    MapView view_;
    int page_ = 0;
};

}  // namespace warren
