#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "warren/formats/replay.hpp"
#include "warren/formats/share_code.hpp"

using namespace warren;

/// The two things that people type: a share code, and the text of --moves.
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
    for (const int seats : {1, 2}) {
        const auto moves = read_moves(text, seats);
        if (moves && *read_moves(write_moves(*moves, seats), seats) != *moves) std::abort();
    }
    return 0;
}
