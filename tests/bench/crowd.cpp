#include "bench/room.h"
#include "bench/timing.h"
#include "devices/room.h"
#include "games/race/model/room_talk.h"
#include "room/talk.h"
#include "sync/wire/batches.h"

#include <chrono>
#include <iostream>
#include <thread>

namespace numberyard::test {
namespace {

// It says what a real tablet does, and keeps no records, so that three hundred fit beside the board.
class CrowdTablet : public Rogue {
public:
    CrowdTablet(const sync::Invitation& invitation, const QString& pupil, int place)
        : Rogue(invitation.address, sync::KeyPair::random(),
                {"Tablet", "1", sync::Role::Pupil, invitation.secret}),
          m_random(place), m_run{place + 1, "school", QString("device-%1").arg(place), 1},
          m_report{pupil, "race", room::Stage::Playing} {
        connect(link, &sync::Link::received, this, &CrowdTablet::hear);
        begin();
        m_thinking.setSingleShot(true);
        connect(&m_thinking, &QTimer::timeout, this, &CrowdTablet::answer);
        think();
    }

    [[nodiscard]] bool isDrained() const { return m_unsent.isEmpty() && !m_uploading; }
    [[nodiscard]] int answers() const { return m_report.answers; }
    void stop() { m_thinking.stop(); }

private:
    // A quick child, who gives an answer every two seconds.
    void think() { m_thinking.start(m_random.between(1000, 3000)); }

    void hear(const sync::Message& message) {
        if (std::holds_alternative<sync::Download>(message)) {
            send(sync::Taken{});
        } else if (std::holds_alternative<sync::Stored>(message)) {
            m_uploading = false;
            upload();
        } else if (const auto* word = std::get_if<sync::Live>(&message)) {
            const room::Play play = room::wordIn<room::Play>(word->body).value_or(room::Play{});
            m_report.match = play.match;
            m_seat.run = play.part["run"].toInt();
        }
    }

    void answer() {
        const bool right = m_random.chance(0.85);
        const Attempt attempt{TopicId::BondsOfTen, "7+?=10", right ? "3" : "4", right, false, 2000};
        m_report.recent.push_back(attempt);
        if (m_report.recent.size() > room::Report::mostRecent)
            m_report.recent.erase(m_report.recent.begin());
        m_seat.right += right && m_seat.run > 0 ? 1 : 0;
        m_report.play = snapshot::save(m_seat);
        // Both processes read one clock.
        m_report.play["given at"] = static_cast<qint64>(std::chrono::steady_clock::now().time_since_epoch() /
                                                        std::chrono::microseconds(1));
        m_unsent << JournalEvent{{m_run.id, ++m_report.answers, systemClock()},
                                 0,
                                 types::answer,
                                 types::version,
                                 m_report.pupil,
                                 {},
                                 bytesOf(answerOf(m_report.pupil, "round", attempt).body)};
        send(sync::Live{room::bodyOf(m_report)});
        upload();
        think();
    }

    void upload() {
        if (!m_unsent.isEmpty() && !std::exchange(m_uploading, true))
            send(sync::Upload{sync::wireOf(Batch{{m_run}, std::exchange(m_unsent, {})}), true});
    }

    Random m_random;
    Run m_run;
    room::Report m_report;
    race::SeatReport m_seat;
    QList<JournalEvent> m_unsent;
    bool m_uploading = false;
    QTimer m_thinking;
};

} // namespace

int beACrowd(const QString& invitation, const QStringList& pupils) {
    std::vector<std::unique_ptr<CrowdTablet>> tablets;
    for (const QString& pupil : pupils)
        tablets.push_back(
            std::make_unique<CrowdTablet>(sync::Invitation::parse(invitation).value_or(sync::Invitation{}),
                                          pupil, static_cast<int>(tablets.size())));
    QTextStream(stdout) << "ready" << Qt::endl;
    const std::jthread reader([] {
        std::cin.get();
        QMetaObject::invokeMethod(qApp, [] { QCoreApplication::exit(0); }, Qt::QueuedConnection);
    });
    QCoreApplication::exec();
    int answers = 0;
    for (const auto& tablet : tablets) {
        tablet->stop();
        answers += tablet->answers();
    }
    NUMBERYARD_UNTIL(std::ranges::all_of(tablets, &CrowdTablet::isDrained));
    QTextStream(stdout) << answers << Qt::endl;
    return 0;
}

} // namespace numberyard::test
