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

// Reads out of a journal, a batch at a time, the events that another lacks. They come in the order that the
// journal took them in, so the receiver may stop after any batch and hold no effect without its cause.
// The journal may change between batches.
class Feed {
public:
    // For a receiver whose runs can be read.
    explicit Feed(const QList<Run>& held);
    // For one that has replied to the sender's vector with its own.
    Feed(const SequenceVector& vector, const Journal& sender);

    Batch next(const Journal& sender, int most);
    [[nodiscard]] bool isDone() const { return m_done; }

private:
    [[nodiscard]] bool lacksAnyOf(const Run& run) const;
    [[nodiscard]] qint64 startIn(const Journal& sender) const;

    QHash<qint64, Run> m_held;
    // The position of the last event that was looked at; negative before the first.
    qint64 m_position = -1;
    QString m_fileToken;
    bool m_done = false;
};

} // namespace numberyard
