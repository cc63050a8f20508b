#pragma once

#include "teacher/teacher_context.h"

namespace numberyard::teacher {

// Backing up, merging, and what only a teacher can decide about pupils who came from other devices.
class DataModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The teacher's area makes it.")
    // Those who may have been erased elsewhere, and then those who may be here twice.
    Q_PROPERTY(QList<numberyard::Card> matches READ matches NOTIFY changed)
    // Whether joinAll() and separate() have anyone to work on.
    Q_PROPERTY(bool anyPlain READ hasPlainMatches NOTIFY changed)
    Q_PROPERTY(bool anyJoined READ hasJoinedPupils NOTIFY changed)

public:
    explicit DataModel(const TeacherContext& context);

    [[nodiscard]] QList<Card> matches() const;
    [[nodiscard]] bool hasPlainMatches() const { return std::ranges::any_of(m_matches, &PupilMatch::plain); }
    [[nodiscard]] bool hasJoinedPupils() const { return !joinedPupils().isEmpty(); }

    Q_INVOKABLE void backUp();
    Q_INVOKABLE void mergeFile();
    Q_INVOKABLE void decide(const QString& key);
    // Those that leave no doubt about who goes with whom.
    Q_INVOKABLE void joinAll();
    Q_INVOKABLE void separate();

signals:
    void changed();

private:
    void refresh();
    [[nodiscard]] QString whereIs(const Pupil& pupil) const;
    // In the class in hand.
    [[nodiscard]] QList<Pupil> joinedPupils() const;
    void decideErasure(const Pupil& pupil);
    void tellMerged(const Merged& merged);

    const TeacherContext& m_context;
    QList<PupilMatch> m_matches;
    QList<Pupil> m_perhapsErased;
    // By pupil, for their numbers of answers.
    QHash<QString, SharedRecords> m_records;
};

} // namespace numberyard::teacher
