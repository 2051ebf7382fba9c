#include "watch/lessons.hpp"

#include <array>

namespace warren {
namespace {

struct AlgorithmNotes {
    TextId character;
    TextId lesson;
};

/// In the order of Algorithm.
constexpr std::array algorithm_notes{
    AlgorithmNotes{"character.backtracker"_text, "lesson.backtracker"_text},
    AlgorithmNotes{"character.prim"_text, "lesson.prim"_text},
    AlgorithmNotes{"character.kruskal"_text, "lesson.kruskal"_text},
    AlgorithmNotes{"character.wilson"_text, "lesson.wilson"_text},
    AlgorithmNotes{"character.eller"_text, "lesson.eller"_text},
    AlgorithmNotes{"character.hunt_and_kill"_text, "lesson.hunt_and_kill"_text},
    AlgorithmNotes{"character.division"_text, "lesson.division"_text},
    AlgorithmNotes{"character.sidewinder"_text, "lesson.sidewinder"_text},
    AlgorithmNotes{"character.binary_tree"_text, "lesson.binary_tree"_text},
    AlgorithmNotes{"character.growing_tree"_text, "lesson.growing_tree"_text},
};
static_assert(algorithm_notes.size() == algorithm_names.size());

}  // namespace

Message character_of(Algorithm algorithm) {
    return algorithm_notes[static_cast<std::size_t>(algorithm)].character;
}

Message lesson_on(Algorithm algorithm) {
    return algorithm_notes[static_cast<std::size_t>(algorithm)].lesson;
}

Message lesson_on(Search search) {
    return search == Search::a_star ? "lesson.a_star"_text : "lesson.breadth_first"_text;
}

Message caption_of(Search search) {
    return search == Search::a_star ? "watch.a_star"_text : "watch.breadth_first"_text;
}

}  // namespace warren
