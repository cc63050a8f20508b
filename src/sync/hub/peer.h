#pragma once

#include "records/feed.h"
#include "sync/calling.h"
#include "sync/hub/admissions.h"
#include "sync/hub/audit.h"
#include "sync/hub/collector.h"
#include "sync/hub/lender.h"
#include "sync/wire/link.h"

namespace numberyard::sync {

// The hub's side of the exchange with one admitted device. It belongs to its link, and goes with it.
// Each kind of request has one reply, and a device that does not wait for it is cut off.
class Peer : public QObject {
    Q_OBJECT

public:
    struct Services {
        School& school;
        Collector& collector;
        std::shared_ptr<Lender> lender;
    };

    Peer(Link& link, Services services, Grant grant, Contact contact, std::uint64_t receipt);

    [[nodiscard]] Link& link() const { return m_link; }
    [[nodiscard]] const QString& key() const { return m_key; }
    [[nodiscard]] const Grant& grant() const { return m_grant; }
    [[nodiscard]] const Contact& contact() const { return m_contact; }
    [[nodiscard]] bool hasBegun() const { return m_begun; }

    // The hub's records may have something new for it.
    void offer();

signals:
    void changed();
    void said(const numberyard::sync::Live& word);
    void showed(const numberyard::sync::Rulings& rulings);
    // Of a teacher's device. It does not say who.
    // A report is to be sent back once the deed is in the log.
    void did(const numberyard::sync::Deed& deed, const std::optional<numberyard::sync::Act>& report = {});
    void stored(int events);

private:
    // Each returns false if the message is out of turn or unsound.
    bool hear(const Rulings& rulings);
    bool hear(const Begin& begin);
    bool hear(const Holding& holding);
    bool hear(const Upload& upload);
    bool hear(const Taken& taken);
    bool hear(const HandBack& handBack);
    bool hear(const Refresh& refresh);
    bool hear(const Live& word);
    bool hear(const Act& act);
    static bool hear(const auto& /*unused*/) { return false; }

    [[nodiscard]] Records& records() const { return m_services.school.records(); }
    [[nodiscard]] Scope scope() const { return {m_services.school, m_grant}; }
    [[nodiscard]] QString receiptKey() const { return m_grant.visiting ? QString() : m_key; }
    // Those whom it may erase, and does.
    [[nodiscard]] QStringList erasedBy(const Batch& batch) const;
    void note(const std::function<void(Contact&)>& change);
    // The records cannot be used. The device keeps all that it has, and calls again.
    void giveUp();

    Link& m_link;
    Services m_services;
    QString m_key;
    Grant m_grant;
    Contact m_contact;
    std::uint64_t m_receipt;
    QList<Act> m_acts;
    bool m_shown = false;
    bool m_begun = false;
    bool m_storing = false;
    bool m_refreshing = false;
    bool m_takingBack = false;

    enum class Sending : std::uint8_t { NotYet, Asked, Idle, Reading, Sent };
    Sending m_sending = Sending::NotYet;
    bool m_newsSince = false;
    bool m_everSent = false;
    // For a mirror, with its uploads that the feed has yet to be told of.
    Feed m_feed{QList<Run>()};
    QList<Batch> m_uploads;
    // For any other.
    QString m_lent;
    // What the device will have once it has taken the download in hand, if that is the last.
    std::optional<int> m_erasuresSent;
};

} // namespace numberyard::sync
