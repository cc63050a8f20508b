#pragma once

#include "learning/question.h"
#include "school/school.h"

#include <QTemporaryDir>

namespace numberyard {
class Journal;
}

namespace numberyard::test {

// In memory where the system allows, since thousands of commits would otherwise wait for a disk.
QString quickFolderTemplate();

// One board's or tablet's records, with no window. Each function waits for its work to be done.
class Tablet {
public:
    struct Setup {
        // Empty for a new, temporary one.
        QString folder = {};
        Machine machine = {"system", {}};
        Clock clock = systemClock;
        Executors::Threads threads = Executors::Threads::None;
        // In place of the folder.
        Remote remote = {};
    };

    Tablet() : Tablet(Setup{}) {}
    explicit Tablet(const Setup& setup);
    // On this computer's own records in a folder, as the programs would open them.
    explicit Tablet(const QString& dataFolder) : Tablet(Setup{dataFolder, Machine::current()}) {}

    void settle();
    // In any class, by given name or by whole name. Its id is empty if there is nobody.
    [[nodiscard]] Pupil pupil(const QString& name) const;
    [[nodiscard]] QList<Pupil> pupils() const;
    // "Oak: Ada Ash, Bo Birch; Elm: ...", by name.
    [[nodiscard]] QString roll() const;
    // Of a pupil, the guest or any other subject.
    SharedRecords of(const QString& subject);
    History history(const QString& subject);
    int answers(const QString& subject) { return static_cast<int>(history(subject).answers.size()); }
    // Of `shown + ? = 10`.
    Standing standing(const QString& subject, int shown);

    // A round of answers to that fact. Returns its id.
    QString play(const QString& subject, int shown, int times, bool right = true);
    // Beside the records, unless a path is given.
    QString backUp(QString path = {});
    Transfer tryBackUp(const QString& path);
    // A backup that has left the device, so that no erasure reaches it.
    QString carry();
    Transfer merge(const QStringList& paths);
    // By sequence vector, in batches of a given size. Returns how many events were sent.
    int takeFrom(Tablet& other, int batchSize = 1000, int mostBatches = 1000000);
    // The files, or the database's tables, that have the text.
    QStringList placesHolding(const QByteArray& text);
    void inspect(const std::function<void(const Journal&)>& look);

    QTemporaryDir temporary{quickFolderTemplate()};
    QString folder;
    Executors executors;
    Records records;
    School school{records};

private:
    [[nodiscard]] QStringList idsOf(const QString& subject) const;

    int m_backups = 0;
};

Pupil listed(const QString& given, const QString& family = {}, const QString& schoolId = {});
// The names of those under a folder, in order.
QStringList filesHolding(const QString& folder, const QByteArray& text);
void copyFolder(const QString& from, const QString& to);

} // namespace numberyard::test
