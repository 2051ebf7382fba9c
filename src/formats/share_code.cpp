#include "warren/formats/share_code.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "warren/formats/fields.hpp"
#include "warren/formats/replay.hpp"

namespace warren {
namespace {

/// Crockford's base 32, which has no I, L, O or U.
constexpr std::string_view code_alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// The widths of the fields that differ between the versions of a code. A code is written in the
/// first version that holds it, so that a game keeps the code that it has always had.
struct CodeVersion {
    int view_bits;
    int mode_bits;
    int level_bits;
    std::size_t symbols;
};
constexpr std::array code_versions{CodeVersion{0, 3, 4, 12}, CodeVersion{2, 4, 11, 14}};
/// A recipe of cells has a version to itself, with codes as long as those of the first.
constexpr std::size_t cells_version = 3;
/// What a size and loops add.
constexpr std::size_t recipe_symbols = 8;
constexpr std::size_t longest_code = code_versions.back().symbols + recipe_symbols;

/// Fields of any width, packed into symbols of five bits, the highest bit first.
class CodeBits {
public:
    CodeBits() = default;
    explicit CodeBits(std::string_view symbols) {
        for (const char symbol : symbols) put(code_alphabet.find(symbol), 5);
    }

    template <typename Value>
    void put(Value value, int width) {
        while (width-- > 0) bits_.push_back((static_cast<std::uint32_t>(value) >> width & 1) != 0);
    }

    template <typename Value>
    void take(Value& value, int width) {
        std::uint32_t number = 0;
        while (width-- > 0) number = number << 1 | (bits_[taken_++] ? 1 : 0);
        value = static_cast<Value>(number);
    }

    void skip(int width) { taken_ += width; }

    std::string take_symbols() {
        std::string symbols;
        for (std::size_t index = 0; taken_ < bits_.size(); symbols += code_alphabet[index]) {
            take(index, 5);
        }
        return symbols;
    }

private:
    std::vector<bool> bits_;
    std::size_t taken_ = 0;
};

void list_code_fields(auto field, CodeVersion version, auto& setup, auto& level, auto& recipe) {
    field(setup.view, version.view_bits);
    field(setup.mode, version.mode_bits);
    field(level, version.level_bits);
    field(setup.algorithm, 4);
    field(setup.difficulty, 2);
    field(setup.opponent, 2);
    field(setup.seed, 32);
    if (!recipe) return;
    field(recipe->size.width, 16);
    field(recipe->size.height, 16);
    field(recipe->loops_percent, 8);
}

/// The outline is counted from 1, with 0 for none.
void list_cell_code_fields(auto field, auto& setup, auto& recipe, auto& outline, bool is_long) {
    field(recipe.shape, 3);
    field(setup.view, 1);
    field(outline, 4);
    field(recipe.level, 3);
    field(setup.algorithm, 4);
    field(setup.seed, 32);
    if (!is_long) return;
    field(recipe.across, 16);
    field(recipe.down, 16);
    field(recipe.loops_percent, 8);
}

std::optional<CodeBits> bits_of_cells(const Setup& setup, const CellRecipe& recipe) {
    if (recipe.figure) return std::nullopt;
    const int outline = recipe.outline ? static_cast<int>(*recipe.outline) + 1 : 0;
    CodeBits bits;
    bits.put(cells_version, 3);
    list_cell_code_fields([&](auto value, int width) { bits.put(value, width); }, setup, recipe,
                          outline, recipe.across > 0 || recipe.loops_percent > 0);
    return bits;
}

std::optional<CodeBits> bits_of(const Setup& setup) {
    if (const auto* const cells = std::get_if<CellRecipe>(&setup.board))
        return bits_of_cells(setup, *cells);
    if (std::holds_alternative<DrawnMap>(setup.board) ||
        std::holds_alternative<HeldCells>(setup.board))
        return std::nullopt;
    const int level = setup.level();
    const std::optional<Blueprint> recipe = setup.blueprint();
    const auto version = std::ranges::find_if(code_versions, [&](CodeVersion widths) {
        return static_cast<int>(setup.view) >> widths.view_bits == 0 &&
               static_cast<int>(setup.mode) >> widths.mode_bits == 0 &&
               level >> widths.level_bits == 0;
    });
    if (version == code_versions.end()) return std::nullopt;
    CodeBits bits;
    bits.put(version - code_versions.begin() + 1, 3);
    list_code_fields([&](auto value, int width) { bits.put(value, width); }, *version, setup, level,
                     recipe);
    return bits;
}

Result<Setup> take_cells_setup(CodeBits& bits, bool is_long) {
    Setup setup{.mode = first_game_that(&GameRules::on_cells)};
    CellRecipe recipe;
    std::size_t outline = 0;
    list_cell_code_fields([&](auto& value, int width) { bits.take(value, width); }, setup, recipe,
                          outline, is_long);
    if (!is_listed(recipe.shape, shape_names) || outline > outline_names.size()) {
        return fail("code.newer"_text);
    }
    if (outline > 0) recipe.outline = static_cast<StockOutline>(outline - 1);
    setup.board = recipe;
    return setup;
}

Result<Setup> take_setup(CodeBits& bits, CodeVersion version, bool has_recipe) {
    int level = 0;
    Setup setup;
    std::optional<Blueprint> recipe;
    if (has_recipe) recipe.emplace();
    list_code_fields([&](auto& value, int width) { bits.take(value, width); }, version, setup,
                     level, recipe);
    setup.board = StockLevel{level};
    if (level == 0) setup.board = Recipe{};
    if (recipe) setup.board = Recipe{recipe->size, recipe->loops_percent};
    return setup;
}

/// Two symbols that make the whole code a multiple of a prime. No power of 32 below the 68th leaves
/// 1 over by this prime, so every wrong symbol and every swap of two spoils the multiple.
std::string check_symbols(std::string_view symbols) {
    constexpr std::size_t prime = 1021;
    std::size_t rest = 0;
    for (const char symbol : symbols) rest = (rest * 32 + code_alphabet.find(symbol)) % prime;
    const std::size_t check = (prime - rest * 32 * 32 % prime) % prime;
    return {code_alphabet[check / 32], code_alphabet[check % 32]};
}

/// Letters and digits alone, whatever a chat program or input method made of them. None if the
/// text holds anything else, or far more than a code.
std::optional<std::string> typed_symbols(std::string_view text) {
    constexpr std::u32string_view ignored = U" \t-\u00A0\u2010\u2011\u2013\u2014";
    std::string symbols;
    for (text = trimmed(text); !text.empty();) {
        char32_t typed = half_width(take_character(text));
        if (ignored.find(typed) != std::u32string_view::npos) continue;
        if (typed >= 'a' && typed <= 'z') typed -= 'a' - 'A';
        const bool is_symbol = (typed >= '0' && typed <= '9') || (typed >= 'A' && typed <= 'Z');
        if (!is_symbol || symbols.size() == 2 * longest_code) return std::nullopt;
        const bool looks_like_one = typed == 'I' || typed == 'L';
        symbols += typed == 'O' ? '0' : looks_like_one ? '1' : static_cast<char>(typed);
    }
    return symbols;
}

}  // namespace

std::optional<std::string> write_share_code(const Setup& setup) {
    std::optional<CodeBits> bits = bits_of(setup);
    if (!bits) return std::nullopt;
    std::string code = bits->take_symbols();
    code += check_symbols(code);
    for (std::size_t dash = 4; dash < code.size(); dash += 5) code.insert(dash, 1, '-');
    return code;
}

Result<Setup> read_share_code(std::string_view code) {
    const auto typed = typed_symbols(code);
    if (!typed || typed->find_first_not_of(code_alphabet) != std::string::npos) {
        return fail("code.bad_character"_text);
    }
    const std::string& symbols = *typed;
    // The first symbol begins with the version.
    const std::size_t number = symbols.empty() ? 0 : code_alphabet.find(symbols.front()) >> 2;
    const CodeVersion version = number > 0 && number <= code_versions.size()
                                    ? code_versions[number - 1]
                                    : code_versions.front();
    const bool is_newer = number > cells_version;
    const bool has_recipe = symbols.size() == version.symbols + recipe_symbols;
    if (symbols.size() != version.symbols && !has_recipe &&
        (!is_newer || symbols.size() < version.symbols)) {
        return fail("code.bad_length"_text, symbols.size(), version.symbols,
                    version.symbols + recipe_symbols);
    }
    const std::string payload = symbols.substr(0, symbols.size() - 2);
    if (!symbols.ends_with(check_symbols(payload))) return fail("code.typo"_text);

    if (number == 0) return fail("code.typo"_text);
    if (is_newer) return fail("code.newer"_text);

    CodeBits bits(payload);
    bits.skip(3);
    Result<Setup> setup = number == cells_version ? take_cells_setup(bits, has_recipe)
                                                  : take_setup(bits, version, has_recipe);
    if (!setup) return setup;
    if (!is_listed(setup->mode, mode_names()) || !is_listed(setup->algorithm, algorithm_names) ||
        !is_listed(setup->difficulty, difficulty_names) || !is_listed(setup->view, view_names)) {
        return fail("code.newer"_text);
    }
    if (const Status sound = check_setup(*setup); !sound) return sound.failure();
    return setup;
}

bool looks_like_share_code(std::string_view text) {
    constexpr std::size_t slack = 4;
    const auto symbols = typed_symbols(text);
    return symbols && symbols->size() >= code_versions.front().symbols - slack &&
           symbols->size() <= longest_code + slack &&
           symbols->find_first_not_of("01") != std::string::npos;
}

}  // namespace warren
