#include "tune.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <span>

#include "warren/audio/samples.hpp"
#include "warren/base/resources.hpp"
#include "warren/base/strings.hpp"

namespace warren {
namespace {

using Words = std::span<const std::string_view>;
using Reading = Result<std::monostate, std::string>;

Failure<std::string> complaint(std::string_view word, std::string_view fault) {
    return {"'" + std::string(word) + "' " + std::string(fault)};
}

std::vector<std::string_view> words_of(std::string_view text) {
    auto words = split(trimmed(text), ' ');
    std::erase(words, std::string_view());
    return words;
}

std::optional<int> pitch_named(std::string_view name) {
    constexpr std::string_view octave_of_letters = "C D EF G A B";
    if (name.size() < 2 || name.back() < '1' || name.back() > '7') return std::nullopt;
    const auto letter = octave_of_letters.find(name.front());
    if (letter == std::string_view::npos) return std::nullopt;
    const int natural = 12 * (name.back() - '0' + 1) + static_cast<int>(letter);
    const auto accidental = name.substr(1, name.size() - 2);
    if (accidental.empty()) return natural;
    if (accidental == "#") return natural + 1;
    if (accidental == "b") return natural - 1;
    return std::nullopt;
}

/// Bars of notes that have no instrument or tempo yet.
class Phrase {
public:
    /// Times are in bars.
    struct Stroke {
        double start;
        double end;
        int pitch;
        bool opens_bar;
    };

    Reading add_bar(Words steps) {
        if (steps.empty()) return complaint("|", "stands beside an empty bar");
        const auto time_of = [&](std::size_t step) {
            return bars_ + static_cast<double>(step) / static_cast<double>(steps.size());
        };
        for (std::size_t i = 0; i < steps.size(); ++i) {
            if (steps[i] != "-") first_held_ = strokes_.size();
            if (steps[i] != "-" && steps[i] != ".") {
                for (const auto name : split(steps[i], '+')) {
                    const auto pitch = pitch_named(name);
                    if (!pitch) return complaint(steps[i], "is not a note");
                    strokes_.push_back({time_of(i), 0, *pitch, i == 0});
                }
            }
            for (auto& held : std::span(strokes_).subspan(first_held_)) held.end = time_of(i + 1);
        }
        ++bars_;
        return {};
    }

    const std::vector<Stroke>& strokes() const { return strokes_; }
    int bars() const { return bars_; }

private:
    std::vector<Stroke> strokes_;
    std::size_t first_held_ = 0;
    int bars_ = 0;
};

class TuneReader {
public:
    Reading read_line(std::string_view line) {
        if (line.empty() || line.front() == '#') return {};
        if (const auto equals = line.find('='); equals != std::string_view::npos) {
            return extend(phrases_[trimmed(line.substr(0, equals))], line.substr(equals + 1));
        }
        const auto words = words_of(line);
        if (words.size() == 2 && words[0] == "bar") return set_bar(words[1]);
        if (words.size() >= 2 && words[0] == "play") return play(Words(words).subspan(1));
        return complaint(line, "is not a bar length, a phrase or a play line");
    }

    Tune finish() {
        std::ranges::stable_sort(tune_.notes, {}, &Note::start);
        return std::move(tune_);
    }

private:
    static Reading extend(Phrase& phrase, std::string_view bars) {
        for (const auto bar : split(bars, '|')) {
            if (auto added = phrase.add_bar(words_of(bar)); !added) return added;
        }
        return {};
    }

    Reading set_bar(std::string_view word) {
        const int milliseconds = parse_number<int>(word).value_or(0);
        if (milliseconds < 10 || milliseconds > 10'000) {
            return complaint(word, "is not from 10 to 10000 milliseconds");
        }
        bar_length_ = samples_in(milliseconds);
        return {};
    }

    Reading play(Words parts) {
        if (bar_length_ == 0) return complaint("play", "comes before the bar length");
        int bars = 0;
        for (const auto part : parts) {
            const auto names = split(part, ':');
            const auto instrument = std::ranges::find(instruments, names[0], &Instrument::name);
            if (instrument == instruments.end()) return complaint(part, "names no instrument");
            const auto phrase = names.size() == 2 ? phrases_.find(names[1]) : phrases_.end();
            if (phrase == phrases_.end()) return complaint(part, "names no phrase");
            if (bars != 0 && phrase->second.bars() != bars) {
                return complaint(part, "differs in length from the part before it");
            }
            bars = phrase->second.bars();
            append(phrase->second, *instrument);
        }
        tune_.length += bars * bar_length_;
        return {};
    }

    void append(const Phrase& phrase, const Instrument& instrument) {
        const auto in_samples = [&](double bars) {
            return static_cast<int>(std::lround(bars * bar_length_));
        };
        for (const auto& stroke : phrase.strokes()) {
            tune_.notes.push_back({tune_.length + in_samples(stroke.start),
                                   in_samples(stroke.end - stroke.start), stroke.pitch,
                                   stroke.opens_bar, &instrument});
        }
    }

    std::map<std::string_view, Phrase> phrases_;
    int bar_length_ = 0;
    Tune tune_;
};

Tune built_in_tune(std::string_view folder, std::string_view name) {
    return *read_tune(resource_text(std::string(folder) + std::string(name) + ".txt"));
}

}  // namespace

Result<Tune, std::string> read_tune(std::string_view text) {
    TuneReader reader;
    int number = 0;
    for (const auto line : split(text, '\n')) {
        ++number;
        if (const auto read = reader.read_line(trimmed(line)); !read) {
            return Failure<std::string>{"line " + std::to_string(number) + ": " + read.error()};
        }
    }
    Tune tune = reader.finish();
    if (tune.notes.empty()) return Failure<std::string>{"no note is played"};
    return tune;
}

Tune tune_of(Music music) {
    constexpr std::array names{"none", "home",   "maze",      "chase",  "snake",   "kitchen",
                               "rose", "winter", "waterside", "autumn", "blossom", "ending"};
    return built_in_tune("tunes/", name_in(names, music));
}

Tune tune_of(Effect effect) {
    constexpr std::array names{"button", "step",     "bump",   "hint",   "food", "win",
                               "loss",   "key",      "gate",   "slide",  "push", "splash",
                               "tunnel", "fox_step", "caught", "burrow", "undo"};
    return built_in_tune("tunes/effects/", name_in(names, effect));
}

}  // namespace warren
