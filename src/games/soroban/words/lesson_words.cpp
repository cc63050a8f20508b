#include "games/soroban/words/lesson_words.h"

#include <QCoreApplication>

#include <array>

namespace numberyard::soroban {
namespace {

struct Words {
    std::string_view id;
    const char* title;
    const char* idea;
};

constexpr auto allWords = std::to_array<Words>({
    {"earth", QT_TRANSLATE_NOOP("Lesson", "Earth beads"),
     QT_TRANSLATE_NOOP("Lesson", "Earth beads are below the bar. Each one at the bar counts 1.")},
    {"heaven", QT_TRANSLATE_NOOP("Lesson", "The heaven bead"),
     QT_TRANSLATE_NOOP("Lesson", "The bead above the bar is the heaven bead. At the bar it counts 5.")},
    {"tens", QT_TRANSLATE_NOOP("Lesson", "Tens"),
     QT_TRANSLATE_NOOP(
         "Lesson", "On the next rod to the left, an earth bead counts 10 and the heaven bead counts 50.")},
    {"hundreds", QT_TRANSLATE_NOOP("Lesson", "Hundreds and more"),
     QT_TRANSLATE_NOOP("Lesson",
                       "Each rod counts ten times as much as the rod on its right. An empty rod is a 0.")},
    {"add-earth", QT_TRANSLATE_NOOP("Lesson", "One more"),
     QT_TRANSLATE_NOOP("Lesson", "To add, move beads to the bar.")},
    {"add-heaven", QT_TRANSLATE_NOOP("Lesson", "Adding with 5"),
     QT_TRANSLATE_NOOP("Lesson", "The heaven bead adds 5 in one move.")},
    {"add-five", QT_TRANSLATE_NOOP("Lesson", "Little friends"),
     QT_TRANSLATE_NOOP(
         "Lesson", "Little friends make 5. If the earth beads run out, add 5 and take the little friend.")},
    {"add-choose", QT_TRANSLATE_NOOP("Lesson", "Beads or a friend?"),
     QT_TRANSLATE_NOOP("Lesson", "Look at the free beads first. If there are enough, just add them.")},
    {"add-ten", QT_TRANSLATE_NOOP("Lesson", "Big friends"),
     QT_TRANSLATE_NOOP("Lesson",
                       "Big friends make 10. If a rod has no room, add 10 and take the big friend.")},
    {"add-both", QT_TRANSLATE_NOOP("Lesson", "Both friends"),
     QT_TRANSLATE_NOOP("Lesson", "A big friend may need a little friend.")},
    {"add-digits", QT_TRANSLATE_NOOP("Lesson", "Bigger numbers"),
     QT_TRANSLATE_NOOP("Lesson", "Work from left to right, one rod at a time.")},
    {"add-ripple", QT_TRANSLATE_NOOP("Lesson", "Past the nines"),
     QT_TRANSLATE_NOOP("Lesson", "A carry passes over every full rod, and clears it.")},
    {"subtract-direct", QT_TRANSLATE_NOOP("Lesson", "Taking away"),
     QT_TRANSLATE_NOOP("Lesson", "To take away, move beads away from the bar.")},
    {"subtract-five", QT_TRANSLATE_NOOP("Lesson", "Taking with 5"),
     QT_TRANSLATE_NOOP("Lesson", "When the earth beads run out, take 5 and add the little friend.")},
    {"subtract-ten", QT_TRANSLATE_NOOP("Lesson", "Taking with 10"),
     QT_TRANSLATE_NOOP("Lesson", "When a rod has too little, take 10 and add the big friend.")},
    {"subtract-both", QT_TRANSLATE_NOOP("Lesson", "Taking with both"),
     QT_TRANSLATE_NOOP("Lesson", "Putting a big friend back may need a little friend.")},
    {"subtract-digits", QT_TRANSLATE_NOOP("Lesson", "Bigger take-aways"),
     QT_TRANSLATE_NOOP("Lesson", "Take away from left to right, one rod at a time.")},
    {"subtract-ripple", QT_TRANSLATE_NOOP("Lesson", "Past the zeros"),
     QT_TRANSLATE_NOOP("Lesson", "Borrowing passes over every empty rod, and fills it.")},
});

QString lookUp(std::string_view id, const char* Words::* part) {
    for (const Words& words : allWords) {
        if (words.id == id)
            return QCoreApplication::translate("Lesson", words.*part);
    }
    return {};
}

} // namespace

QString gameName() {
    return QCoreApplication::translate("Soroban", "Soroban");
}

QString gameTagline() {
    return QCoreApplication::translate("Soroban", "Slide the beads. Work any sum!");
}

QString lessonTitle(std::string_view id) {
    return lookUp(id, &Words::title);
}

QString lessonIdea(std::string_view id) {
    return lookUp(id, &Words::idea);
}

} // namespace numberyard::soroban
