#include "gamekit/show_me_seat.h"

#include "base/snapshot.h"
#include "gamekit/ticker.h"
#include "platform/audio/audio.h"

using namespace Qt::StringLiterals;

namespace numberyard {

ShowMeSeat::ShowMeSeat(const GameContext& context, QString game)
    : m_context(context), m_game(std::move(game)) {
    context.audio.prepare({u"common/sounds"_s, m_game + u"/sounds"_s});
}

ShowMeSeat::Stage ShowMeSeat::stage() const {
    if (m_part.run == 0)
        return Stage::Waiting;
    if (m_given.empty())
        return m_part.closed ? Stage::Closed : Stage::Answering;
    if (!m_part.over)
        return Stage::Closed;
    return m_right ? Stage::Right : Stage::NotRight;
}

void ShowMeSeat::follow(const QJsonObject& json) {
    const std::optional<ShowMePart> part = snapshot::load<ShowMePart>(json);
    const bool fresh = part && part->run != m_part.run;
    if (!part || (fresh && !take(json)))
        return;
    const Stage before = stage();
    m_part = *part;
    if (fresh) {
        m_given.clear();
        m_timeBefore = 0;
        m_since = m_context.ticker.now();
        emit asked();
    }
    if (stage() == before && !fresh)
        return;
    if (stage() == Stage::Right)
        m_context.audio.play(u"common/sounds/sparkle"_s, 0.6);
    emit changed();
}

QJsonObject ShowMeSeat::report() const {
    return snapshot::save(ShowMeReport{m_part.run, m_given});
}

void ShowMeSeat::setHeld(bool held) {
    m_timeBefore = timeTaken();
    m_since = m_context.ticker.now();
    m_held = held;
}

qint64 ShowMeSeat::timeTaken() const {
    return m_timeBefore + (m_held ? 0 : m_context.ticker.now() - m_since);
}

void ShowMeSeat::show(std::string given, bool right, std::optional<Attempt> attempt) {
    constexpr qint64 anHour = 3600000;
    if (!isOpen())
        return;
    m_given = std::move(given);
    m_right = right;
    if (attempt) {
        SubjectRecords& records = *m_context.records.own;
        if (m_roundId.isEmpty())
            m_roundId = records.beginRound(m_game, {{u"mode"_s, u"room"_s}});
        attempt->time = static_cast<Millis>(std::min(timeTaken(), anHour));
        records.record(m_roundId, *attempt);
    }
    emit changed();
    emit reportChanged();
}

} // namespace numberyard
