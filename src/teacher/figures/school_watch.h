#pragma once

#include "teacher/teacher_context.h"

namespace numberyard::teacher {

// Every pupil's ledger. Once started, it reads again only those who have played since.
class SchoolWatch : public QObject {
    Q_OBJECT

public:
    explicit SchoolWatch(const TeacherContext& context);

    void start();
    // Whether every pupil of every class has one.
    [[nodiscard]] bool isReady() const { return m_ready; }
    [[nodiscard]] bool hasFailed() const { return m_failed; }
    [[nodiscard]] std::vector<const Ledger*> ledgersOf(const QList<Pupil>& pupils) const;

signals:
    void changed();

private:
    void read();

    const TeacherContext& m_context;
    // By all of a pupil's ids, so that one who is joined or parted is read again.
    QHash<QStringList, Ledger> m_ledgers;
    QSet<QString> m_played;
    bool m_anyonePlayed = false;
    bool m_started = false;
    bool m_reading = false;
    bool m_ready = false;
    bool m_failed = false;
};

} // namespace numberyard::teacher
