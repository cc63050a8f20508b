#include "devices/tablet.h"
#include "games/race/window/race_player.h"
#include "learning/topics.h"
#include "support/facts.h"
#include "support/files.h"
#include "window/teacher_player.h"
#include "window/tour.h"

#include <QDir>

namespace numberyard::test {
namespace {

constexpr auto className = "2 Oak";
// Invented.
constexpr auto classList =
    "Surname\tFirst name\nAdeyemi\tAmara\nBaker\tBen\nChen\tCleo\nDuarte\tDiego\nEvans\tElla\n"
    "Farouk\tFatima\nGreen\tGeorge\nHaddad\tHana\nIto\tIsaac\nJensen\tJade\nKowalski\tKai\n"
    "Lind\tLeila\nMoreau\tMaximiliano\nNovak\tNoor\nO'Neil\tOscar\nPatel\tPriya\nQuist\tQuinn\n"
    "Rossi\tRosa\nSilva\tSam\nTaylor\tSam\nUmar\tTheo\nVega\tUma\nWong\tViktor\nXu\tWillow\n"
    "Young\tXavi\nZola\tYara\nAli\tZain\nBrandt\tZoë\n";

constexpr auto schoolList = "Ada;Ash;4A;F\nBo;Birch;4B;M\nMrs Jo;Hart;4B;F\nTotal: 2\n";

// A few weeks of answers, which would take too long to play. Most of the class stumbles on the same facts.
void plantAnswers(AppFixture& app) {
    Classroom& classroom = app.application().shell().classroom();
    Random random(4);
    for (const Pupil& pupil : classroom.school().pupilsOf(classroom.current().id)) {
        const SharedRecords records = app.recordsOf(pupil.id);
        const int extra = pupil.given == "Amara" ? 70 : 0;
        const double ability = 0.8 + (0.01 * random.between(0, 19));
        const Millis slowness = random.between(1200, 3600);
        for (const TopicId topic :
             {TopicId::BondsOfFive, TopicId::Doubles, TopicId::Halves, TopicId::BondsOfTen}) {
            const QString round = records->beginRound("race", {});
            const std::vector<Question> facts = factsOf(topic);
            for (int count = topic == TopicId::BondsOfTen ? 24 : extra; count > 0; --count) {
                const Question& fact = facts[random.between(0, static_cast<int>(facts.size()) - 1)];
                const bool hard =
                    topic == TopicId::BondsOfTen && (fact.numbers()[0] == 3 || fact.numbers()[0] == 6);
                const bool right = random.chance(hard ? 0.45 : ability);
                records->record(round, {topic, fact.id(), std::to_string(wholeAnswer(fact) - (right ? 0 : 1)),
                                        right, false, slowness + random.between(0, 2200)});
            }
        }
    }
    const SharedRecords guests = app.recordsOf(guestPupil);
    for (int round = 0; round < 7; ++round)
        guests->record(guests->beginRound("race", {}),
                       {TopicId::BondsOfTen, "7+?=10", "3", true, false, 900});
}

// By its place, since a card is named in the language on show.
void pressCard(AppFixture& app, const QString& kind, qsizetype place) {
    QStringList names;
    for (const QQuickItem* item : visibleItems(app.window()->contentItem())) {
        if (item->objectName().startsWith(kind + '-'))
            names << item->objectName();
    }
    app.press(names.value(place < 0 ? names.size() + place : place));
}

void visitSheet(AppFixture& app, const Visit& visit, const QString& name) {
    visit(name);
    app.press("closeSheet");
}

void tourPupils(AppFixture& app, TeacherPlayer& teacher, const Visit& visit) {
    visit("teacher-empty");
    app.press("import");
    visitSheet(app, visit, "teacher-import-source");
    teacher.paste(schoolList);
    app.press("classColumn");
    app.press("choice-4A");
    visit("teacher-import-classes");
    app.press("cancelImport");
    teacher.paste(classList);
    visit("teacher-import");
    app.press("givenColumn");
    visitSheet(app, visit, "teacher-import-column");
    app.press("acceptImport");
    visit("teacher-name");
    teacher.type(className);
    visitSheet(app, visit, "teacher-imported");
    plantAnswers(app);
    app.advance(500);
    visit("teacher-class");
    app.press("chooseClass");
    visitSheet(app, visit, "teacher-classes");
    pressCard(app, "pupil", -1);
    visit("teacher-guest-rounds");
    pressCard(app, "choice", 0);
    visitSheet(app, visit, "teacher-reassign");
    app.press("pupil-Amara");
    for (int part = 0; const char* name : {"progress", "skills", "supports", "rounds"}) {
        app.press(QStringLiteral("part-%1").arg(part++));
        visit(QString("teacher-pupil-") + name);
    }
    app.press("choosePicture");
    visitSheet(app, visit, "teacher-picture");
    app.press("erasePupil");
    visitSheet(app, visit, "teacher-erase");
}

void tourPages(AppFixture& app, const Visit& visit) {
    app.press("tab-lesson");
    visit("teacher-lesson");
    pressCard(app, "setting", 0);
    visitSheet(app, visit, "teacher-lesson-choices");
    app.press("tab-eye");
    visit("teacher-games");
    app.press("classPace");
    visitSheet(app, visit, "teacher-pace");
    app.press("tab-report");
    visit("teacher-grid");
    app.press("topic");
    visitSheet(app, visit, "teacher-topics");
    app.press("advise");
    visit("teacher-reteach");
    app.press("tab-worksheet");
    visit("teacher-worksheets");
}

void tourMerging(AppFixture& app, TeacherPlayer& teacher, const Visit& visit) {
    app.press("tab-merge");
    visit("teacher-move-data");
    const HomeFolder home;
    QDir().mkpath(home.file("Documents/Planning"));
    for (const char* name : {"Documents/2 Oak.xlsx", "Documents/Numberyard tablet-1.numberyard"})
        writeFile(home.file(name), {});
    app.press("mergeFile");
    visitSheet(app, visit, "teacher-files");

    Tablet tablet;
    tablet.school.enrol("5 Oak", {{"", "Zain", "Ali"}, {"", "Yara", "Zola"}, {"", "Ben", "Baker"}});
    tablet.school.enrol(className, {{"", "Cleo", "Chen"}});
    tablet.backUp(home.file("tablet.numberyard"));
    app.press("mergeFile");
    teacher.pick("tablet.numberyard");
    app.advance(500);
    app.press("closeSheet");
    visit("teacher-matches");
    app.press("match-Zain Ali");
    visitSheet(app, visit, "teacher-match");
    app.press("joinAll");
    app.press("accept");
    app.press("separate");
    visitSheet(app, visit, "teacher-separate");
    app.school().eraseClass(app.school().classNamed("5 Oak").id);
}

void playTogether(RacePlayer& player, int rounds) {
    for (int round = 0; round < rounds && player.playing(); ++round)
        player.answerTogether([round](int lane, const QString&) { return (round + (2 * lane)) % 9 != 4; },
                              900);
}

} // namespace

QString typedInTour() {
    return QString(classList) + schoolList + className;
}

void tourClassroom(AppFixture& app, const Visit& visit) {
    app.press("signIn");
    visit("picker-empty");
    app.press("asGuest");
    app.press("lessonCode");
    app.hit("key-7");
    app.press("accept");
    visit("lesson-code");
    app.press("closeSheet");

    TeacherPlayer teacher(app);
    teacher.unlock();
    tourPupils(app, teacher, visit);
    tourPages(app, visit);
    tourMerging(app, teacher, visit);
    app.press("lockTeacher");

    app.press("signIn");
    visit("picker");
    app.press("pupil-Amara");
    visit("home-signed-in");
    app.press("railway");
    visit("map-signed-in");
    app.press("shed");
    app.press("outfit-2");
    app.advance(1000);
    visit("shed");
    app.press("closeShed");
    app.press("closeMap");
}

void tourBoard(AppFixture& app, const Visit& visit) {
    RacePlayer player(app);
    player.openSetUp();
    player.start("endurance", "tables");
    app.hit("digit-1");
    app.advance(200);
    visit("race-keypad");
    app.hit("digit-1");
    app.hit("enter");
    app.advance(2600);
    visit("race-array");
    app.press("help");
    app.advance(2000);
    visit("race-keypad-intro");
    app.press("closeHelp");
    app.press("resume");
    app.press("handOver");
    app.press("asGuest");

    player.openSetUp();
    app.press("set-ten");
    app.press("players");
    visit("race-players");
    app.press("closePlayers");
    player.choosePlayers("teams");
    player.seat({"Amara", "Ben", "Cleo", "Diego"});
    app.press("lanePupil-3");
    visit("race-lane-pupil");
    app.press("closePupils");
    app.press("laneFacts-3");
    player.toggleSet("tables");
    player.toggleSet("ten");
    visit("race-lane-facts");
    app.press("closeFacts");
    visit("race-line-up");
    app.press("start");
    player.awaitQuestion();
    playTogether(player, 10);
    app.advance(400);
    visit("race-teams");
    playTogether(player, 200);
    player.awaitResults();
    visit("race-teams-results");
    app.press("resultsMenu");

    player.choosePlayers("class-train");
    app.press("start");
    player.awaitQuestion();
    playTogether(player, 7);
    app.advance(400);
    visit("race-class-train");
    app.press("pause");
    app.giveUp();

    player.choosePlayers("whole-class");
    app.press("set-hundred");
    visit("race-whole-class-set-up");
    app.press("start");
    visit("race-whole-class");
    app.press("reveal");
    visit("race-whole-class-reveal");
    app.press("help");
    app.advance(3500);
    visit("race-whole-class-intro");
    app.press("closeHelp");
    app.press("resume");
    app.press("finish");
    app.press("home");
}

} // namespace numberyard::test
