#include <cstdint>
#include <cstdlib>

#include "warren/formats/map_file.hpp"

using namespace warren;

/// Whatever is accepted starts on floor, and is written and read again unchanged.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const auto map = read_map({reinterpret_cast<const char*>(data), size});
    if (!map) {
        if (map.error().in(Language::chinese).empty()) std::abort();
        return 0;
    }
    const auto again = read_map(write_map(*map));
    if (map->grid.is_wall(map->start) || !again || *again != *map) std::abort();
    return 0;
}
