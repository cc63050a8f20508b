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

constexpr std::array groupNames{"Robins", "Wrens"};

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

void visitSheet(AppFixture& app, const Visit& visit, const QString& name) {
    visit(name);
    app.press("closeSheet");
}

void tourImport(AppFixture& app, TeacherPlayer& teacher, const Visit& visit) {
    visit("teacher-empty");
    app.press("import");
    visitSheet(app, visit, "teacher-import-source");
    teacher.paste(schoolList);
    teacher.work({"classColumn", "choices|4A"});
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
    teacher.paste(QString(classList).section('\n', 0, 26) + "\nAsh\tAda\n");
    app.press("importLeaving");
    visit("teacher-import-leaving");
    choices(app).tapRow(1);
    visit("teacher-import-leavers");
    app.press("acceptImport");
    visitSheet(app, visit, "teacher-import-confirm");
    app.press("cancelImport");
}

void tourPupils(AppFixture& app, TeacherPlayer& teacher, const Visit& visit) {
    TablePlayer table(app);
    School& school = app.school();
    const QString classId = school.classNamed(className).id;
    const QList<Pupil> pupils = school.pupilsOf(classId);
    plantAnswers(app);
    school.setSupport(pupils[2].id, "noClocks", true);
    school.setSupport(pupils[4].id, "calm", true);
    school.setSupport(pupils[4].id, "readAloud", true);
    app.advance(500);
    visit("teacher-class");
    school.addGroup(classId, groupNames[0], {pupils[0].id, pupils[2].id, pupils[3].id});
    school.addGroup(classId, groupNames[1], {pupils[1].id, pupils[3].id});
    app.press("classMenu");
    visit("teacher-class-menu");
    teacher.work({"choices|choice-passwords"});
    visit("teacher-groups");
    table.tapTitle(groupNames[0]);
    visitSheet(app, visit, "teacher-group");
    app.press("chooseClass");
    visitSheet(app, visit, "teacher-classes");
    table.tapRow(-1);
    visit("teacher-guest-rounds");
    app.press("pageBack");
    table.tapRow(0);
    teacher.work({"part-3", "choosePicture"});
    visitSheet(app, visit, "teacher-picture");
    teacher.work({"tab-pupils", "classMenu", "choices|choice-passwords"});
}

void tourNewYear(AppFixture& app, TeacherPlayer& teacher, const Visit& visit) {
    School& school = app.school();
    school.enrol("3 Oak", {{"", "Ada", "Ash"}});
    school.enrol("4A", {{"", "Bo", "Birch"}});
    app.press("schoolMenu");
    visit("teacher-school");
    teacher.work({"choices|choice-year"});
    visit("teacher-new-year");
    teacher.work({"table|3 Oak|fate"});
    visit("teacher-new-year-fate");
    choices(app).tapRow(1);
    visit("teacher-new-year-clash");
    app.press("pageBack");
    school.leave(school.pupilsOf(school.classNamed("4A").id).first().id);
    teacher.work({"chooseClass", "choices|choice-"});
    visit("teacher-leavers");
    teacher.work({"chooseClass", QString("choices|") + className});
    for (const QString& id : {school.classNamed("3 Oak").id, school.classNamed("4A").id, QString()})
        school.eraseClass(id);
}

void tourPages(AppFixture& app, TeacherPlayer& teacher, const Visit& visit) {
    app.press("tab-games");
    visit("teacher-games");
    app.press("classPace");
    visitSheet(app, visit, "teacher-pace");
    teacher.work({"tab-print", "table|level"});
    visit("teacher-worksheet-topics");
    choices(app).tapRow(1);
    visit("teacher-worksheets");
    app.press("print-certificates");
    visit("teacher-certificates");
}

void tourMerging(AppFixture& app, TeacherPlayer& teacher, const Visit& visit) {
    app.press("tab-data");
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
    teacher.work({"table|Zain Ali"});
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
    return QString(classList) + schoolList + className + groupNames[0] + groupNames[1];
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
    tourImport(app, teacher, visit);
    tourPupils(app, teacher, visit);
    tourNewYear(app, teacher, visit);
    tourPages(app, teacher, visit);
    tourMerging(app, teacher, visit);
    app.press("lockTeacher");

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
