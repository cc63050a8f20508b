#pragma once

#include "records/feed.h"
#include "school/school.h"
#include "sync/calling.h"
#include "sync/device/borrowing.h"

namespace numberyard::sync {

// A device's side of the exchange with its hub, over one link. It belongs to the link, and goes with it.
class Exchange : public QObject {
    Q_OBJECT

public:
    // Pupils' ids, each with whether it was as a baseline that their play came.
    using Fetched = QSet<std::pair<QString, bool>>;

    // It adds to `fetched`, which outlasts it.
    Exchange(Link& link, School& school, const Welcome& welcome, Fetched& fetched);

    // Everything of this device's that the hub takes is on the hub's disk.
    [[nodiscard]] bool isDrained() const { return m_drained && !m_uploading; }
    // And nothing more is on its way in either direction.
    [[nodiscard]] bool isSettled() const;
    [[nodiscard]] bool hasBegun() const { return m_feed.has_value(); }
    // The journal's position up to which the hub has everything.
    [[nodiscard]] qint64 acknowledged() const { return static_cast<qint64>(m_mark.position); }
    [[nodiscard]] bool hasOwnChanges() const { return m_ownChanges; }
    // Events that were news to the hub; and events and baselines that were news here.
    [[nodiscard]] int sent() const { return m_sent; }
    [[nodiscard]] int received() const { return m_received; }

    // Asks for what these pupils have done elsewhere. Urgent ones go first, and must be up to the moment.
    void refresh(const QList<Pupil>& pupils, bool urgent);
    // The same, but for their baselines, which are quick, and are enough for the desk's figures. It passes
    // over those whose every answer is here.
    void summarise(const QList<Pupil>& pupils, bool urgent);

signals:
    void changed();
    // All of the register that the hub had is here.
    void caughtUp();

private:
    // For a link that is sending nearly as fast as a hub allows.
    static constexpr int breatherMs = 200;

    struct Wanted {
        QString id;
        bool urgent = false;
        // A baseline, and not the events.
        bool summary = false;

        // The least goes first.
        [[nodiscard]] int rank() const { return (summary ? 0 : 2) + (urgent ? 0 : 1); }
    };

    void hear(const Holding& holding);
    void hear(const Stored& stored);
    void hear(const Download& download);
    void hear(const Forget& forget);
    void hear(const Refreshed& refreshed);
    void hear(const auto& /*unused*/) {}

    [[nodiscard]] Records& records() const { return m_school.records(); }
    void begin();
    void upload();
    void passUploaded(std::uint64_t receipt);
    void saveMark();
    void handBack();
    void want(const QList<Wanted>& wanted);
    void noteFetched(int done);
    void askForPlay();
    void takeBaselines(const QList<Loan>& loans, const std::function<void()>& then);
    // Runs `work` as one transaction. If that fails the link is closed, and the hub will send it all again.
    void take(const std::function<void(Journal&)>& work, const std::function<void()>& then);

    Link& m_link;
    School& m_school;
    Grant m_grant;
    Fetched& m_fetched;
    Mark m_mark;
    Mark m_savedMark;
    QTimer m_markTimer;
    int m_sent = 0;
    int m_received = 0;

    std::optional<Feed> m_feed;
    // Those that the feed has yet to be told of.
    QList<Batch> m_downloads;
    bool m_uploading = false;
    bool m_newsSince = false;
    bool m_drained = false;

    bool m_caughtUp = false;
    bool m_ownChanges = false;
    bool m_handBackDue = false;
    std::optional<HandBack> m_handing;

    QList<Wanted> m_wanted;
    QList<Wanted> m_asked;
};

} // namespace numberyard::sync
