#pragma once

#include "gamekit/card.h"
#include "games/soroban/model/profile.h"
#include "games/soroban/rules/round.h"
#include "records/kept.h"

namespace numberyard::soroban {

// The kyu ladder and the road to anzan, and how far this pupil has got on each.
class LadderModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game makes it.")
    // From kyu 10, and from the first step. Those that are won are `on`.
    Q_PROPERTY(QList<numberyard::Card> belts READ belts NOTIFY changed)
    Q_PROPERTY(QList<numberyard::Card> road READ road NOTIFY changed)
    Q_PROPERTY(int nextKyu READ nextKyu NOTIFY changed)
    Q_PROPERTY(QString nextStep READ nextStep NOTIFY changed)
    // The rest are of this grade.
    Q_PROPERTY(int kyu MEMBER m_kyu NOTIFY changed)
    Q_PROPERTY(numberyard::Card belt READ belt NOTIFY changed)
    // The parts of its paper, each with an icon for its picture.
    Q_PROPERTY(QList<numberyard::Card> parts READ parts NOTIFY changed)
    Q_PROPERTY(QString terms READ terms NOTIFY changed)
    Q_PROPERTY(QString best READ best NOTIFY changed)
    // Its certificate's.
    Q_PROPERTY(QString pupil MEMBER m_pupil CONSTANT)
    Q_PROPERTY(QString date READ date NOTIFY changed)
    Q_PROPERTY(QString caveat READ caveat CONSTANT)

public:
    LadderModel(Kept<Belts> won, QString pupil, bool timed)
        : m_won(std::move(won)), m_pupil(std::move(pupil)), m_timed(timed) {}

    [[nodiscard]] QList<Card> belts() const;
    [[nodiscard]] QList<Card> road() const;
    [[nodiscard]] int nextKyu() const;
    [[nodiscard]] QString nextStep() const;
    [[nodiscard]] Card belt() const { return beltOf(m_kyu); }
    [[nodiscard]] QList<Card> parts() const;
    [[nodiscard]] QString terms() const;
    [[nodiscard]] QString best() const;
    [[nodiscard]] QString date() const;
    static QString caveat();

    // When a round is finished.
    void close(const Round& round, int today);

signals:
    void changed();

private:
    [[nodiscard]] Card beltOf(int kyu) const;

    Kept<Belts> m_won;
    QString m_pupil;
    bool m_timed;
    int m_kyu = firstKyu;
};

} // namespace numberyard::soroban
