#include "sync/hub/peer.h"

#include "sync/wire/batches.h"

using namespace Qt::StringLiterals;

namespace numberyard::sync {
namespace {

struct Reading {
    Download download;
    Feed feed;
    int erasures = 0;
    bool empty = false;
};

} // namespace

Peer::Peer(Link& link, Services services, Grant grant, Contact contact, std::uint64_t receipt)
    : QObject(&link), m_link(link), m_services(std::move(services)), m_key(link.cipher().peer()),
      m_grant(std::move(grant)), m_contact(std::move(contact)), m_receipt(receipt) {
    link.trust();
    connect(&link, &Link::received, this, [this](const Message& message) {
        const bool opens = std::holds_alternative<Rulings>(message) || std::holds_alternative<Begin>(message);
        const bool inTurn = m_begun != opens;
        if (!inTurn || !std::visit([this](const auto& each) { return this->hear(each); }, message))
            m_link.cut();
    });
}

void Peer::note(const std::function<void(Contact&)>& change) {
    const Contact before = m_contact;
    change(m_contact);
    if (m_contact != before)
        emit changed();
}

void Peer::giveUp() {
    m_link.send(Refused{Refusal::Busy});
    m_link.close();
}

bool Peer::hear(const Rulings& rulings) {
    if (std::exchange(m_shown, true))
        return false;
    emit showed(rulings);
    return true;
}

bool Peer::hear(const Begin& begin) {
    m_begun = true;
    m_lent = begin.lent;
    m_contact.author = begin.author.left(64);
    m_contact.drained = false;
    emit changed();
    if (m_grant.role == Role::Teacher)
        emit did({{}, Deed::Verb::Received, {}, m_grant.classes});
    askJournal(
        records(), this,
        [offered = begin.offered, mirrors = m_grant.mirrors()](const Journal& journal) {
            return Holding{wireOf(vectorAmong(journal, vectorIn(offered))),
                           mirrors ? wireOf(vectorOf(journal)) : QJsonValue()};
        },
        [this](const std::optional<Holding>& holding) {
            if (!holding) {
                giveUp();
                return;
            }
            m_link.send(*holding);
            m_sending = m_grant.mirrors() ? Sending::Asked : Sending::Idle;
            offer();
        });
    return true;
}

bool Peer::hear(const Holding& holding) {
    if (std::exchange(m_sending, Sending::Reading) != Sending::Asked)
        return false;
    askJournal(
        records(), this,
        [held = vectorIn(holding.held)](const Journal& journal) { return Feed(held, journal); },
        [this](const std::optional<Feed>& feed) {
            if (!feed) {
                giveUp();
                return;
            }
            m_feed = *feed;
            m_sending = Sending::Idle;
            offer();
        });
    return true;
}

bool Peer::hear(const Upload& upload) {
    const std::optional<Batch> batch = batchIn(upload.batch);
    if (!batch || std::exchange(m_storing, true))
        return false;
    const auto reply = [this, last = upload.last,
                        erased = erasedBy(*batch)](const std::optional<Stored>& result) {
        if (!result) {
            giveUp();
            return;
        }
        if (!erased.isEmpty())
            emit did({{}, Deed::Verb::Erased, {}, erased});
        emit stored(result->taken);
        m_storing = false;
        m_receipt = result->receipt;
        m_link.send(*result);
        note([&](Contact& contact) {
            contact.drained = last;
            contact.ownChanges |= result->refused > 0;
        });
    };
    if (batch->runs.isEmpty()) {
        reply(Stored{m_receipt});
        return true;
    }
    if (m_grant.mirrors())
        m_uploads << *batch;
    // A pupil's device may add the same whatever its classes, which then need not be worked out.
    const bool plain = m_grant.role == Role::Pupil && !m_grant.visiting;
    m_services.collector.add({receiptKey(), plain ? Scope(m_services.school, {}) : scope(), *batch}, this,
                             reply);
    return true;
}

QStringList Peer::erasedBy(const Batch& batch) const {
    QStringList subjects;
    for (const JournalEvent& event : batch.events) {
        if (event.type != types::erasure || m_grant.role != Role::Teacher || !scope().letsAdd(event))
            continue;
        for (const Erased& erased : numberyard::erasedBy(event.json()))
            subjects << erased.subject;
    }
    // A device may send an old erasure again.
    subjects.removeIf([this](const QString& id) { return !records().facts().entries.contains(id); });
    return subjects;
}

void Peer::offer() {
    m_newsSince = m_sending != Sending::Idle;
    if (m_newsSince || m_link.hasEnded())
        return;
    m_sending = Sending::Reading;
    for (const Batch& batch : std::exchange(m_uploads, {}))
        m_feed.noteHeld(batch);
    const auto read = [feed = m_feed, scope = scope(), lender = m_services.lender,
                       lent = m_lent](const Journal& journal) {
        Reading reading{{}, feed, erasuresIn(journal)};
        if (scope.grant().mirrors()) {
            const Batch batch = nextToSend(reading.feed, journal);
            reading.download = {wireOf(batch), reading.feed.isDone()};
            reading.empty = batch.runs.isEmpty();
        } else {
            reading.download = lender->lendShared(journal, scope, lent);
            reading.empty = reading.download.token == lent;
        }
        return reading;
    };
    askJournal(records(), this, read, [this](const std::optional<Reading>& reading) {
        if (!reading) {
            giveUp();
            return;
        }
        const bool last = reading->download.last;
        m_feed = reading->feed;
        m_lent = reading->download.token;
        m_newsSince |= !last;
        // The device must hear that it has everything, but only once.
        if (reading->empty && (!last || (m_everSent && reading->erasures == m_contact.erasures))) {
            m_sending = Sending::Idle;
            if (m_newsSince)
                offer();
            return;
        }
        m_everSent = last;
        m_erasuresSent = last ? std::optional(reading->erasures) : std::nullopt;
        m_sending = Sending::Sent;
        m_link.send(reading->download);
    });
}

bool Peer::hear(const Taken& taken) {
    if (std::exchange(m_sending, Sending::Idle) != Sending::Sent)
        return false;
    if (m_erasuresSent)
        note([&, erasures = *m_erasuresSent](Contact& contact) {
            contact.erasures = erasures;
            contact.ownChanges = taken.ownChanges;
        });
    if (m_newsSince)
        offer();
    return true;
}

bool Peer::hear(const HandBack& handBack) {
    const std::optional<Batch> batch = batchIn(handBack.batch);
    if (!batch || batch->events.size() != handBack.vouchers.size() || std::exchange(m_takingBack, true))
        return false;
    Batch vouched{batch->runs, {}};
    QStringList subjects;
    for (qsizetype place = 0; const JournalEvent& event : batch->events) {
        if (!isSameSecret(m_services.lender->voucherFor(event, m_grant).toUtf8(),
                          handBack.vouchers[place++].toUtf8()))
            continue;
        subjects << event.subject;
        // What has lost its names must never stand in for the real thing.
        if (!m_grant.veiled)
            vouched.events << event;
    }
    subjects.removeDuplicates();
    m_services.collector.add({receiptKey(), {}, vouched}, this,
                             [this, subjects](const std::optional<Stored>& result) {
                                 if (!result) {
                                     giveUp();
                                     return;
                                 }
                                 const Scope now = scope();
                                 Forget forget{subjects};
                                 forget.subjects.removeIf([&](const QString& id) {
                                     return now.covers(id) || !records().facts().entries.contains(id);
                                 });
                                 m_takingBack = false;
                                 m_link.send(forget);
                             });
    return true;
}

bool Peer::hear(const Refresh& refresh) {
    if (refresh.held.size() > limits::pupilsInARefresh || std::exchange(m_refreshing, true))
        return false;
    QList<Selection> selections;
    const Scope now = scope();
    for (const Loan& loan : refresh.held)
        selections << Selection{now.covers(loan.id) ? m_services.school.pupil(loan.id).ids : QStringList(),
                                records().facts().reassignments};
    const auto lend = [refresh, selections, lender = m_services.lender,
                       whole = m_grant.role == Role::Teacher && !refresh.summaries](Database& database) {
        Refreshed reply;
        const bool read = whole ? database.read([&](const Journal& journal) {
            reply = lender->lendPlay(journal, refresh, selections);
        })
                                : database.project([&](Projections& projections) {
                                      reply = lender->lendBaselines(projections.journal(), projections,
                                                                    refresh, selections);
                                  });
        return read ? encoded(reply) : QByteArray();
    };
    records().ask(this, lend, [this](const QByteArray& reply) {
        m_refreshing = false;
        reply.isEmpty() ? giveUp() : m_link.sendEncoded(reply);
    });
    return true;
}

bool Peer::hear(const Live& word) {
    if (std::exchange(m_contact.busy, word.busy) != word.busy)
        emit changed();
    emit said({word.body, word.classId, word.to, m_key, m_grant.role});
    return true;
}

bool Peer::hear(const Act& act) {
    // Enough for a day's work at the desk.
    constexpr qsizetype remembered = 500;
    if (m_grant.role != Role::Teacher || act.subjects.size() > limits::pupilsInARefresh)
        return false;
    const Act bare{act.exported, act.what, act.subjects};
    if (m_acts.contains(bare) && !act.exported && act.minutesAgo == 0) {
        m_link.send(act);
        return true;
    }
    m_acts = m_acts.last(std::min(m_acts.size(), remembered)) << bare;
    QStringList subjects = act.subjects;
    subjects.removeIf([this](const QString& id) { return !records().facts().entries.contains(id); });
    emit did({{},
              act.exported ? Deed::Verb::Exported : Deed::Verb::Saw,
              act.what.simplified().left(60),
              act.subjects.isEmpty() ? m_grant.classes : subjects},
             act);
    return true;
}

} // namespace numberyard::sync
