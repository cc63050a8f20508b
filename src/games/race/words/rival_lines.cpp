#include "games/race/words/rival_lines.h"

#include <QCoreApplication>

#include <numeric>

namespace numberyard::race {
namespace {

struct Script {
    const char* expression;
    const char* text;
};

// The rivals boast about themselves and never mock the child. Lines are in the order of Situation.

// A cocky sprinter.
constexpr auto swiftLines = std::to_array<Script>({
    // Ahead
    {"smug", QT_TRANSLATE_NOOP("Swift AI", "Even my shadow can't keep up!")},
    {"laughing", QT_TRANSLATE_NOOP("Swift AI", "Zoom! That was me.")},
    {"smug", QT_TRANSLATE_NOOP("Swift AI", "I polished my feet this morning.")},
    {"happy", QT_TRANSLATE_NOOP("Swift AI", "What a lovely view from the front!")},
    {"laughing", QT_TRANSLATE_NOOP("Swift AI", "And this is only my warm-up!")},
    // Behind
    {"smug", QT_TRANSLATE_NOOP("Swift AI", "I'm saving my turbo for later.")},
    {"worried", QT_TRANSLATE_NOOP("Swift AI", "Who put glue on my shoes?")},
    {"determined", QT_TRANSLATE_NOOP("Swift AI", "Champions love a comeback!")},
    {"surprised", QT_TRANSLATE_NOOP("Swift AI", "So that's what your back looks like!")},
    {"thinking", QT_TRANSLATE_NOOP("Swift AI", "It must be the wind. Yes, the wind.")},
    // Pupil struggling
    {"kind", QT_TRANSLATE_NOOP("Swift AI", "Even I wobbled at first. Keep going!")},
    {"kind", QT_TRANSLATE_NOOP("Swift AI", "Champion's tip: breathe, then tap.")},
    {"happy", QT_TRANSLATE_NOOP("Swift AI", "Use your fingers. I wish I had some!")},
    {"kind", QT_TRANSLATE_NOOP("Swift AI", "Every try makes you stronger.")},
    {"kind", QT_TRANSLATE_NOOP("Swift AI", "Right first, fast later. You can do it!")},
    // Pupil excelling
    {"surprised", QT_TRANSLATE_NOOP("Swift AI", "Whoa! Did you borrow my batteries?")},
    {"determined", QT_TRANSLATE_NOOP("Swift AI", "At last, a real rival!")},
    {"happy", QT_TRANSLATE_NOOP("Swift AI", "You're as dazzling as my paintwork!")},
    {"surprised", QT_TRANSLATE_NOOP("Swift AI", "Is there a rocket in that vest?")},
    {"laughing", QT_TRANSLATE_NOOP("Swift AI", "Sign my fin after the race!")},
    // Overtaken
    {"surprised", QT_TRANSLATE_NOOP("Swift AI", "Hey! What was that blur?")},
    {"smug", QT_TRANSLATE_NOOP("Swift AI", "I was only waving to my fans.")},
    {"dizzy", QT_TRANSLATE_NOOP("Swift AI", "Whoosh! My fin is spinning!")},
    {"determined", QT_TRANSLATE_NOOP("Swift AI", "Nice move! Now watch mine.")},
    {"surprised", QT_TRANSLATE_NOOP("Swift AI", "But I only blinked!")},
    // Overtakes
    {"laughing", QT_TRANSLATE_NOOP("Swift AI", "Beep beep! Coming through!")},
    {"smug", QT_TRANSLATE_NOOP("Swift AI", "Turbo toes: on!")},
    {"happy", QT_TRANSLATE_NOOP("Swift AI", "Wheee! I love this bit!")},
    {"smug", QT_TRANSLATE_NOOP("Swift AI", "Quick, take my picture!")},
    {"determined", QT_TRANSLATE_NOOP("Swift AI", "Here comes the lightning!")},
    // Lapped
    {"dizzy", QT_TRANSLATE_NOOP("Swift AI", "You again? Are there two of you?")},
    {"surprised", QT_TRANSLATE_NOOP("Swift AI", "A whole lap? On ME?")},
    {"smug", QT_TRANSLATE_NOOP("Swift AI", "I'm taking the scenic route.")},
    {"worried", QT_TRANSLATE_NOOP("Swift AI", "Please don't tell my fan club.")},
    {"kind", QT_TRANSLATE_NOOP("Swift AI", "All right. You're the fast one today.")},
    {"dizzy", QT_TRANSLATE_NOOP("Swift AI", "Round and round and round you go!")},
    // Desperate
    {"worried", QT_TRANSLATE_NOOP("Swift AI", "Turbo? Turbo! Wake up, turbo!")},
    {"dizzy", QT_TRANSLATE_NOOP("Swift AI", "I think I'm melting a bit.")},
    {"worried", QT_TRANSLATE_NOOP("Swift AI", "Wait for meee!")},
    {"determined", QT_TRANSLATE_NOOP("Swift AI", "Emergency sparkle power!")},
    {"thinking", QT_TRANSLATE_NOOP("Swift AI", "Does anyone know a short cut?")},
    {"worried", QT_TRANSLATE_NOOP("Swift AI", "Send me a postcard from the front!")},
});

// A fussy analyst.
constexpr auto botLines = std::to_array<Script>({
    // Ahead
    {"smug", QT_TRANSLATE_NOOP("Math Bot", "Exactly as I calculated.")},
    {"happy", QT_TRANSLATE_NOOP("Math Bot", "My steps are all the same length.")},
    {"thinking", QT_TRANSLATE_NOOP("Math Bot", "I shall put this in my notebook.")},
    {"smug", QT_TRANSLATE_NOOP("Math Bot", "A tidy robot is a speedy robot.")},
    {"laughing", QT_TRANSLATE_NOOP("Math Bot", "My graph goes up! How thrilling!")},
    // Behind
    {"thinking", QT_TRANSLATE_NOOP("Math Bot", "Hmm. This was not in my plan.")},
    {"worried", QT_TRANSLATE_NOOP("Math Bot", "My bow tie is slowing me down.")},
    {"thinking", QT_TRANSLATE_NOOP("Math Bot", "I stopped to count the daisies.")},
    {"determined", QT_TRANSLATE_NOOP("Math Bot", "Recalculating. Please hold.")},
    {"worried", QT_TRANSLATE_NOOP("Math Bot", "Did I forget to carry the one?")},
    // Pupil struggling
    {"kind", QT_TRANSLATE_NOOP("Math Bot", "Tip: read it again, slowly.")},
    {"kind", QT_TRANSLATE_NOOP("Math Bot", "Tip: make a picture of it in your head.")},
    {"happy", QT_TRANSLATE_NOOP("Math Bot", "Mistakes are how brains grow. I checked.")},
    {"kind", QT_TRANSLATE_NOOP("Math Bot", "Tip: begin with a part that you know.")},
    {"kind", QT_TRANSLATE_NOOP("Math Bot", "Take your time. Careful is clever.")},
    // Pupil excelling
    {"surprised", QT_TRANSLATE_NOOP("Math Bot", "I checked twice. You are brilliant.")},
    {"happy", QT_TRANSLATE_NOOP("Math Bot", "Such neat answers! I could cry oil.")},
    {"thinking", QT_TRANSLATE_NOOP("Math Bot", "Are you secretly a calculator?")},
    {"surprised", QT_TRANSLATE_NOOP("Math Bot", "You are off the top of my chart!")},
    {"laughing", QT_TRANSLATE_NOOP("Math Bot", "Correct, correct and correct again!")},
    // Overtaken
    {"surprised", QT_TRANSLATE_NOOP("Math Bot", "Goodness! My spectacles!")},
    {"thinking", QT_TRANSLATE_NOOP("Math Bot", "Fascinating. I must study that.")},
    {"dizzy", QT_TRANSLATE_NOOP("Math Bot", "You have ruffled my antenna!")},
    {"kind", QT_TRANSLATE_NOOP("Math Bot", "After you. Very well worked out.")},
    {"worried", QT_TRANSLATE_NOOP("Math Bot", "Oh dear. Now I must redo my sums.")},
    // Overtakes
    {"happy", QT_TRANSLATE_NOOP("Math Bot", "Excuse me. Pardon me. Thank you.")},
    {"smug", QT_TRANSLATE_NOOP("Math Bot", "Passing, right on schedule.")},
    {"determined", QT_TRANSLATE_NOOP("Math Bot", "Left foot, right foot, repeat.")},
    {"laughing", QT_TRANSLATE_NOOP("Math Bot", "Oh my! I am being speedy!")},
    {"smug", QT_TRANSLATE_NOOP("Math Bot", "Freshly oiled knees. Do admire them.")},
    // Lapped
    {"surprised", QT_TRANSLATE_NOOP("Math Bot", "Fifty ahead! I counted them all.")},
    {"thinking", QT_TRANSLATE_NOOP("Math Bot", "You are behind me, yet in front. Curious.")},
    {"dizzy", QT_TRANSLATE_NOOP("Math Bot", "Error! Too much brilliance!")},
    {"kind", QT_TRANSLATE_NOOP("Math Bot", "One whole lap. I take off my bow tie.")},
    {"worried", QT_TRANSLATE_NOOP("Math Bot", "I shall need a bigger notebook.")},
    {"happy", QT_TRANSLATE_NOOP("Math Bot", "Hello again! Lovely weather for sums.")},
    // Desperate
    {"worried", QT_TRANSLATE_NOOP("Math Bot", "My ruler is too short for this gap!")},
    {"dizzy", QT_TRANSLATE_NOOP("Math Bot", "Does not compute! Does not compute!")},
    {"determined", QT_TRANSLATE_NOOP("Math Bot", "Time for plan B. Or C. Or D.")},
    {"worried", QT_TRANSLATE_NOOP("Math Bot", "I believe a screw has come loose.")},
    {"thinking", QT_TRANSLATE_NOOP("Math Bot", "I shall catch up by next Tuesday.")},
    {"dizzy", QT_TRANSLATE_NOOP("Math Bot", "My numbers have gone all wobbly!")},
});

static_assert(std::ssize(swiftLines) == std::accumulate(lineCounts.begin(), lineCounts.end(), 0));
static_assert(botLines.size() == swiftLines.size());

} // namespace

Utterance utteranceOf(const Line& line) {
    const int index = std::accumulate(lineCounts.begin(),
                                      lineCounts.begin() + static_cast<int>(line.situation), line.number);
    const Script& script = (line.rival == 0 ? swiftLines : botLines).at(static_cast<std::size_t>(index));
    return {QCoreApplication::translate(line.rival == 0 ? "Swift AI" : "Math Bot", script.text),
            QString::fromLatin1(script.expression)};
}

QString rivalName(int rival) {
    return rival == 0 ? QCoreApplication::translate("Race", "Swift AI")
                      : QCoreApplication::translate("Race", "Math Bot");
}

} // namespace numberyard::race
