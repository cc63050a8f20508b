// How a device that borrows asks for pupils' play.
#include "records/baseline.h"
#include "sync/device/exchange.h"
#include "sync/wire/batches.h"

using namespace Qt::StringLiterals;

namespace numberyard::sync {

void Exchange::refresh(const QList<Pupil>& pupils, bool urgent) {
    if (m_grant.role == Role::Pupil) {
        summarise(pupils, urgent);
        return;
    }
    QList<Wanted> wanted;
    for (const Pupil& pupil : pupils) {
        for (const QString& id : pupil.ids)
            wanted << Wanted{id, urgent};
    }
    want(wanted);
}

void Exchange::summarise(const QList<Pupil>& pupils, bool urgent) {
    QList<Wanted> wanted;
    for (const Pupil& pupil : pupils) {
        if (!pupil.ids.isEmpty() && !m_fetched.contains({pupil.ids.last(), false}))
            wanted << Wanted{pupil.ids.last(), urgent, true};
    }
    want(wanted);
}

void Exchange::want(const QList<Wanted>& wanted) {
    if (m_grant.mirrors())
        return;
    // The latest to be urgent go first, and the rest wait their turn.
    m_wanted = wanted.value(0).urgent ? wanted + m_wanted : m_wanted + wanted;
    std::ranges::stable_sort(m_wanted, {}, &Wanted::rank);
    Fetched listed;
    m_wanted.removeIf([&listed](const Wanted& each) {
        const qsizetype before = listed.size();
        listed.insert({each.id, each.summary});
        return listed.size() == before;
    });
    askForPlay();
}

void Exchange::noteFetched(int done) {
    QStringList whole;
    for (const Wanted& each : m_asked.mid(0, done)) {
        if (m_grant.visiting && !each.summary && !m_fetched.contains({each.id, false}))
            whole << each.id;
        m_fetched.insert({each.id, each.summary});
    }
    m_wanted = std::exchange(m_asked, {}).mid(done) + m_wanted;
    std::ranges::stable_sort(m_wanted, {}, &Wanted::rank);
    if (whole.isEmpty())
        return;
    // With every event here, a baseline could only hide a change to one of them.
    const auto drop = [whole](Database& database) {
        return database.change([&](Journal& journal) {
            for (const QString& id : whole)
                baselines::drop(journal, id);
        });
    };
    records().ask(this, drop, [](bool) {});
}

void Exchange::askForPlay() {
    if (!m_asked.isEmpty() || m_wanted.isEmpty() || !m_caughtUp || !m_drained)
        return;
    const Wanted first = m_wanted.first();
    while (!m_wanted.isEmpty() && m_wanted.first().rank() == first.rank() &&
           m_asked.size() < limits::pupilsInARefresh)
        m_asked << m_wanted.takeFirst();
    const auto read = [asked = m_asked, first](const Journal& journal) {
        Refresh refresh{{}, first.urgent, first.summary};
        for (const Wanted& each : asked)
            refresh.held << Loan{each.id, first.summary ? baselines::tokenFor(journal, each.id)
                                                        : borrowed::token(journal, each.id)};
        return refresh;
    };
    askJournal(records(), this, read, [this](const std::optional<Refresh>& refresh) {
        if (refresh)
            QTimer::singleShot(m_link.isHasty() ? breatherMs : 0, this,
                               [this, asked = *refresh] { m_link.send(asked); });
        else
            m_link.close();
    });
}

void Exchange::hear(const Refreshed& refreshed) {
    const auto goOn = [this, done = std::max(0, refreshed.done)] {
        noteFetched(done);
        askForPlay();
        emit changed();
    };
    const QList<Loan> loans = refreshed.loans;
    if (loans.isEmpty() || m_asked.isEmpty()) {
        goOn();
    } else if (m_asked.first().summary) {
        takeBaselines(loans, goOn);
    } else if (const std::optional<Batch> batch = batchIn(loans.first().batch)) {
        m_downloads << *batch;
        take([events = *batch,
              loans](Journal& journal) { borrowed::takePlay(journal, events, loans.first()); },
             goOn);
    } else {
        m_link.cut();
    }
}

void Exchange::takeBaselines(const QList<Loan>& loans, const std::function<void()>& then) {
    const auto keep = [loans](Database& database) {
        return database.change([&](Journal& journal) {
            for (const Loan& loan : loans) {
                // The pupil may have been forgotten since it was asked for.
                if (journal.file()
                        .value(u"SELECT 1 FROM events WHERE subject = ? LIMIT 1"_s, {loan.id})
                        .isValid())
                    baselines::put(journal, loan.id, loan.token, loan.baseline.toLatin1());
                database.noteChangeTo(loan.id);
            }
        });
    };
    records().ask(this, keep, [this, then, count = static_cast<int>(loans.size())](bool kept) {
        m_received += count;
        kept ? then() : m_link.close();
    });
}

} // namespace numberyard::sync
