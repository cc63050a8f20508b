#pragma once

#include "records/connection.h"
#include "records/timeline.h"

#include <QSet>

#include <map>
#include <optional>

namespace numberyard {

// An event as one file holds it.
struct HeldEvent : JournalEvent {
    // In the order that the file took them in, which never puts an effect before its cause.
    qint64 position = 0;
};

// What taking events in has done.
struct Intake {
    int events = 0;
    int answers = 0;
    // The devices that wrote them, other than from rows of format 2.
    QSet<QString> devices;
    // Of the pupils who were erased.
    QStringList erasedNames;
};

// The events in one file of the current format. It keeps nothing in memory, so several processes can share
// the file. Callers hold a transaction.
class Journal {
public:
    explicit Journal(Connection& file) : m_file(file) {}

    [[nodiscard]] Connection& file() const { return m_file; }

    // Passes over what it has already, and what has been erased. Returns whether each event was added.
    QList<bool> take(const Batch& batch);
    // Removes the events, and refuses them from now on. Returns whether any of it was news.
    bool erase(const QList<Erased>& erased);
    // Removes the subjects' events, which may come again. It is for a device that may no longer hold them.
    void forget(const QStringList& subjects);
    // Whether an event made from a row of format 2 says more than what is held for that row.
    [[nodiscard]] bool wants(const JournalEvent& event) const;
    // Of everything that this object has taken in.
    [[nodiscard]] const Intake& intake() const { return m_intake; }

    // `condition` is SQL on the columns of `events`, which may end in an order and a limit.
    [[nodiscard]] QList<HeldEvent> events(const QString& condition, const QVariantList& values) const;
    // All but play, from just after a position.
    [[nodiscard]] QList<HeldEvent> registerEvents(qint64 after) const;
    // The same, but a damaged one is left out, where the others throw.
    void salvage(const QString& condition, const QVariantList& values, QList<HeldEvent>& found) const;
    [[nodiscard]] QList<Run> runs(const QString& condition = {}, const QVariantList& values = {}) const;
    [[nodiscard]] std::optional<Run> run(qint64 id) const;
    // Those of them that it knows, by id.
    [[nodiscard]] std::map<qint64, Run> runsOf(const Batch& batch) const;

    [[nodiscard]] qint64 lastPosition() const;
    [[nodiscard]] QList<Erased> erased() const;
    [[nodiscard]] bool hasErased(const QString& subject) const;
    [[nodiscard]] Timeline timeline() const;
    [[nodiscard]] bool hasUnknownEvents() const;
    // It changes whenever anything happens other than an event being added.
    [[nodiscard]] qint64 revision() const;

    // It changes when the records are built anew, which gives their events other positions.
    [[nodiscard]] QString fileToken() const;

    // What belongs to this file alone. An invalid value is none.
    [[nodiscard]] QVariant setting(const QString& name) const;
    void setSetting(const QString& name, const QVariant& value);

private:
    void read(const QString& sql, const QVariantList& values, QList<HeldEvent>& found, bool strict) const;
    [[nodiscard]] bool isErased(const JournalEvent& event);
    void readErased(const Batch& batch);
    bool add(const JournalEvent& event);
    // Those at these places, which are all play and from no row of format 2.
    void addPlay(const Batch& batch, const QList<qsizetype>& places, QList<bool>& added);
    void actOn(const JournalEvent& event);
    void remove(const QString& condition, const QVariantList& values);
    void removeAllOf(const QString& subject);
    void removeSavesNaming(const QString& id);
    void noteName(const QString& subject);
    void rewriteRegister();
    void revise();
    // It keeps the checkpoints of everyone else, which would take minutes to make again in a large school.
    void revise(const QStringList& subjects);

    Connection& m_file;
    Intake m_intake;
    // Of the first event that this object added.
    qint64 m_firstAdded = 0;
    // The erased rounds of each subject that take() has met; an empty id stands for all.
    QHash<QString, QStringList> m_erased;
};

} // namespace numberyard
