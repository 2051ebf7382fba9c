#pragma once

#include <array>
#include <charconv>
#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "output.hpp"
#include "warren/formats/fields.hpp"

namespace warren {

/// Writes one JSON object as its fields come, so that a huge maze is never held as text.
class JsonLine {
public:
    explicit JsonLine(Output& output) : output_(output) {}

    template <typename Value>
    void operator()(std::string_view key, const Value& value) {
        output_.write(std::exchange(first_, false) ? "{\"" : ",\"");
        output_.write(key);
        output_.write("\":");
        put(value);
    }

    /// After at least one field.
    void end() { output_.write("}\n"); }

private:
    void put(std::string_view text) { output_.write(quoted_text(text)); }
    void put(bool flag) { output_.write(flag ? "true" : "false"); }
    void put(std::integral auto number) { output_.write(std::to_string(number)); }
    void put(std::monostate) { output_.write("null"); }
    void put(const Fact& fact) {
        std::visit([this](const auto& value) { this->put(value); }, fact.value);
    }
    void put(Point point) { put(std::vector{point.x, point.y}); }
    void put(Pace pace) { put(std::vector{pace.moves, pace.beats}); }

    void put(std::array<CellId, 2> passage) { put(Point{passage[0], passage[1]}); }
    void put(Place place) { put(std::vector{place.x, place.y}); }

    void put(double number) {
        std::array<char, 32> digits{};
        char* const first = digits.data();
        const char* const end =
            std::to_chars(first, first + digits.size(), number, std::chars_format::fixed, 3).ptr;
        output_.write(std::string_view(first, end));
    }

    void put(const Grid& grid) {
        std::string text(grid.width() + 2, '"');
        for (int y = 0; y < grid.height(); ++y) {
            char* letter = text.data();
            for (const Tile tile : grid.row(y)) *++letter = tile == Tile::wall ? '#' : '.';
            output_.write(y == 0 ? "[" : ",");
            output_.write(text);
        }
        output_.write("]");
    }

    template <typename Enum>
    std::enable_if_t<std::is_enum_v<Enum>> put(Enum value) {
        put(name_in(names_of(value), value));
    }

    template <typename Value>
    void put(const std::optional<Value>& value) {
        value ? put(*value) : output_.write("null");
    }

    template <typename Value>
    void put(const std::vector<Value>& values) {
        output_.write("[");
        for (const Value& value : values) {
            if (&value != values.data()) output_.write(",");
            put(value);
        }
        output_.write("]");
    }

    Output& output_;
    bool first_ = true;
};

}  // namespace warren
