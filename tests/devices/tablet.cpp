#include "devices/tablet.h"

#include "records/database.h"
#include "records/feed.h"
#include "support/facts.h"

#include <QDirIterator>

#include <filesystem>

namespace numberyard::test {

QString quickFolderTemplate() {
    const QFileInfo memory("/dev/shm");
    return (memory.isWritable() ? memory.filePath() : QDir::tempPath()) + "/numberyard-XXXXXX";
}

Tablet::Tablet(const Setup& setup)
    : folder(setup.folder.isEmpty() ? temporary.filePath("data") : setup.folder), executors(setup.threads),
      records(folder, executors, setup.machine, setup.clock, Records::Start::WholeRegister, setup.remote) {
    records.catchUp();
    settle();
}

void Tablet::settle() {
    records.hurry();
    executors.finish();
}

QList<Pupil> Tablet::pupils() const {
    QList<Pupil> all;
    for (const SchoolClass& each : school.classes())
        all += school.pupilsOf(each.id);
    return all;
}

Pupil Tablet::pupil(const QString& name) const {
    for (const Pupil& found : pupils()) {
        if (found.given == name || found.fullName() == name)
            return found;
    }
    return {};
}

QString Tablet::roll() const {
    QStringList classes;
    for (const SchoolClass& each : school.classes()) {
        QStringList names;
        for (const Pupil& found : school.pupilsOf(each.id))
            names << found.fullName();
        classes << (each.name + ": " + names.join(", ")).trimmed();
    }
    return classes.join("; ");
}

QStringList Tablet::idsOf(const QString& subject) const {
    const QStringList ids = school.pupil(subject).ids;
    return ids.isEmpty() ? QStringList{subject} : ids;
}

SharedRecords Tablet::of(const QString& subject) {
    SharedRecords found = records.of(idsOf(subject));
    settle();
    return found;
}

History Tablet::history(const QString& subject) {
    std::optional<QList<History>> found;
    records.histories({idsOf(subject)}, &records, [&](const auto& histories) { found = histories; });
    settle();
    if (!found)
        throw std::runtime_error("the records cannot be read");
    return found->first();
}

Standing Tablet::standing(const QString& subject, int shown) {
    return of(subject)->mastery().standingOf(friendOfTen(shown));
}

QString Tablet::play(const QString& subject, int shown, int times, bool right) {
    const Question fact = friendOfTen(shown);
    const SharedRecords own = of(subject);
    QString round = own->beginRound("race", {});
    for (int count = 0; count < times; ++count)
        own->record(round, {fact.topic(), fact.id(), std::to_string(wholeAnswer(fact) + (right ? 0 : 1)),
                            right, false, 1500});
    settle();
    return round;
}

Transfer Tablet::tryBackUp(const QString& path) {
    Transfer transfer{Transfer::Fault::Unwritable};
    records.backUpTo(path, &records, [&](const Transfer& done) { transfer = done; });
    settle();
    return transfer;
}

QString Tablet::backUp(QString path) {
    if (path.isEmpty())
        path = temporary.filePath(QStringLiteral("%1.numberyard").arg(++m_backups));
    if (const Transfer transfer = tryBackUp(path); transfer.fault != Transfer::Fault::None)
        throw std::runtime_error("cannot back up: " + transfer.cause.toStdString());
    return path;
}

QString Tablet::carry() {
    const QString written = backUp();
    QString moved = written + ".moved";
    QFile::rename(written, moved);
    return moved;
}

Transfer Tablet::merge(const QStringList& paths) {
    Transfer transfer{Transfer::Fault::Unreadable};
    records.merge(paths, &records, [&](const Transfer& done) { transfer = done; });
    settle();
    return transfer;
}

int Tablet::takeFrom(Tablet& other, int batchSize, int mostBatches) {
    SequenceVector vector;
    other.inspect([&](const Journal& journal) { vector = vectorOf(journal); });
    inspect([&](const Journal& journal) { vector = vectorOf(journal, vector); });
    QList<Batch> batches;
    other.inspect([&](const Journal& journal) {
        for (Feed feed(vector, journal); !feed.isDone() && batches.size() < mostBatches;)
            batches << feed.next(journal, batchSize);
    });
    qsizetype sent = 0;
    bool refused = false;
    for (const Batch& batch : std::as_const(batches)) {
        sent += batch.events.size();
        records.take(batch, &records,
                     [&](const Transfer& done) { refused |= done.fault != Transfer::Fault::None; });
    }
    settle();
    if (refused)
        throw std::runtime_error("a batch was refused");
    return static_cast<int>(sent);
}

QStringList Tablet::placesHolding(const QByteArray& text) {
    QStringList tables;
    bool inFiles = true;
    inspect([&](const Journal& journal) {
        inFiles = journal.file().isFile();
        for (const QString& table :
             inFiles
                 ? QStringList()
                 : journal.file().column("SELECT tablename FROM pg_tables WHERE schemaname = current_schema"))
            journal.file().run("SELECT * FROM " + table, {}, [&](const Connection::Row& row) {
                for (int column = 0; column < row.size(); ++column) {
                    if (row.value(column).toByteArray().contains(text) && !tables.contains(table))
                        tables << table;
                }
            });
    });
    return inFiles ? filesHolding(folder, text) : tables;
}

void Tablet::inspect(const std::function<void(const Journal&)>& look) {
    bool read = false;
    records.ask(
        &records, [&](Database& database) { return database.read(look); }, [&](bool done) { read = done; });
    settle();
    if (!read)
        throw std::runtime_error("the records cannot be read");
}

Pupil listed(const QString& given, const QString& family, const QString& schoolId) {
    return {.id = {}, .given = given, .family = family, .schoolId = schoolId};
}

QStringList filesHolding(const QString& folder, const QByteArray& text) {
    QStringList names;
    for (QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();) {
        if (QFile file(files.next()); !file.open(QIODevice::ReadOnly) || file.readAll().contains(text))
            names << files.fileName();
    }
    names.sort();
    return names;
}

void copyFolder(const QString& from, const QString& to) {
    std::filesystem::copy(QDir(from).filesystemPath(), QDir(to).filesystemPath(),
                          std::filesystem::copy_options::recursive);
}

} // namespace numberyard::test
