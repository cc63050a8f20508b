#pragma once

#include "core/random.h"
#include "games/algebra/rules/task.h"
#include "learning/topic_id.h"

#include <array>

namespace numberyard::algebra {

// In the order of teaching. Lesson codes hold their places.
enum class Chapter : std::uint8_t {
    OneStep,
    TwoSteps,
    LikeTerms,
    Brackets,
    BothSides,
    Negatives,
    Fractions,
    Stories,
    Inequalities,
    NoneOrEndless,
    Formulae,
    Pairs,
    WormsMistake,
};

constexpr auto namesOf(Chapter /*unused*/) {
    return std::to_array<std::string_view>({"one-step", "two-steps", "like-terms", "brackets", "both-sides",
                                            "negatives", "fractions", "stories", "inequalities",
                                            "none-or-endless", "formulae", "pairs", "mistakes"});
}

inline constexpr int gradeCount = 3;

std::vector<Chapter> allChapters();
TopicId topicFor(Chapter chapter);
std::optional<Chapter> chapterFor(TopicId topic);
// Each of its problems is one equation with one solution, so Reveal and Write it can play it too.
inline bool isPlain(Chapter chapter) {
    return chapter < Chapter::Stories;
}

// The problem that teaches it, which is also on its key.
Task lessonOf(Chapter chapter);
// Without end. The grade is from 0, the easiest.
Task taskOf(Chapter chapter, int grade, Random& random);

// A pupil's dealings with one chapter.
struct ChapterRecord {
    // Of problems with three stars.
    static constexpr int mastery = 12;

    int solved = 0;
    // With three stars.
    int perfect = 0;

    [[nodiscard]] int grade(Random& random) const;
    // How far the balance has given way to symbols: 0 not at all, 1 half, and 2 wholly.
    [[nodiscard]] int fade() const { return int{perfect >= mastery / 2} + int{perfect >= mastery}; }

    static void fields(auto& self, auto&& field) {
        field("solved", self.solved);
        field("perfect", self.perfect);
    }
};

} // namespace numberyard::algebra
