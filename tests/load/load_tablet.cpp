#include "load/load_tablet.h"

#include "records/play.h"
#include "sync/wire/batches.h"

#include <QRandomGenerator>

namespace numberyard::test {

LoadTablet::LoadTablet(Seat seat, const QElapsedTimer& clock, Acknowledged acknowledged)
    : m_seat(std::move(seat)), m_clock(clock), m_acknowledged(std::move(acknowledged)),
      m_keys(sync::KeyPair::fromSeed(m_seat.pupil)),
      m_run{static_cast<qint64>(QRandomGenerator::global()->generate64() >> 1), "school",
            m_keys.id().left(16), 1},
      m_random(static_cast<std::uint64_t>(m_run.id)) {}

void LoadTablet::call() {
    m_link = sync::Link::call(m_seat.invitation.address,
                              sync::Cipher::ofDevice(m_keys, m_seat.invitation.hub), this);
    connect(m_link, &sync::Link::secured, this, [this] {
        m_link->trust();
        m_link->send(sync::Hello{"Tablet", "1", sync::Role::Pupil, m_seat.invitation.secret});
    });
    connect(m_link, &sync::Link::received, this, &LoadTablet::hear);
    connect(m_link, &sync::Link::ended, this, [this] {
        m_up = false;
        m_sending = 0;
        m_wanted.clear();
        const int wait = std::min(8000, 250 << std::min(m_failures++, 8));
        QTimer::singleShot(wait + m_random.between(0, wait / 2), this, &LoadTablet::call);
    });
}

void LoadTablet::hear(const sync::Message& message) {
    if (const auto* welcome = std::get_if<sync::Welcome>(&message)) {
        m_failures = 0;
        m_link->send(sync::Rulings{welcome->seal});
        m_link->send(sync::Begin{m_run.device, {}, m_lent});
    } else if (const auto* download = std::get_if<sync::Download>(&message)) {
        m_lent = download->token;
        m_link->send(sync::Taken{});
    } else if (std::holds_alternative<sync::Holding>(message)) {
        m_up = true;
        upload();
    } else if (std::holds_alternative<sync::Stored>(message)) {
        for (; m_sending > 0; --m_sending)
            m_acknowledged(m_unsent.takeFirst().second, m_clock.elapsed());
        upload();
    } else if (const auto* refreshed = std::get_if<sync::Refreshed>(&message)) {
        m_wanted = m_wanted.mid(refreshed->done);
        if (!m_wanted.isEmpty())
            m_link->send(sync::Refresh{m_wanted, false, true});
    } else if (std::holds_alternative<sync::Refused>(message)) {
        m_link->close();
    }
}

void LoadTablet::answer(bool reporting) {
    QJsonObject body = answerOf(m_seat.pupil, "round", inventedAttempt(m_random)).body;
    m_unsent.emplaceBack(JournalEvent{{m_run.id, ++m_run.highest, systemClock()},
                                      0,
                                      types::answer,
                                      types::version,
                                      m_seat.pupil,
                                      {},
                                      bytesOf(body)},
                         m_clock.elapsed());
    if (reporting && m_up) {
        body.remove("round");
        m_recent.append(body);
        if (m_recent.size() > 8)
            m_recent.removeFirst();
        m_link->send(sync::Live{.body = {{"say", "report"},
                                         {"pupil", m_seat.pupil},
                                         {"game", "race"},
                                         {"stage", "playing"},
                                         {"answers", m_run.highest},
                                         {"recent", m_recent}},
                                .classId = m_seat.classId,
                                .busy = true});
    }
    upload();
}

void LoadTablet::refresh() {
    if (!m_up || !m_wanted.isEmpty())
        return;
    for (const QString& id : std::as_const(m_seat.classmates))
        m_wanted << sync::Loan{id};
    m_link->send(sync::Refresh{m_wanted, false, true});
}

void LoadTablet::upload() {
    if (!m_up || m_sending > 0 || m_unsent.isEmpty())
        return;
    Batch batch{{m_run}, {}};
    m_sending = std::min<qsizetype>(m_unsent.size(), sync::limits::batchEvents);
    for (qsizetype place = 0; place < m_sending; ++place)
        batch.events << m_unsent[place].first;
    m_link->send(sync::Upload{sync::wireOf(batch), true});
}

} // namespace numberyard::test
