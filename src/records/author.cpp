#include "records/author.h"

#include "base/tokens.h"

#include <QJsonArray>
#include <QRandomGenerator>

using namespace Qt::StringLiterals;

namespace numberyard {
namespace {

QString deviceOf(Journal& journal) {
    QString device = journal.setting(u"device"_s).toString();
    if (device.isEmpty()) {
        device = randomToken();
        journal.setSetting(u"device"_s, device);
    }
    return device;
}

// The least that it knows of, so that devices which meet settle on one.
QString schoolOf(const Journal& journal) {
    const QString school =
        journal.file().value(u"SELECT min(school) FROM runs WHERE school != ''"_s).toString();
    return school.isEmpty() ? randomToken() : school;
}

// Of those that tell what its clock read.
Run lastTimedRunOf(const Journal& journal, const QString& device) {
    return journal.runs(u"WHERE device = ? AND clock > 0 ORDER BY highest DESC LIMIT 1"_s, {device}).value(0);
}

QList<Run> lastRunsOfOthers(Journal& journal) {
    QList<Run> runs;
    for (const QString& device :
         journal.file().column(u"SELECT DISTINCT device FROM runs WHERE device != ?"_s, {deviceOf(journal)}))
        runs << lastTimedRunOf(journal, device);
    return runs;
}

} // namespace

Stamp Author::append(Journal& journal, const QList<Draft>& drafts) {
    return drafts.isEmpty()
               ? Stamp{}
               : write(journal, drafts, checkClock(journal, std::ranges::min(drafts, {}, &Draft::made).made));
}

void Author::carry(Journal& journal, QList<JournalEvent> events) {
    events.removeIf([&](const JournalEvent& event) { return !journal.wants(event); });
    if (events.isEmpty())
        return;
    const Run run = nextRun(journal, m_carrier);
    m_carrier = run.id;
    for (qint64 sequence = std::max(run.highest + 1, run.begins); JournalEvent & event : events)
        event.stamp = m_last = {run.id, sequence++, event.stamp.time};
    journal.take({{run}, events});
}

void Author::reconsider(Journal& journal) {
    if (journal.intake().devices.contains(deviceOf(journal)))
        journal.setSetting(u"device"_s, randomToken());
    if (!isBeforeRelease(now()))
        checkClock(journal, now());
}

Time Author::checkClock(Journal& journal, Time from) {
    const Time clock = now();
    const Timeline timeline = journal.timeline();
    // Its own last event came after all that it then held, so only later runs can matter.
    const Run own = lastTimedRunOf(journal, deviceOf(journal));
    const Time ownTime = timeline.timeOf(own);
    // A run's times never fall, so one that another device has doubted cannot go on.
    if (ownTime != own.time)
        m_last = {};
    const QList<Run> later =
        journal.runs(u"WHERE time >= ?"_s, {isBeforeRelease(clock) ? ownTime : std::min(from, clock)});
    const bool disputed = std::ranges::any_of(
        later, [&](const Run& run) { return timeline.timeOf(run) > clock + clockTolerance; });
    const Time horizon =
        disputed ? horizonOf(clock, lastRunsOfOthers(journal), timeline) : clock + clockTolerance;

    Time after = 0;
    QList<Run> doubted;
    for (const Run& run : later) {
        if (const Time time = timeline.timeOf(run); time > horizon)
            doubted << run;
        else
            after = std::max(after, time);
    }
    // A clock that is known to be behind still tells how long it is since the last event.
    if (const Time since = from - own.clock; horizon > clock + clockTolerance && ownTime == own.time &&
                                             ownTime <= horizon && since > 0 && since < oneYear)
        after = std::max(after, std::min(own.time + since - 1, latestTime - oneYear));
    if (doubted.isEmpty())
        return after;
    // Only what is still ahead. To doubt part of a run twice would put it before events that it followed.
    QJsonObject ranges;
    for (const Run& run : std::as_const(doubted))
        ranges[QString::number(run.id)] =
            QJsonArray{timeline.doubtedBefore(run.id, std::max(clock, after + 1)) + 1, run.highest};
    // This doubt may cover the run in hand.
    m_last = {};
    return write(journal, {{types::doubt, schoolSubject, {{u"runs"_s, ranges}}, clock}}, after).time;
}

Run Author::nextRun(Journal& journal, qint64 candidate) const {
    const QString device = deviceOf(journal);
    Run last = journal.runs(u"WHERE device = ? ORDER BY highest DESC LIMIT 1"_s, {device}).value(0);
    if (last.id != 0 && last.id == candidate && last.id == m_last.run && last.highest == m_last.sequence)
        return last;
    const auto id = static_cast<qint64>(QRandomGenerator::system()->generate64() >> 1);
    return {id, schoolOf(journal), device, last.highest + 1};
}

Stamp Author::write(Journal& journal, const QList<Draft>& drafts, Time after) {
    const Run run = nextRun(journal, m_last.run == m_carrier ? 0 : m_last.run);
    Batch batch{{run}, {}};
    m_last = {run.id, std::max(run.highest, run.begins - 1), std::max(after, run.time)};
    for (const Draft& draft : drafts) {
        // The clock may have been put back since the draft was made.
        const Time made = std::min(draft.made, now());
        m_last = {run.id, m_last.sequence + 1, std::max(made, m_last.time + 1)};
        batch.events << JournalEvent{m_last, m_last.time - made, draft.type, types::version, draft.subject,
                                     {},     bytesOf(draft.body)};
    }
    journal.take(batch);
    return m_last;
}

} // namespace numberyard
