#pragma once

#include "gamekit/settings_model.h"
#include "games/photon/model/profile.h"
#include "games/photon/rules/score.h"
#include "games/photon/rules/settings.h"

#include <QDate>
#include <QtQmlIntegration/qqmlintegration.h>

namespace numberyard::photon {

struct LevelCard {
    Q_GADGET
    QML_VALUE_TYPE(levelCard)
    Q_PROPERTY(int number MEMBER number CONSTANT)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QStringList rows MEMBER rows CONSTANT)
    Q_PROPERTY(int stars MEMBER stars CONSTANT)
    Q_PROPERTY(bool open MEMBER open CONSTANT)

public:
    int number = 0;
    QString title;
    QStringList rows;
    int stars = 0;
    bool open = false;
};

// What the menus show: the campaign's progress and the high score.
class RecordsModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game makes it.")
    Q_PROPERTY(QList<numberyard::photon::LevelCard> cards READ cards NOTIFY changed)
    // The first that has not been won, or else the last.
    Q_PROPERTY(numberyard::photon::LevelCard next READ next NOTIFY changed)
    Q_PROPERTY(int totalScore READ totalScore NOTIFY changed)
    Q_PROPERTY(int mostScore READ mostScore CONSTANT)
    Q_PROPERTY(int highScore READ highScore NOTIFY changed)
    Q_PROPERTY(int highWave READ highWave NOTIFY changed)
    Q_PROPERTY(QString highDate READ highDate NOTIFY changed)

public:
    RecordsModel(Kept<CampaignProgress> progress, Kept<HighScore> highScore,
                 const KeptSettings<Settings>& setUp);

    [[nodiscard]] QList<LevelCard> cards() const;
    [[nodiscard]] LevelCard next() const;
    [[nodiscard]] int totalScore() const;
    static int mostScore();
    [[nodiscard]] int highScore() const { return m_highScore->score; }
    [[nodiscard]] int highWave() const { return m_highScore->wave; }
    [[nodiscard]] QString highDate() const { return QString::fromStdString(m_highScore->date); }

    [[nodiscard]] LevelRecord recordOf(const std::string& level) const;

    Q_INVOKABLE void clearHighScore();

    // Both return whether it beats an earlier best.
    bool noteWin(const std::string& level, Score score);
    bool noteRun(int score, int wave, QDate date);

signals:
    void changed();

private:
    Kept<CampaignProgress> m_progress;
    Kept<HighScore> m_highScore;
    const KeptSettings<Settings>& m_setUp;
};

} // namespace numberyard::photon
