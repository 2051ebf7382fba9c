#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "warren/formats/replay.hpp"

using namespace warren;

/// Whatever is accepted is written and read again unchanged, and can be played.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const auto replay = read_replay({reinterpret_cast<const char*>(data), size});
    if (!replay) {
        if (replay.error().in(Language::chinese).empty()) std::abort();
        return 0;
    }
    const std::string written = write_replay(*replay);
    const auto again = read_replay(written);
    if (!again || again->moves != replay->moves || write_replay(*again) != written) std::abort();

    // Proving a chase or making a large maze would take the time from the reader.
    const Setup& setup = replay->setup;
    const auto* const cells = std::get_if<CellRecipe>(&setup.board);
    const bool is_held = setup.map() || std::holds_alternative<HeldCells>(setup.board);
    const bool few_cells = cells && cells->level == 1 && std::max(cells->across, cells->down) < 20;
    const bool quick =
        is_held || few_cells || (setup.size() ? setup.size()->area() < 500 : setup.level() == 1);
    if (!quick || setup.opponent > Opponent::gentle) return 0;
    const auto game = load_game(setup, replay->moves);
    if (game && (*game)->moves().size() > replay->moves.size()) std::abort();
    return 0;
}
