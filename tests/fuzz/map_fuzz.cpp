#include <cstdint>
#include <cstdlib>

#include "support/memory_files.hpp"
#include "warren/formats/map_file.hpp"
#include "warren/formats/pack.hpp"

using namespace warren;

namespace {

/// Each of the first lines names a level, which holds the whole text.
void open_as_pack(std::string_view text) {
    testing::MemoryFiles files;
    std::string_view names = text;
    for (int i = 0; i < 4; ++i)
        files.put("pack/" + std::string(take_line(names)) + ".maze", std::string(text));
    const auto paths = list_pack(files, "pack");
    if (!paths) return;
    const auto level = read_pack_level(files, paths->front());
    if (level && level_fingerprint(*level).empty()) std::abort();
}

}  // namespace

/// Whatever is accepted starts on floor, and is written and read again unchanged.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    open_as_pack(text);
    const auto map = read_map(text);
    if (!map) {
        if (map.error().in(Language::chinese).empty()) std::abort();
        return 0;
    }
    const auto again = read_map(write_map(*map));
    if (map->grid.is_wall(map->start) || !again || *again != *map) std::abort();
    return 0;
}
