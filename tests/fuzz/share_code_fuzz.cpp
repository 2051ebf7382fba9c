#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "warren/formats/map_file.hpp"
#include "warren/formats/replay.hpp"
#include "warren/formats/route_check.hpp"
#include "warren/formats/share_code.hpp"

using namespace warren;

/// What people type or paste: a share code, the text of --moves, and a route to be checked.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    if (const auto setup = read_share_code(text)) {
        const std::string code = write_share_code(*setup).value();
        if (!looks_like_share_code(text) || write_share_code(*read_share_code(code)) != code) {
            std::abort();
        }
    } else if (setup.error().in(Language::english).empty()) {
        std::abort();
    }
    for (std::size_t mode = 0; mode < mode_names().size(); ++mode) {
        const GameRules& rules = rules_of(static_cast<Mode>(mode));
        const auto moves = read_moves(text, rules);
        if (moves && *read_moves(write_moves(*moves, rules), rules) != *moves) std::abort();
    }
    static const Map ring = *read_map("Warren map 1\nS..\n.#.\n..G\n");
    const auto verdict = check_route(ring, 4, text);
    if ((verdict ? verdict->words : verdict.error()).in(Language::english).empty()) std::abort();
    if (verdict && verdict->reaches_goal && verdict->steps < 4) std::abort();
    return 0;
}
