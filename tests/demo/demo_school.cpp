#include "demo/demo_school.h"

#include "base/tokens.h"
#include "devices/tablet.h"
#include "games/race/model/descriptor.h"
#include "games/race/rules/fact_choice.h"
#include "games/race/rules/tables_check.h"
#include "records/database.h"
#include "records/versioned.h"
#include "school/lesson_code.h"
#include "school/policy/pin.h"

#include <QDateTime>
#include <QThread>

#include <deque>
#include <future>
#include <mutex>

using namespace Qt::StringLiterals;

namespace numberyard::demo {
namespace {

QDate firstDayOfAll() {
    return {1970, 1, 1};
}

// In minutes. At noon, since the clocks may have changed in the night.
int utcOffsetOn(int day) {
    static std::map<int, int> offsets;
    static std::mutex guard;
    const std::scoped_lock lock(guard);
    const auto [found, isNew] = offsets.try_emplace(day);
    if (isNew)
        found->second = QDateTime(firstDayOfAll().addDays(day), QTime(12, 0)).offsetFromUtc() / 60;
    return found->second;
}

Time timeAt(int day, int second) {
    return (day * oneDay) + ((second - (60 * utcOffsetOn(day))) * oneSecond);
}

QJsonObject settingsOf(const Round& round, const Child& child, const Class& invented) {
    QJsonObject json;
    if (round.isCheck) {
        json = {{u"style"_s, u"check"_s}, {rounds::outOf, race::TablesCheck::questions}};
        if (std::ranges::count(child.supports, "noClocks") > 0)
            json[rounds::untimed] = true;
    } else if (round.game == "race") {
        race::Settings settings;
        race::chooseTopics(settings, {round.trip.topic});
        if (!round.tables.empty())
            settings.tables = round.tables;
        json = snapshot::save(settings);
        json["practice"_L1] = false;
        if (round.trip.kind != Trip::Kind::Free)
            json["trip"_L1] = snapshot::textOf(round.trip.kind);
    }
    for (const auto& [key, value] : round.settings)
        json[QString::fromStdString(key)] = QString::fromStdString(value);
    if (round.task) {
        const std::string& id = invented.tasks.at(*round.task).id;
        json[rounds::assignment] = id.empty() ? QString::number(*round.task) : QString::fromStdString(id);
    }
    return json;
}

// As the class's own tablets would have sent it.
Batch batchOf(const Class& invented, qint64 run) {
    Batch batch;
    for (const Child& child : invented.children) {
        for (const Draft& draft : eventsOf(child, invented))
            batch.events << JournalEvent{{run, 0, draft.made}, 0,  draft.type,         types::version,
                                         draft.subject,        {}, bytesOf(draft.body)};
    }
    std::ranges::stable_sort(batch.events, {}, [](const JournalEvent& event) { return event.stamp.time; });
    for (qint64 sequence = 0; JournalEvent & event : batch.events)
        event.stamp.sequence = ++sequence;
    batch.runs << Run{run, u"invented"_s, tokenOf(invented.name.c_str()), 1, batch.events.size()};
    return batch;
}

QString lessonCodeOf(TopicId topic) {
    // The number is the manifest's, which released codes hold and so never changes.
    const GameDescriptor game = race::descriptor();
    return codeOf({u"race"_s, game.lessonFor(topic)}, LessonForm{u"race"_s, 0, game.lessonSettings});
}

QString classIdOf(const School& school, const Class& invented) {
    return school.classNamed(QString::fromStdString(invented.name)).id;
}

void enrolAtTheStart(School& school, Class& invented, int firstDay) {
    QList<Pupil> list;
    for (const Child& child : invented.children) {
        if (child.joined == firstDay)
            list << test::listed(QString::fromStdString(child.given), QString::fromStdString(child.family));
    }
    school.enrol(QString::fromStdString(invented.name), list);
    for (const Pupil& pupil : school.pupilsOf(classIdOf(school, invented))) {
        for (Child& child : invented.children) {
            if (child.given == pupil.given.toStdString() && child.family == pupil.family.toStdString())
                child.id = pupil.id.toStdString();
        }
    }
}

// Each on the day that they joined. `now` is what the records' clock reads.
void enrolAll(School& school, std::vector<Class>& classes, int firstDay, Time& now) {
    std::multimap<int, std::pair<Child*, QString>> joiners;
    for (Class& invented : classes) {
        enrolAtTheStart(school, invented, firstDay);
        for (Child& child : invented.children) {
            if (child.joined > firstDay)
                joiners.insert({child.joined, {&child, classIdOf(school, invented)}});
        }
    }
    for (const auto& [day, joiner] : joiners) {
        const auto& [child, classId] = joiner;
        now = std::min(timeAt(day, 8 * 3600), systemClock());
        child->id = school
                        .addPupil(classId, QString::fromStdString(child->given),
                                  QString::fromStdString(child->family))
                        .toStdString();
    }
    // Namesakes in different classes are different children, as their teachers would have said.
    school.decide(school.matches(), false);
}

void organise(School& school, Class& invented) {
    const QString classId = classIdOf(school, invented);
    std::vector<QStringList> members(invented.groups.size());
    for (const Child& child : invented.children) {
        if (child.group)
            members.at(*child.group) << QString::fromStdString(child.id);
        for (const std::string& support : child.supports)
            school.setSupport(QString::fromStdString(child.id), QString::fromStdString(support), true);
    }
    std::vector<QString> groups;
    groups.reserve(members.size());
    for (const std::string& name : invented.groups)
        groups.push_back(school.addGroup(classId, QString::fromStdString(name), members.at(groups.size())));
    for (Task& task : invented.tasks) {
        const Assignment assignment{.id = {},
                                    .lesson = lessonCodeOf(task.topic),
                                    .days = {task.days.begin(), task.days.end()},
                                    .target = Task::rightAnswers,
                                    .group = task.group ? groups.at(*task.group) : QString()};
        task.id = school.setAssignment(classId, assignment).toStdString();
    }
    if (invented.hasPasswords)
        school.setPasswords(classId, true);
}

void takeIn(test::Tablet& board, const Batch& batch, const Class& invented) {
    bool taken = false;
    board.records.take(batch, &board.records,
                       [&](const Transfer& done) { taken = done.fault == Transfer::Fault::None; });
    board.settle();
    if (!taken)
        throw std::runtime_error("the records cannot be written");
    // Reading makes the checkpoints that a school's own use would have left.
    QList<QStringList> ids;
    for (const Child& child : invented.children) {
        ids << QStringList{QString::fromStdString(child.id)};
        board.of(ids.last().first());
    }
    board.records.ledgers(ids, &board.records, [](const auto& /*ledgers*/) {});
    const auto save = [](Database& database) {
        database.saveCheckpoints();
        return true;
    };
    board.records.ask(&board.records, save, [](bool /*saved*/) {});
    board.settle();
}

// Other threads play the next few classes while this one writes.
void playAll(test::Tablet& board, std::vector<Class>& classes, const Plan& plan) {
    const auto played = [&](std::size_t place) {
        play(classes[place], plan);
        Batch batch = batchOf(classes[place], static_cast<qint64>(place) + 1);
        for (Child& child : classes[place].children)
            child.rounds = std::vector<Round>();
        return batch;
    };
    std::deque<std::future<Batch>> coming;
    for (std::size_t begun = 0; const Class& invented : classes) {
        while (begun < classes.size() && std::ssize(coming) <= QThread::idealThreadCount())
            coming.push_back(std::async(std::launch::async, played, begun++));
        takeIn(board, coming.front().get(), invented);
        coming.pop_front();
    }
}

} // namespace

Plan planUntilNow() {
    const QDateTime now = QDateTime::currentDateTime();
    return {static_cast<int>(firstDayOfAll().daysTo(now.date())), now.time().msecsSinceStartOfDay() / 1000};
}

QList<Draft> eventsOf(const Child& child, const Class& invented) {
    const QString subject =
        QString::fromStdString(child.id.empty() ? child.given + " " + child.family : child.id);
    QList<Draft> events;
    QStringList heads;
    for (const Round& round : child.rounds) {
        Time time = timeAt(round.day, round.second);
        const auto add = [&](Draft draft, Millis later) {
            draft.made = time += Time{later} * 1000;
            events << std::move(draft);
        };
        const QString id = tokenOf(subject.toUtf8() + QByteArray::number(time));
        add(roundOf(subject, id, QString::fromStdString(round.game), settingsOf(round, child, invented),
                    utcOffsetOn(round.day)),
            0);
        for (const Attempt& answer : round.answers)
            add(answerOf(subject, id, answer), answer.time + Round::pause);
        if (round.journey) {
            const Head head{tokenOf(id.toUtf8()), documentOf(round.journey.value_or(Journey{}))};
            add(progressOf(subject, u"journey"_s, head, std::exchange(heads, {head.id})), Round::pause);
        }
    }
    return events;
}

std::vector<Class> writeSchool(const QString& folder, const Plan& plan) {
    std::vector<Class> classes = classesOf(plan);
    const int firstDay = mondaysOf(plan).front();
    Time now = std::min(timeAt(firstDay, 8 * 3600), systemClock());
    test::Tablet board({folder, Machine::current(), [&now] { return now; }});
    board.of(schoolSubject)->put({Shelf::Progress, u"invented"_s}, {1, {}});
    board.records.device().put(pin::Record::key(),
                               pin::Record{finished(pin::hashing(teachersPin))}.document());
    enrolAll(board.school, classes, firstDay, now);
    board.settle();
    now = std::max(now, std::min(timeAt(plan.today, plan.second), systemClock()));
    for (Class& invented : classes)
        organise(board.school, invented);
    board.settle();
    playAll(board, classes, plan);
    return classes;
}

} // namespace numberyard::demo
