#include "load/district.h"

#include "records/play.h"
#include "school/school.h"
#include "sync/hub/admissions.h"

#include <QRandomGenerator>

namespace numberyard::test {
namespace {

struct Opened {
    Opened(const server::Storage& storage, const QString& name)
        : records(storage.folderOf(name), executors, storage.machineOf(name), systemClock,
                  Records::Start::WholeRegister, storage.remoteOf(name)) {
        executors.finish();
    }

    Executors executors{Executors::Threads::None};
    Records records;
    School school{records};
};

// A run for each twenty, as if each sitting were a launch of its own, and the pupils' sittings in turn.
void addHistory(Journal& journal, const QStringList& pupils, int answersEach) {
    constexpr int inASitting = 20;
    const qint64 held =
        journal.file()
            .value("SELECT count(*) FROM events WHERE subject = ? AND type = 'answer'", {pupils.first()})
            .toLongLong();
    Random random(static_cast<std::uint64_t>(held));
    for (qint64 done = held; done < answersEach; done += inASitting) {
        Batch batch;
        const Time time = systemClock() - oneYear + (done * 3600 * oneSecond);
        for (const QString& pupil : pupils) {
            const Run run{static_cast<qint64>(QRandomGenerator::global()->generate64() >> 1), "school",
                          "old-" + pupil, done + 1};
            batch.runs << run;
            for (int count = 0; count < inASitting; ++count)
                batch.events << JournalEvent{{run.id, run.begins + count, time + count},
                                             0,
                                             types::answer,
                                             types::version,
                                             pupil,
                                             {},
                                             bytesOf(answerOf(pupil, "round", inventedAttempt(random)).body)};
        }
        journal.take(batch);
    }
}

} // namespace

Attempt inventedAttempt(Random& random) {
    const int shown = random.between(1, 9);
    const bool right = random.chance(0.85);
    return {TopicId::BondsOfTen,
            std::to_string(shown) + "+?=10",
            std::to_string(10 - shown + (right ? 0 : 1)),
            right,
            false,
            random.between(700, 4000)};
}

void inventDistrict(const server::Storage& storage, int pupils, int answersEach) {
    for (int number = 0; number * pupilsInASchool < pupils; ++number) {
        const QString name = QString("invented-%1").arg(number);
        storage.add(name);
        Opened open(storage, name);
        QStringList ids;
        for (int first = 0; first < pupilsInASchool; first += pupilsInAClass) {
            const QString className = QString("Class %1").arg(first);
            QList<Pupil> list;
            while (list.size() < pupilsInAClass)
                list << Pupil{
                    .id = {}, .given = QString("Child%1").arg(first + list.size()), .family = "Invented"};
            if (open.school.classNamed(className).id.isEmpty())
                open.school.enrol(className, list);
            for (const Pupil& pupil : open.school.pupilsOf(open.school.classNamed(className).id))
                ids << pupil.id;
        }
        open.records.take([&](Journal& journal) { addHistory(journal, ids, answersEach); }, &open.records,
                          [](const Transfer& transfer) { insistOn(transfer.path, transfer.cause); });
        // Play that had come over months would have been checkpointed on the way.
        const auto checkpoint = [&ids](Database& database) {
            const bool read = database.project([&](Projections& projections) {
                for (const QString& id : std::as_const(ids))
                    projections.summary({{id}});
            });
            database.saveCheckpoints();
            return read;
        };
        open.records.ask(&open.records, checkpoint, [](bool /*unused*/) {});
        open.executors.finish();
    }
}

QList<Seat> seatsIn(const server::Storage& storage, const sync::Address& address) {
    QList<Seat> seats;
    for (const auto& [name, listing] : storage.schools()) {
        const Opened open(storage, name);
        sync::Keyring keyring(storage.remoteOf(name));
        for (const SchoolClass& each : open.school.classes()) {
            const sync::Invitation invitation = sync::invite(keyring, {sync::Role::Pupil, each.ids}, address,
                                                             systemClock(), systemClock() + oneDay);
            QStringList ids;
            for (const Pupil& pupil : open.school.pupilsOf(each.id))
                ids << pupil.id;
            for (const QString& id : std::as_const(ids))
                seats << Seat{name, invitation, id, each.id, ids};
        }
    }
    return seats;
}

} // namespace numberyard::test
