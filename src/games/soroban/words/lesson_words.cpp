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
    {"thumb", QT_TRANSLATE_NOOP("Lesson", "Thumb and finger"),
     QT_TRANSLATE_NOOP("Lesson", "Your thumb pushes earth beads up. Your first finger does all the rest.")},
    {"pinch", QT_TRANSLATE_NOOP("Lesson", "The pinch"),
     QT_TRANSLATE_NOOP("Lesson", "To add 6, 7, 8 or 9, pinch: thumb and finger come to the bar together.")},
    {"column-three", QT_TRANSLATE_NOOP("Lesson", "Three numbers"),
     QT_TRANSLATE_NOOP("Lesson",
                       "Add a column from the top, one number at a time. The beads keep the total.")},
    {"column-long", QT_TRANSLATE_NOOP("Lesson", "Long columns"),
     QT_TRANSLATE_NOOP("Lesson", "Never clear between numbers. Work each one from left to right.")},
    {"column-mixed", QT_TRANSLATE_NOOP("Lesson", "Adding and taking"),
     QT_TRANSLATE_NOOP("Lesson", "Take away a number that has a minus, and add all the others.")},
    {"column-negative", QT_TRANSLATE_NOOP("Lesson", "Below zero"),
     QT_TRANSLATE_NOOP("Lesson",
                       "If a number is too big to take, borrow a bead on the left. Settle up at the end.")},
    {"times-table", QT_TRANSLATE_NOOP("Lesson", "Tables on beads"),
     QT_TRANSLATE_NOOP("Lesson",
                       "Set the first number on the left. Add its product on the right, and then clear it.")},
    {"times-one", QT_TRANSLATE_NOOP("Lesson", "Two digits times one"),
     QT_TRANSLATE_NOOP("Lesson",
                       "Multiply one digit at a time, from the right. Clear each digit when it is done.")},
    {"times-zero", QT_TRANSLATE_NOOP("Lesson", "Small products"),
     QT_TRANSLATE_NOOP("Lesson",
                       "Every product has two rods, so a small one leaves the first empty. Pass over a 0.")},
    {"times-two", QT_TRANSLATE_NOOP("Lesson", "Longer multipliers"),
     QT_TRANSLATE_NOOP("Lesson",
                       "Multiply each digit by every digit of the second number, from left to right.")},
    {"times-decimal", QT_TRANSLATE_NOOP("Lesson", "Times with decimals"),
     QT_TRANSLATE_NOOP("Lesson",
                       "Multiply with no points. The answer has as many places as both numbers together.")},
    {"divide-table", QT_TRANSLATE_NOOP("Lesson", "Tables backwards"),
     QT_TRANSLATE_NOOP("Lesson",
                       "Ask how many times it fits. Set that on the left, and take away its product.")},
    {"divide-one", QT_TRANSLATE_NOOP("Lesson", "Longer quotients"),
     QT_TRANSLATE_NOOP(
         "Lesson", "Divide from the left. Each digit of the answer takes its product from what is left.")},
    {"divide-remainder", QT_TRANSLATE_NOOP("Lesson", "Left over"),
     QT_TRANSLATE_NOOP("Lesson",
                       "When too little is left to divide, it stays on the right as the remainder.")},
    {"divide-two", QT_TRANSLATE_NOOP("Lesson", "Longer divisors"),
     QT_TRANSLATE_NOOP("Lesson",
                       "Guess from the divisor's first digit. Then take a product for each of its digits.")},
    {"divide-revise", QT_TRANSLATE_NOOP("Lesson", "A guess too big"),
     QT_TRANSLATE_NOOP("Lesson",
                       "If a product cannot be taken, lower the guess by 1 and put back what that took.")},
    {"divide-decimal", QT_TRANSLATE_NOOP("Lesson", "Dividing decimals"),
     QT_TRANSLATE_NOOP("Lesson",
                       "Divide with no points. Count the first number's places, less the second's.")},
    {"divide-round", QT_TRANSLATE_NOOP("Lesson", "Rounding off"),
     QT_TRANSLATE_NOOP("Lesson", "Add zeros until the answer has four places, and then round it to three.")},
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

QString fadeName(Fade fade) {
    static constexpr std::array names{
        QT_TRANSLATE_NOOP("Anzan", "Arrows fade"), QT_TRANSLATE_NOOP("Anzan", "Beads fade"),
        QT_TRANSLATE_NOOP("Anzan", "The frame fades"), QT_TRANSLATE_NOOP("Anzan", "In your head"),
        QT_TRANSLATE_NOOP("Anzan", "By ear")};
    return QCoreApplication::translate("Anzan", names.at(static_cast<std::size_t>(fade) - 1));
}

QString lessonTitle(std::string_view id) {
    return lookUp(id, &Words::title);
}

QString lessonIdea(std::string_view id) {
    return lookUp(id, &Words::idea);
}

} // namespace numberyard::soroban
