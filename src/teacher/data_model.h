#pragma once

#include "teacher/page_model.h"

namespace numberyard::teacher {

// Backing up, merging, and what only a teacher can decide about pupils who came from other devices.
class DataModel : public PageModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The teacher's area makes it.")
    // Whether there are pupils whom only a teacher can decide about.
    Q_PROPERTY(bool matching READ isMatching NOTIFY changed)
    // Whether joinAll() and separate() have anyone to work on.
    Q_PROPERTY(bool anyPlain READ hasPlainMatches NOTIFY changed)
    Q_PROPERTY(bool anyJoined READ hasJoinedPupils NOTIFY changed)

public:
    explicit DataModel(const TeacherContext& context) : PageModel(context) {}

    [[nodiscard]] bool isMatching() const { return !m_matches.isEmpty() || !m_perhapsErased.isEmpty(); }
    [[nodiscard]] bool hasPlainMatches() const { return std::ranges::any_of(m_matches, &PupilMatch::plain); }
    [[nodiscard]] bool hasJoinedPupils() const { return !joinedPupils().isEmpty(); }

    Q_INVOKABLE void backUp();
    Q_INVOKABLE void mergeFile();
    // Those that leave no doubt about who goes with whom.
    Q_INVOKABLE void joinAll();
    Q_INVOKABLE void separate();

protected:
    void fill() override;
    void open(const QString& row, const QString& column) override;

private:
    void readMatches();
    [[nodiscard]] QString whereIs(const Pupil& pupil) const;
    // In the class in hand.
    [[nodiscard]] QList<Pupil> joinedPupils() const;
    void decideErasure(const Pupil& pupil);
    void readParts(const QStringList& ids);
    // `records` has each enrolment's own.
    void askForPart(QStringList ids, const QHash<QString, SharedRecords>& records);
    [[nodiscard]] Card cardOfPart(const QStringList& part,
                                  const QHash<QString, SharedRecords>& records) const;
    void tellMerged(const Merged& merged);

    QList<PupilMatch> m_matches;
    QList<Pupil> m_perhapsErased;
    // By pupil, for their numbers of answers.
    QHash<QString, SharedRecords> m_records;
};

} // namespace numberyard::teacher
