#pragma once

#include "records/journal.h"

#include <QMap>

// "What have you that I lack?"
namespace numberyard {

// How far a journal has got with one device's events.
struct Sequence {
    qint64 highest = 0;
    // Of the runs that lead up to it. Equal numbers with different digests show a clone, or a gap.
    QString digest;

    bool operator==(const Sequence&) const = default;
};

// By device. It is all that one journal need tell another, however long the history.
using SequenceVector = QMap<QString, Sequence>;
// In reply to the vector of a journal that offers its events, it goes no further than that one does, since
// the other could not check a digest of runs that it has never had.
SequenceVector vectorOf(const Journal& journal, const SequenceVector& offered = {});

// The same, but of only the devices that are offered.
SequenceVector vectorAmong(const Journal& journal, const SequenceVector& offered);

// Reads out of a journal, a batch at a time, the events that another lacks. They come in the order that the
// journal took them in, so the receiver may stop after any batch and hold no effect without its cause.
// The journal may change between batches.
class Feed {
public:
    // For a receiver whose runs can be read.
    explicit Feed(const QList<Run>& held);
    // For one that has replied to the sender's vector with its own.
    Feed(const SequenceVector& vector, const Journal& sender);

    // The receiver is known to have everything up to there, if the sender's file is still that one.
    void skipTo(qint64 position, const QString& fileToken);
    // The receiver has sent this, and so does not need it back.
    void noteHeld(const Batch& batch);

    // Once it is done, it may be asked again for what has come since.
    Batch next(const Journal& sender, int most);
    // Of the last event that was looked at.
    [[nodiscard]] qint64 position() const { return m_position; }
    [[nodiscard]] const QString& fileToken() const { return m_fileToken; }
    [[nodiscard]] bool isDone() const { return m_done; }

private:
    [[nodiscard]] bool lacksAnyOf(const Run& run) const;
    [[nodiscard]] qint64 startIn(const Journal& sender) const;

    QHash<qint64, Run> m_held;
    // The position of the last event that was looked at; negative before the first.
    qint64 m_position = -1;
    QString m_fileToken;
    qint64 m_skipped = 0;
    bool m_toldRuns = false;
    bool m_done = false;
};

} // namespace numberyard
