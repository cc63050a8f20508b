#include "app/games.h"
#include "gamekit/lessons.h"
#include "support/suite.h"

using namespace numberyard;
using namespace numberyard::test;

class LessonCodeTest : public Suite {
    Q_OBJECT

    using Reading = std::variant<Lesson, CodeFault>;

    [[nodiscard]] Reading read(const QString& code) const { return lessonOf(code, m_games); }

    [[nodiscard]] Lesson anyLesson(Random& random) const {
        const GameDescriptor& game = m_games[random.between(0, static_cast<int>(m_games.size()) - 1)];
        Lesson lesson{game.id};
        for (const LessonSetting& setting : game.lessonSettings()) {
            if (setting.made && setting.isInCode(lesson.choices))
                lesson.choices[setting.key] << madeValue(std::to_string(random.next()), "x=1");
            if (setting.made)
                continue;
            const int sure = random.between(0, static_cast<int>(setting.choices.size()) - 1);
            for (int index = 0; setting.isInCode(lesson.choices) && index < setting.choices.size(); ++index) {
                if (index == sure || (setting.several && random.chance(0.2)))
                    lesson.choices[setting.key] << setting.choices[index].value;
            }
        }
        return lesson;
    }

    std::vector<GameDescriptor> m_games = allGames();

private slots:
    void everyLessonComesBackFromAShortCode() {
        Random random(1);
        for (int count = 0; count < 500; ++count) {
            const Lesson lesson = anyLesson(random);
            const QString code = codeOf(lesson, m_games);
            // One that begins with 8 is of version 2.
            QVERIFY2(QString(code).remove('-').size() <= 11 || code.startsWith('8'), qPrintable(code));
            QVERIFY2(read(code) == Reading(lesson), qPrintable(code));
            QVERIFY(read(' ' + code.toLower().replace('0', 'o').replace('1', 'l').replace('-', " – ")) ==
                    Reading(lesson));
            // As it is copied from a right-to-left page.
            QVERIFY(read(QChar(0x2066) + code + QChar(0x2069)) == Reading(lesson));
        }
    }

    void oneWrongCharacterIsAlwaysCaught() {
        Random random(2);
        for (int count = 0; count < 30; ++count) {
            const QString code = codeOf(anyLesson(random), m_games).remove('-');
            for (qsizetype place = 0; place < code.size(); ++place) {
                const QString others = QString("0123456789ABCDEFGHJKMNPQRSTVWXYZ").remove(code[place]);
                for (const QChar wrong : others)
                    QVERIFY(read(QString(code).replace(place, 1, wrong)) == Reading(CodeFault::Mistyped));
            }
        }
        QVERIFY(read(" - ") == Reading(CodeFault::Empty));
        QVERIFY(read("AU7") == Reading(CodeFault::ForeignCharacter));
    }

    void aLaterVersionsGameIsNamedAsThat() {
        std::vector<GameDescriptor> later = m_games;
        later.push_back(GameDescriptor{}.completedBy({"sixth", "Sixth", 29}));
        QVERIFY(read(codeOf({"sixth"}, later)) == Reading(CodeFault::FromALaterVersion));
    }

    void aLongListLosesNoChoiceAndItsOrderDoesNotMatter() {
        LessonSetting sets{.key = "sets", .name = {}, .choices = {}, .several = true, .shortList = {0, 3, 6}};
        LessonSetting level{"level", {}, {}};
        for (int place = 0; place < 120; ++place) {
            sets.choices << Choice{QString::number(place), {}, 3 * place};
            level.choices << Choice{QString::number(place), {}};
        }
        const std::array forms{LessonForm{"race", 0, [&] { return QList{sets, level}; }}};
        const Lesson lesson{"race", {{"sets", {"1", "15", "119"}}, {"level", {"40"}}}};
        QCOMPARE(codeOf(lesson, forms[0]), "8QMM-FR3A-K7D9");
        Random random(3);
        for (int count = 0; count < 200; ++count) {
            const int most = count % 2 == 0 ? 1 : 118;
            const int first = random.between(0, most);
            const Lesson each{"race",
                              {{"sets", {QString::number(first), QString::number(first + 1)}},
                               {"level", {QString::number(random.between(0, most))}}}};
            QVERIFY(lessonOf(codeOf(each, forms[0]), forms) == Reading(each));
        }
        const QString code = codeOf(lesson, forms[0]);
        sets.choices.prepend({"new", {}, 500});
        QVERIFY(lessonOf(code, forms) == Reading(lesson));
        sets.choices.removeLast();
        QVERIFY(lessonOf(code, forms) == Reading(CodeFault::FromALaterVersion));
    }

    // Teachers write codes down, so these must never change.
    void codesKeepTheirMeaning() {
        const QMap<QString, Lesson> lessons{
            {"AQ8H-ZBR7-S4R",
             {"race",
              {{"sets", {"divisions"}}, {"tables", {"12"}}, {"style", {"sprint"}}, {"pace", {"expert"}}}}},
            {"BRCM-0V", {"soroban", {{"mode", {"practice"}}, {"drill", {"mixed"}}, {"digits", {"4"}}}}},
            {"CQRWC", {"photon", {{"mode", {"campaign"}}, {"level", {"20"}}}}},
            {"DT5K-X7", {"algebra", {{"deck", {"own"}}, {"mode", {"write"}}, {"speed", {"slowest"}}}}},
            {"ES5J-6Y", {"squad", {{"rules", {"classic"}}, {"rival", {"hard"}}, {"coach", {"true"}}}}}};
        for (const auto& [code, lesson] : lessons.asKeyValueRange())
            QVERIFY2(read(code) == Reading(lesson) && codeOf(lesson, m_games) == code, qPrintable(code));
    }
};

NUMBERYARD_SUITE(LessonCodeTest)
#include "lesson_code_test.moc"
