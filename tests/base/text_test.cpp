#include <catch2/catch.hpp>

#include <filesystem>
#include <fstream>
#include <iterator>
#include <set>

#include "string_table.hpp"
#include "warren/base/strings.hpp"

namespace warren {
namespace {

std::set<char> placeholders(std::string_view pattern) {
    std::set<char> found;
    for (std::size_t i = 0; i + 1 < pattern.size(); ++i) {
        if (pattern[i] == '{') found.insert(pattern[i + 1]);
    }
    return found;
}

std::set<std::string> keys_used_in_source() {
    std::set<std::string> keys;
    for (const char* folder : {"src", "include"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
            if (!entry.is_regular_file() || entry.path().filename() == "text.hpp") continue;
            std::ifstream file(entry.path());
            const std::string code(std::istreambuf_iterator<char>(file), {});
            for (auto end = code.find("\"_text"); end != std::string::npos;
                 end = code.find("\"_text", end + 1)) {
                const std::size_t first = code.rfind('"', end - 1) + 1;
                keys.insert(code.substr(first, end - first));
            }
        }
    }
    return keys;
}

}  // namespace

TEST_CASE("each language has exactly the strings that the source uses") {
    const auto used = keys_used_in_source();
    for (const Language language : {Language::english, Language::chinese}) {
        const StringTable& table = string_table(language);
        for (const std::string& key : used) {
            INFO("missing: " << key);
            CHECK(table.contains(key));
        }
        for (const auto& [key, text] : table) {
            INFO("unused or empty: " << key);
            CHECK((used.contains(std::string(key)) && !text.empty()));
        }
    }
}

TEST_CASE("a translation has the placeholders of its English") {
    for (const auto& [key, chinese] : string_table(Language::chinese)) {
        INFO(key);
        CHECK(placeholders(chinese) == placeholders(string_table(Language::english).at(key)));
    }
}

TEST_CASE("an argument stays text") {
    const Message message("file.not_written"_text, "{1} %s \\n", 7);
    CHECK(message.in(Language::english) == "{1} %s \\n could not be written: 7");
}

TEST_CASE("characters survive UTF-8, and broken bytes become U+FFFD") {
    for (const char32_t character : {U'a', U'é', U'迷', U'🧱'}) {
        const std::string bytes = to_utf8(character);
        std::string_view rest = bytes;
        CHECK(take_character(rest) == character);
        CHECK(rest.empty());
    }
    for (std::string_view broken : {"\x80", "\xC0\x80", "\xE8\xBF", "\xED\xA0\x80", "\xFF"}) {
        CHECK(take_character(broken) == 0xFFFD);
    }
}

}  // namespace warren
