#include "records/former_file.h"

#include "records/former_register.h"
#include "records/play.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace numberyard::former {
namespace {

constexpr qsizetype batchSize = 2000;

QString textAt(const Connection::Row& row, int column) {
    return row.value(column).toString();
}

} // namespace

File::File(Connection& file, Rows::Reading reading)
    : m_file(file), m_rows(file, reading), m_edits(m_rows.edits()), m_ids(m_edits) {}

void File::convert(Time now, const std::function<void(const QList<JournalEvent>&)>& take) const {
    const Dates dates(m_rows, now);
    take(registerEvents(m_edits, m_ids, dates));
    QList<JournalEvent> events = progress(dates);
    // The fourth column is the pupil, and the fifth the round.
    const auto add = [&](const Connection::Row& row, const QString& type, QJsonObject body) {
        const Place place = placeOf(row);
        const Owner owner = m_ids.playerOf(textAt(row, 3), place, textAt(row, 4));
        body["round"_L1] = textAt(row, 4);
        events << eventOf(textAt(row, 0), dates.of(place), {type, owner.id, body}, owner.guess);
        if (events.size() >= batchSize)
            take(std::exchange(events, {}));
    };
    m_rows.each(u"id, device, counter, pupil, id, game, settings"_s, u"rounds"_s,
                [&](const Connection::Row& row) {
                    add(row, types::round,
                        {{u"game"_s, textAt(row, 5)}, {u"settings"_s, objectIn(textAt(row, 6).toUtf8())}});
                });
    m_rows.each(u"id, device, counter, pupil, round, skill, item, given, correct, helped, millis"_s,
                u"answers"_s, [&](const Connection::Row& row) {
                    add(row, types::answer,
                        {{u"skill"_s, textAt(row, 5)},
                         {u"item"_s, textAt(row, 6)},
                         {u"given"_s, textAt(row, 7)},
                         {u"right"_s, row.value(8).toBool()},
                         {u"helped"_s, row.value(9).toBool()},
                         {u"millis"_s, std::clamp(row.value(10).toInt(), 0, 1000000000)}});
                });
    take(events);
}

// Only each device's last counted, as it had taken in its earlier ones.
QList<JournalEvent> File::progress(const Dates& dates) const {
    std::map<QStringList, std::pair<qint64, JournalEvent>> last;
    m_rows.each(u"id, device, counter, pupil, topic, version, body"_s, u"progress"_s,
                [&](const Connection::Row& row) {
                    const Place place = placeOf(row);
                    auto& [counter, event] = last[{place.device, textAt(row, 3), textAt(row, 4)}];
                    if (place.counter < counter)
                        return;
                    const Owner owner = m_ids.ownerOf(textAt(row, 3), place);
                    const Head head{textAt(row, 0),
                                    {row.value(5).toInt(), objectIn(textAt(row, 6).toUtf8())}};
                    counter = place.counter;
                    event = eventOf(head.id, dates.of(place), progressOf(owner.id, textAt(row, 4), head, {}),
                                    owner.guess);
                });
    QList<JournalEvent> events;
    for (const auto& [key, each] : last)
        events << each.second;
    return events;
}

QList<Shelved> File::shelves(const QString& device) const {
    static const QRegularExpression formerId(uR"((?<=")(pupil|class)-[^"]+)"_s);
    const Place place{device, latestTime};
    QList<Shelved> found;
    for (const Shelf shelf : {Shelf::Saves, Shelf::Preferences}) {
        const QString table = shelf == Shelf::Saves ? u"saves"_s : u"preferences"_s;
        m_rows.each(u"pupil, topic, version, body"_s, table, [&](const Connection::Row& row) {
            const QString original = textAt(row, 3);
            QString body = original;
            for (const QRegularExpressionMatch& match : formerId.globalMatch(original))
                body.replace(u'"' + match.captured() + u'"',
                             u'"' + m_ids.ownerOf(match.captured(), place).id + u'"');
            const QString pupil = textAt(row, 0);
            found << Shelved{pupil.isEmpty() ? deviceSubject : m_ids.ownerOf(pupil, place).id,
                             {shelf, textAt(row, 1)},
                             {row.value(2).toInt(), objectIn(body.toUtf8())}};
        });
    }
    return found;
}

QStringList File::copies() const {
    QStringList paths;
    m_rows.each(u"path"_s, u"backups"_s, [&](const Connection::Row& row) { paths << textAt(row, 0); });
    return paths;
}

bool File::erase(const QList<Erased>& erased) {
    const QSet<Erased> gone(erased.cbegin(), erased.cend());
    QSet<QString> reached;
    for (const Listing& listing : m_ids.listings()) {
        if (gone.contains({listing.id}))
            reached << listing.subject;
    }
    QList<std::pair<QString, QString>> rows;
    const auto collect = [&](const QString& table, const QString& owner, const QString& round) {
        m_rows.each(u"id, device, counter, %1, %2"_s.arg(owner, round), table,
                    [&](const Connection::Row& row) {
                        const QString id = m_ids.playerOf(textAt(row, 3), placeOf(row), textAt(row, 4)).id;
                        if (gone.contains({id}) || gone.contains({id, textAt(row, 4)}))
                            rows << std::pair(table, textAt(row, 0));
                    });
    };
    collect(u"edits"_s, u"subject"_s, u"''"_s);
    collect(u"progress"_s, u"pupil"_s, u"''"_s);
    collect(u"rounds"_s, u"pupil"_s, u"id"_s);
    collect(u"answers"_s, u"pupil"_s, u"round"_s);
    for (const Listing& listing : m_ids.listings()) {
        if (gone.contains({listing.id}))
            rows << std::pair(u"edits"_s, listing.row);
        else if (gone.contains({listing.moved}))
            m_file.run(u"UPDATE edits SET field = 'listed', value = ? WHERE id = ?"_s,
                       {QString::fromUtf8(bytesOf(listing.pupil)), listing.row});
    }
    for (const auto& [table, id] : std::as_const(rows))
        m_file.run(u"DELETE FROM %1 WHERE id = ?"_s.arg(table), {id});
    for (const QString& id : std::as_const(reached)) {
        m_file.run(u"DELETE FROM saves WHERE pupil = ? OR instr(body, ?)"_s, {id, QString(u'"' + id + u'"')});
        m_file.run(u"DELETE FROM preferences WHERE pupil = ?"_s, {id});
    }
    return !rows.isEmpty();
}

} // namespace numberyard::former
