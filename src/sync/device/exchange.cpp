#include "sync/device/exchange.h"

#include "records/baseline.h"
#include "sync/wire/batches.h"

using namespace Qt::StringLiterals;

namespace numberyard::sync {
namespace {

// A mark that lags only has some events sent twice, so it need not cost a commit for each answer.
constexpr int markDelayMs = 5000;

} // namespace

Exchange::Exchange(Link& link, School& school, const Welcome& welcome, Fetched& fetched)
    : QObject(&link), m_link(link), m_school(school), m_grant(welcome.grant), m_fetched(fetched) {
    link.trust();
    connect(&link, &Link::received, this, [this](const Message& message) {
        std::visit([this](const auto& each) { this->hear(each); }, message);
    });
    connect(&link, &Link::ended, this, &Exchange::saveMark);
    // Queued, so that an answer and the save that follows it are still written together.
    connect(&records(), &Records::playChanged, this, &Exchange::upload, Qt::QueuedConnection);
    connect(&records(), &Records::registerChanged, this, &Exchange::upload, Qt::QueuedConnection);
    connect(&records(), &Records::statusChanged, this, &Exchange::upload, Qt::QueuedConnection);
    m_markTimer.setSingleShot(true);
    connect(&m_markTimer, &QTimer::timeout, this, &Exchange::saveMark);

    const auto opening = std::make_shared<std::pair<Mark, Begin>>();
    const auto open = [opening, hub = link.cipher().peer(), welcome](Journal& journal) {
        const Mark mark = Mark::of(journal, hub, welcome);
        // Before anything is sent, or a crash could hide that the hub was restored.
        mark.save(journal);
        if (welcome.grant.role == Role::Teacher && !welcome.grant.visiting)
            baselines::dropAll(journal);
        const bool offers = welcome.grant.mirrors() || mark.position == 0;
        *opening = {mark,
                    {journal.setting(u"device"_s).toString(),
                     offers ? wireOf(vectorOf(journal)) : QJsonValue(), borrowed::token(journal)}};
    };
    take(open, [this, opening] {
        m_savedMark = m_mark = opening->first;
        m_link.send(opening->second);
    });
}

bool Exchange::isSettled() const {
    return isDrained() && m_caughtUp && !m_handBackDue && !m_handing && m_wanted.isEmpty() &&
           m_asked.isEmpty();
}

void Exchange::take(const std::function<void(Journal&)>& work, const std::function<void()>& then) {
    const auto count = std::make_shared<int>();
    const auto counted = [work, count](Journal& journal) {
        work(journal);
        *count = journal.intake().events;
    };
    const auto done = [this, count, then](const Transfer& transfer) {
        if (transfer.fault != Transfer::Fault::None) {
            m_link.close();
            return;
        }
        m_received += *count;
        then();
        emit changed();
    };
    // Only a mirror has a say in what an erasure meant.
    m_grant.mirrors() ? m_school.take(counted, this, done) : records().take(counted, this, done);
}

void Exchange::hear(const Holding& holding) {
    const auto compare = [holding, mark = m_mark](const Journal& journal) {
        Feed feed(vectorIn(holding.held), journal);
        feed.skipTo(static_cast<qint64>(mark.position), mark.file);
        return std::pair(feed, Holding{holding.offered.isObject()
                                           ? wireOf(vectorOf(journal, vectorIn(holding.offered)))
                                           : QJsonValue()});
    };
    askJournal(records(), this, compare, [this](const std::optional<std::pair<Feed, Holding>>& found) {
        if (!found) {
            m_link.close();
            return;
        }
        m_feed = found->first;
        if (m_grant.mirrors())
            m_link.send(found->second);
        upload();
        emit changed();
    });
}

void Exchange::upload() {
    m_newsSince = m_uploading || !m_feed;
    if (m_uploading || !m_feed || m_link.hasEnded())
        return;
    m_uploading = true;
    for (const Batch& batch : std::exchange(m_downloads, {}))
        m_feed->noteHeld(batch);
    const auto read = [start = *m_feed, grant = m_grant](const Journal& journal) {
        Feed feed = start;
        Batch batch = nextToSend(feed, journal);
        // So no name ever leaves a pupil's device, whatever it has been talked into joining.
        if (grant.role == Role::Pupil)
            batch.events.removeIf([](const JournalEvent& event) {
                return !types::isPlay(event.type) || event.type == types::roundCopy ||
                       event.subject == schoolSubject;
            });
        return std::pair(feed, grant.mirrors() ? batch : asAPart(batch));
    };
    askJournal(records(), this, read, [this](const std::optional<std::pair<Feed, Batch>>& found) {
        if (!found) {
            m_link.close();
            return;
        }
        const auto& [feed, batch] = *found;
        m_feed = feed;
        // The hub must hear that it has everything, but only once.
        if (batch.runs.isEmpty() && feed.isDone() == m_drained)
            passUploaded(m_mark.receipt);
        else
            m_link.send(Upload{wireOf(batch), feed.isDone()});
    });
}

void Exchange::hear(const Stored& stored) {
    m_sent += stored.taken;
    m_ownChanges |= stored.refused > 0;
    passUploaded(stored.receipt);
}

void Exchange::passUploaded(std::uint64_t receipt) {
    if (!m_feed || !m_uploading)
        return;
    m_mark = {m_mark.terms, m_feed->fileToken(), static_cast<std::uint64_t>(m_feed->position()), receipt};
    if (!m_markTimer.isActive())
        m_markTimer.start(markDelayMs);
    m_uploading = false;
    m_drained = m_feed->isDone();
    if (m_drained && !m_newsSince) {
        handBack();
    } else if (m_link.isHasty()) {
        m_uploading = true;
        QTimer::singleShot(breatherMs, this, [this] {
            m_uploading = false;
            upload();
        });
    } else {
        upload();
    }
    askForPlay();
    emit changed();
}

void Exchange::saveMark() {
    if (std::exchange(m_savedMark, m_mark) == m_mark)
        return;
    records().ask(
        this,
        [mark = m_mark](Database& database) {
            return database.change([&](Journal& journal) { mark.save(journal); });
        },
        [](bool) {});
}

void Exchange::hear(const Download& download) {
    const std::optional<Batch> batch = batchIn(download.batch);
    if (!batch) {
        m_link.cut();
        return;
    }
    m_caughtUp = false;
    if (m_grant.mirrors())
        m_downloads << *batch;
    const auto own = std::make_shared<bool>(false);
    const auto work = [events = *batch, download, own, grant = m_grant](Journal& journal) {
        if (grant.mirrors())
            journal.take(events);
        else
            borrowed::takeShared(journal, events, download);
        *own = grant.role == Role::Pupil && download.last && borrowed::hasOwnChanges(journal);
    };
    take(work, [this, own, last = download.last] {
        // A teacher's device learns that from the hub's refusals.
        if (last && m_grant.role == Role::Pupil)
            m_ownChanges = *own;
        m_link.send(Taken{m_ownChanges});
        if (!last)
            return;
        m_caughtUp = true;
        m_handBackDue = !m_grant.mirrors();
        emit caughtUp();
        handBack();
        askForPlay();
    });
}

void Exchange::handBack() {
    if (!m_handBackDue || m_handing || !m_caughtUp || !isDrained())
        return;
    m_handBackDue = false;
    m_handing.emplace();
    askJournal(records(), this, borrowed::unlisted, [this](const std::optional<HandBack>& found) {
        m_handing = found && !found->vouchers.isEmpty() ? found : std::nullopt;
        m_handing ? m_link.send(*m_handing) : handBack();
        emit changed();
    });
}

void Exchange::hear(const Forget& forget) {
    if (!m_handing)
        return;
    const auto choose = [handed = *m_handing, forget, mark = m_mark](Journal& journal) {
        return borrowed::settle(journal, handed, forget, mark);
    };
    records().forget(choose, this, [this](const Transfer& transfer) {
        m_handing.reset();
        m_handBackDue = true;
        transfer.fault == Transfer::Fault::None ? upload() : m_link.close();
    });
}

} // namespace numberyard::sync
