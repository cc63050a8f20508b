#include "games/photon/model/records_model.h"

#include "games/photon/words/campaign.h"

namespace numberyard::photon {

RecordsModel::RecordsModel(Kept<CampaignProgress> progress, Kept<HighScore> highScore,
                           const KeptSettings<Settings>& setUp)
    : m_progress(std::move(progress)), m_highScore(std::move(highScore)), m_setUp(setUp) {
    connect(&setUp, &SettingsModel::changed, this, &RecordsModel::changed);
}

QList<LevelCard> RecordsModel::cards() const {
    QList<LevelCard> cards;
    for (const CampaignLevel& level : campaign()) {
        LevelCard card{level.puzzle.id, level.title(), {}, recordOf(level.name).stars};
        card.open = m_setUp.settings().allOpen || card.stars > 0 || cards.isEmpty() || cards.last().stars > 0;
        for (const std::string& row : level.puzzle.rows)
            card.rows << QString::fromStdString(row);
        cards << card;
    }
    return cards;
}

LevelCard RecordsModel::next() const {
    const QList<LevelCard> all = cards();
    return *std::find_if(all.begin(), all.end() - 1, [](const LevelCard& card) { return card.stars == 0; });
}

int RecordsModel::totalScore() const {
    int total = 0;
    for (const CampaignLevel& level : campaign())
        total += recordOf(level.name).points;
    return total;
}

int RecordsModel::mostScore() {
    return Score::most * static_cast<int>(campaign().size());
}

void RecordsModel::clearHighScore() {
    m_highScore.set({.clearings = m_highScore->clearings + 1});
    emit changed();
}

bool RecordsModel::noteWin(const std::string& level, Score score) {
    const LevelRecord before = recordOf(level);
    CampaignProgress progress = *m_progress;
    progress.levels[level] = {std::max(before.stars, score.stars), std::max(before.points, score.points())};
    m_progress.set(progress);
    emit changed();
    return before.stars > 0 && score.points() > before.points;
}

bool RecordsModel::noteRun(int score, int wave, QDate date) {
    if (score <= highScore())
        return false;
    m_highScore.set({score, wave, date.toString(Qt::ISODate).toStdString(), m_highScore->clearings});
    emit changed();
    return true;
}

LevelRecord RecordsModel::recordOf(const std::string& level) const {
    const auto found = m_progress->levels.find(level);
    return found == m_progress->levels.end() ? LevelRecord{} : found->second;
}

} // namespace numberyard::photon
