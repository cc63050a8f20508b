#include "games/squad/model/play_model.h"

#include "base/snapshot.h"
#include "games/squad/rules/prediction.h"
#include "games/squad/words/ladder_words.h"
#include "games/squad/words/squad_words.h"

namespace numberyard::squad {

PlayModel::PlayModel(const BoardModel& board) : m_board(board) {
    connect(&board, &BoardModel::chosen, this, &PlayModel::changed);
}

PlayModel::ShownPhase PlayModel::phase() const {
    return static_cast<ShownPhase>(m_board.view().phase);
}

QString PlayModel::turn() const {
    return snapshot::textOf(m_board.view().turn);
}

QString PlayModel::fallenFlag() const {
    const Result result = m_board.view().result.value_or(Result{});
    return result.winner && result.ending == Ending::Flag ? snapshot::textOf(enemyOf(*result.winner))
                                                          : QString();
}

QStringList PlayModel::picked() const {
    QStringList names;
    for (const Side side : sides) {
        if (m_board.view().hasPicked(side))
            names << snapshot::textOf(side);
    }
    return names;
}

QString PlayModel::prompt() const {
    const bool selected = m_board.selected() >= 0;
    const QString news = selected || m_board.view().result ? QString() : m_status.news;
    const std::optional<Suggestion>& suggestion = m_status.suggestion;
    const QString guidance =
        m_status.guided ? guidanceFor(m_board.view(), suggestion, m_board.selected()) : QString();
    if (!guidance.isEmpty())
        return (news + u' ' + guidance).trimmed();
    return (news + u' ' +
            (isWaiting() ? waitingFor(blueName()) : promptFor(m_board.view(), hasTwoPlayers(), selected)))
        .trimmed();
}

QString PlayModel::countdown() const {
    return countdownOf(m_board.view());
}

OddsCard PlayModel::odds() const {
    const auto odds = m_status.coached && m_board.aim() >= 0
                          ? oddsOf(m_board.view(), m_board.selected(), m_board.aim())
                          : std::nullopt;
    const bool tells = odds && (!m_status.told || std::ranges::count(*m_status.told, itemOf(*odds)) > 0);
    return tells ? OddsCard::of(*odds, m_board.view().rules) : OddsCard{};
}

int PlayModel::pointer() const {
    if (!m_status.suggestion)
        return -1;
    const Action& move = m_status.suggestion->move;
    return m_board.selected() == move.from ? move.to : move.from;
}

void PlayModel::pick(const QString& side, const QString& weapon) {
    const auto who = fromName<Side>(side.toStdString());
    const auto what = fromName<Weapon>(weapon.toStdString());
    if (who && what && (who == Side::Red || hasTwoPlayers()))
        emit acted(Action::pick(*who, *what));
}

void PlayModel::show(Status status) {
    m_status = std::move(status);
    emit changed();
}

void PlayModel::showDuel(DuelCard duel) {
    m_duel = std::move(duel);
    emit duelChanged();
}

bool PlayModel::showSeconds(int seconds) {
    if (std::exchange(m_seconds, seconds) == seconds)
        return false;
    emit secondsChanged();
    return true;
}

} // namespace numberyard::squad
