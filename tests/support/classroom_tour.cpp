#include "devices/tablet.h"
#include "learning/fact_sets.h"
#include "support/files.h"
#include "support/race_player.h"
#include "support/teacher_player.h"
#include "support/tour.h"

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
void plantAnswers(Rig& rig) {
    Classroom& classroom = rig.application().shell().classroom();
    Random random(4);
    for (const Pupil& pupil : classroom.school().pupilsOf(classroom.current().id)) {
        const SharedRecords records = rig.recordsOf(pupil.id);
        const int extra = pupil.given == "Amara" ? 70 : 0;
        const double ability = 0.8 + (0.01 * random.between(0, 19));
        const Millis slowness = random.between(1200, 3600);
        for (const Skill skill : {Skill::BondsOfFive, Skill::Doubles, Skill::Halves, Skill::BondsOfTen}) {
            const QString round = records->beginRound("race", {});
            const std::vector<Fact> facts = factsOf(skill);
            for (int count = skill == Skill::BondsOfTen ? 24 : extra; count > 0; --count) {
                const Fact& fact = facts[random.between(0, static_cast<int>(facts.size()) - 1)];
                const bool hard = skill == Skill::BondsOfTen && (fact.first == 3 || fact.first == 6);
                const bool right = random.chance(hard ? 0.45 : ability);
                records->record(round, {skill, fact.id(), std::to_string(fact.answer() - (right ? 0 : 1)),
                                        right, false, slowness + random.between(0, 2200)});
            }
        }
    }
    const SharedRecords guests = rig.recordsOf(guestPupil);
    for (int round = 0; round < 7; ++round)
        guests->record(guests->beginRound("race", {}), {Skill::BondsOfTen, "7+?=10", "3", true, false, 900});
}

// By its place, since a card is named in the language on show.
void pressCard(Rig& rig, const QString& kind, qsizetype place) {
    QStringList names;
    for (const QQuickItem* item : visibleItems(rig.window()->contentItem())) {
        if (item->objectName().startsWith(kind + '-'))
            names << item->objectName();
    }
    rig.press(names.value(place < 0 ? names.size() + place : place));
}

void visitSheet(Rig& rig, const Visit& visit, const QString& name) {
    visit(name);
    rig.press("closeSheet");
}

void tourPupils(Rig& rig, TeacherPlayer& teacher, const Visit& visit) {
    visit("teacher-empty");
    rig.press("import");
    visitSheet(rig, visit, "teacher-import-source");
    teacher.paste(schoolList);
    rig.press("classColumn");
    rig.press("choice-4A");
    visit("teacher-import-classes");
    rig.press("cancelImport");
    teacher.paste(classList);
    visit("teacher-import");
    rig.press("givenColumn");
    visitSheet(rig, visit, "teacher-import-column");
    rig.press("acceptImport");
    visit("teacher-name");
    teacher.type(className);
    visitSheet(rig, visit, "teacher-imported");
    plantAnswers(rig);
    rig.advance(500);
    visit("teacher-class");
    rig.press("chooseClass");
    visitSheet(rig, visit, "teacher-classes");
    pressCard(rig, "pupil", -1);
    visit("teacher-guest-rounds");
    pressCard(rig, "choice", 0);
    visitSheet(rig, visit, "teacher-reassign");
    rig.press("pupil-Amara");
    for (int part = 0; const char* name : {"progress", "skills", "supports", "rounds"}) {
        rig.press(QStringLiteral("part-%1").arg(part++));
        visit(QString("teacher-pupil-") + name);
    }
    rig.press("choosePicture");
    visitSheet(rig, visit, "teacher-picture");
    rig.press("erasePupil");
    visitSheet(rig, visit, "teacher-erase");
}

void tourPages(Rig& rig, const Visit& visit) {
    rig.press("tab-lesson");
    visit("teacher-lesson");
    pressCard(rig, "setting", 0);
    visitSheet(rig, visit, "teacher-lesson-choices");
    rig.press("tab-eye");
    visit("teacher-games");
    rig.press("classPace");
    visitSheet(rig, visit, "teacher-pace");
    rig.press("tab-report");
    visit("teacher-grid");
    rig.press("topic");
    visitSheet(rig, visit, "teacher-topics");
    rig.press("advise");
    visit("teacher-reteach");
    rig.press("tab-worksheet");
    visit("teacher-worksheets");
}

void tourMerging(Rig& rig, TeacherPlayer& teacher, const Visit& visit) {
    rig.press("tab-merge");
    visit("teacher-move-data");
    const HomeFolder home;
    QDir().mkpath(home.file("Documents/Planning"));
    for (const char* name : {"Documents/2 Oak.xlsx", "Documents/Numberyard tablet-1.numberyard"})
        writeFile(home.file(name), {});
    rig.press("mergeFile");
    visitSheet(rig, visit, "teacher-files");

    Tablet tablet;
    tablet.school.enrol("5 Oak", {{"", "Zain", "Ali"}, {"", "Yara", "Zola"}, {"", "Ben", "Baker"}});
    tablet.school.enrol(className, {{"", "Cleo", "Chen"}});
    tablet.backUp(home.file("tablet.numberyard"));
    rig.press("mergeFile");
    teacher.pick("tablet.numberyard");
    rig.advance(500);
    rig.press("closeSheet");
    visit("teacher-matches");
    rig.press("match-Zain Ali");
    visitSheet(rig, visit, "teacher-match");
    rig.press("joinAll");
    rig.press("accept");
    rig.press("separate");
    visitSheet(rig, visit, "teacher-separate");
    rig.school().eraseClass(rig.school().classNamed("5 Oak").id);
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

void tourClassroom(Rig& rig, const Visit& visit) {
    rig.press("signIn");
    visit("picker-empty");
    rig.press("asGuest");
    rig.press("lessonCode");
    rig.hit("key-7");
    rig.press("accept");
    visit("lesson-code");
    rig.press("closeSheet");

    TeacherPlayer teacher(rig);
    teacher.unlock();
    tourPupils(rig, teacher, visit);
    tourPages(rig, visit);
    tourMerging(rig, teacher, visit);
    rig.press("lockTeacher");

    rig.press("signIn");
    visit("picker");
    rig.press("pupil-Amara");
    visit("home-signed-in");
    rig.press("railway");
    rig.press("outfit-2");
    rig.advance(1000);
    visit("railway");
    rig.press("closeRailway");
}

void tourBoard(Rig& rig, const Visit& visit) {
    RacePlayer player(rig);
    player.openSetUp();
    player.start("endurance", "tables");
    rig.hit("digit-1");
    rig.advance(200);
    visit("race-keypad");
    rig.hit("digit-1");
    rig.hit("enter");
    rig.advance(2600);
    visit("race-array");
    rig.press("help");
    rig.advance(2000);
    visit("race-keypad-intro");
    rig.press("closeHelp");
    rig.press("resume");
    rig.press("handOver");
    rig.press("asGuest");

    player.openSetUp();
    rig.press("set-ten");
    rig.press("players");
    visit("race-players");
    rig.press("closePlayers");
    player.choosePlayers("teams");
    player.seat({"Amara", "Ben", "Cleo", "Diego"});
    rig.press("lanePupil-3");
    visit("race-lane-pupil");
    rig.press("closePupils");
    rig.press("laneFacts-3");
    rig.press("mix-tables");
    rig.press("mix-ten");
    visit("race-lane-facts");
    rig.press("closeFacts");
    visit("race-line-up");
    rig.press("start");
    player.awaitQuestion();
    playTogether(player, 10);
    rig.advance(400);
    visit("race-teams");
    playTogether(player, 200);
    player.awaitResults();
    visit("race-teams-results");
    rig.press("resultsMenu");

    player.choosePlayers("class-train");
    rig.press("start");
    player.awaitQuestion();
    playTogether(player, 7);
    rig.advance(400);
    visit("race-class-train");
    rig.press("pause");
    rig.giveUp();

    player.choosePlayers("whole-class");
    rig.press("set-hundred");
    visit("race-whole-class-set-up");
    rig.press("start");
    visit("race-whole-class");
    rig.press("reveal");
    visit("race-whole-class-reveal");
    rig.press("help");
    rig.advance(3500);
    visit("race-whole-class-intro");
    rig.press("closeHelp");
    rig.press("resume");
    rig.press("finish");
    rig.press("home");
}

} // namespace numberyard::test
