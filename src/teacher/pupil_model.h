#pragma once

#include "teacher/teacher_context.h"

namespace numberyard::teacher {

// One pupil's page.
class PupilModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The teacher's area makes it.")
    Q_PROPERTY(bool open READ isOpen NOTIFY changed)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(QString picture READ picture NOTIFY changed)
    Q_PROPERTY(QList<numberyard::Card> supports READ supports NOTIFY changed)
    Q_PROPERTY(QList<numberyard::Card> rounds READ rounds NOTIFY changed)
    // The rest are only read.
    Q_PROPERTY(QList<numberyard::Card> trend READ trend NOTIFY changed)
    Q_PROPERTY(QList<numberyard::Card> topics READ topics NOTIFY changed)
    Q_PROPERTY(QString weakFacts READ weakFacts NOTIFY changed)
    Q_PROPERTY(QString slips READ slips NOTIFY changed)

public:
    explicit PupilModel(const TeacherContext& context);

    [[nodiscard]] bool isOpen() const { return !m_pupil.id.isEmpty(); }
    [[nodiscard]] QString name() const { return m_pupil.fullName(); }
    [[nodiscard]] QString picture() const;
    [[nodiscard]] QList<Card> supports() const;
    [[nodiscard]] QList<Card> rounds() const { return cardsOfRounds(m_rounds); }
    [[nodiscard]] QList<Card> trend() const;
    [[nodiscard]] QList<Card> topics() const;
    [[nodiscard]] QString weakFacts() const;
    [[nodiscard]] QString slips() const;

    // With no id it closes. The guest has no page, only rounds to give to a pupil.
    Q_INVOKABLE void show(const QString& id = {});
    Q_INVOKABLE void rename();
    Q_INVOKABLE void choosePicture();
    Q_INVOKABLE void move();
    Q_INVOKABLE void erase();
    Q_INVOKABLE void setSupport(const QString& support, bool on);
    Q_INVOKABLE void reassign(const QString& round) { askWhoPlayed(round, m_pupil.id); }
    Q_INVOKABLE void saveParentPage();

signals:
    void changed();

private:
    [[nodiscard]] QList<Card> cardsOfRounds(const QList<RoundSummary>& rounds) const;
    // Calls `then` with the history, unless another page has been asked for by then.
    void read(const QStringList& ids, const std::function<void(const History&)>& then);
    void follow();
    void askWhoPlayed(const QString& round, const QString& from);

    const TeacherContext& m_context;
    Pupil m_pupil;
    SharedRecords m_own;
    Learner m_learner;
    QList<RoundSummary> m_rounds;
    int m_readings = 0;
};

} // namespace numberyard::teacher
