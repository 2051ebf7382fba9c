#include "warren/base/text.hpp"

#include <cassert>

#include "string_table.hpp"
#include "warren/base/resources.hpp"
#include "warren/base/strings.hpp"

namespace warren {
namespace {

StringTable load_table(std::string_view folder) {
    StringTable table;
    for (const Resource& resource : all_resources()) {
        if (!resource.name.starts_with(folder)) continue;
        for (const std::string_view line : split(resource.text, '\n')) {
            const std::size_t equals = line.find('=');
            if (line.starts_with('#') || equals == std::string_view::npos) continue;
            [[maybe_unused]] const bool is_new =
                table.emplace(trimmed(line.substr(0, equals)), trimmed(line.substr(equals + 1)))
                    .second;
            assert(is_new);
        }
    }
    return table;
}

}  // namespace

const StringTable& string_table(Language language) {
    static const StringTable english = load_table("strings/en/");
    static const StringTable chinese = load_table("strings/zh/");
    return language == Language::chinese ? chinese : english;
}

Message Message::verbatim(std::string text) {
    Message message;
    message.verbatim_ = std::move(text);
    return message;
}

std::string Message::in(Language language) const {
    if (id_.key.empty()) return verbatim_;
    std::string text;
    std::string_view pattern = string_table(language).at(id_.key);
    while (!pattern.empty()) {
        std::size_t used = 1;
        if (pattern.starts_with("\\n")) {
            text += '\n';
            used = 2;
        } else if (pattern.starts_with('{')) {
            used = pattern.find('}') + 1;
            const std::string argument = arguments_.at(pattern[1] - '0').in(language);
            const auto forms = split(pattern.substr(1, used - 2), '|');
            text += forms.size() == 1 ? argument : forms.at(argument == "1" ? 1 : 2);
        } else {
            text += pattern.front();
        }
        pattern.remove_prefix(used);
    }
    return text;
}

}  // namespace warren
