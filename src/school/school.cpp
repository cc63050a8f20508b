#include "school/school.h"

#include "base/tokens.h"
#include "records/former_erasures.h"
#include "records/names.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace numberyard {
namespace {

template <typename Item, typename Test>
Item firstOf(const QList<Item>& items, Test test) {
    const auto found = std::ranges::find_if(items, test);
    return found == items.end() ? Item{} : *found;
}

DocumentKey importerKey() {
    return {Shelf::Preferences, u"importer"_s};
}

QList<Draft> erasingOf(const QStringList& ids) {
    QList<Erased> erased;
    for (const QString& id : ids)
        erased << Erased{id};
    return ids.isEmpty() ? QList<Draft>() : QList{erasureOf(erased)};
}

} // namespace

School::School(Records& records)
    : m_records(records),
      m_importer(records.device().read(importerKey()).body["token"_L1].toString(randomToken())) {
    connect(&records, &Records::registerChanged, this, [this] {
        m_book.reset();
        emit changed();
    });
}

const Register& School::book() const {
    return m_book ? *m_book : m_book.emplace(Register::of(m_records.facts()));
}

SchoolClass School::classWithId(const QString& id) const {
    // The launch asks for one class, which does not take working out the pupils.
    return id.isEmpty() ? SchoolClass{}
                        : firstOf(m_book ? m_book->classes : classesIn(m_records.facts()),
                                  [&](const SchoolClass& each) { return each.ids.contains(id); });
}

SchoolClass School::classNamed(const QString& name) const {
    return firstOf(classes(), [&](const SchoolClass& each) { return isSameClassName(each.name, name); });
}

QList<Pupil> School::pupilsOf(const QString& classId) const {
    QList<Pupil> pupils = book().pupils;
    pupils.removeIf([&](const Pupil& each) { return each.classId != classId; });
    return pupils;
}

QList<Pupil> School::pupilsAsListed(const QString& classId) const {
    QList<Pupil> pupils;
    for (const Identity& child : book().identities) {
        if (child.classId == classId)
            pupils << pupil(child.ids.first());
    }
    return pupils;
}

void School::readRecords(const QString& className, const QList<Pupil>& pupils, QObject* asker,
                         const std::function<void(const std::optional<ClassRecords>&)>& done) const {
    QList<QStringList> ids;
    for (const Pupil& each : pupils)
        ids << each.ids;
    m_records.histories(
        ids, asker, [className, pupils, done](const std::optional<QList<History>>& histories) {
            ClassRecords records{className, pupils, {}};
            for (const History& history : histories.value_or(QList<History>()))
                records.learners.push_back({history.answers, history.mastery, history.ledger});
            done(histories ? std::optional(records) : std::nullopt);
        });
}

QList<Pupil> School::perhapsErased() const {
    QStringList doubtful = former::reachOfErasures(m_records.facts()).doubtful;
    const RegisterFacts& facts = m_records.facts();
    QSet<QString> bereft;
    for (const auto& [pair, said] : facts.links) {
        const QStringList ids = pair.split(u' ');
        if (said.value == links::same &&
            facts.entries.contains(ids.first()) != facts.entries.contains(ids.last()))
            bereft << ids.first() << ids.last();
    }
    for (const auto& [id, entry] : facts.entries) {
        if (!entry.said(fields::kept).toBool(!bereft.contains(id)))
            doubtful << id;
    }
    QList<Pupil> pupils = doubtful.isEmpty() ? QList<Pupil>() : book().pupils;
    pupils.removeIf([&](const Pupil& each) {
        return std::ranges::none_of(each.ids, [&](const QString& id) { return doubtful.contains(id); });
    });
    return pupils;
}

Enrolment School::enrolmentOf(const QString& className, const QList<Pupil>& list) const {
    return Enrolment::of(book(), {m_importer, m_records.today()}, className, list);
}

Enrolment School::enrolmentOf(const QList<Listed>& list) const {
    return Enrolment::of(book(), {m_importer, m_records.today()}, list);
}

int School::enrol(const Enrolment& enrolment) {
    if (!enrolment.drafts.isEmpty() && !m_records.device().read(importerKey()).exists())
        m_records.device().put(importerKey(), {1, {{u"token"_s, m_importer}}});
    m_records.append(enrolment.drafts);
    QSet<QString> offered;
    for (const PupilMatch& match : enrolment.added > 0 ? matches() : QList<PupilMatch>())
        offered << match.first.id << match.second.id;
    return static_cast<int>(std::ranges::count_if(enrolment.drafts, [&](const Draft& draft) {
        return draft.type == types::enrolment && offered.contains(draft.subject);
    }));
}

int School::enrol(const QString& className, const QList<Pupil>& list) {
    const Enrolment enrolment = enrolmentOf(className, list);
    enrol(enrolment);
    return enrolment.added;
}

void School::renameClass(const QString& id, const QString& name) {
    m_records.append(editsOf(classWithId(id).ids, fields::name, name));
}

void School::eraseClass(const QString& id) {
    const SchoolClass schoolClass = classWithId(id);
    if (schoolClass.id.isEmpty() && !id.isEmpty())
        return;
    QStringList ids = schoolClass.ids;
    for (const Pupil& each : pupilsOf(schoolClass.id))
        ids += each.ids;
    m_records.append(erasingOf(ids));
}

void School::setHidden(const QString& classId, const QString& offering, bool hidden) {
    m_records.append(editsOf(classWithId(classId).ids, fields::hide + offering, hidden));
}

void School::setPace(const QString& classId, const QString& pace) {
    m_records.append(editsOf(classWithId(classId).ids, fields::pace, pace));
}

void School::setLesson(const QString& classId, const QString& code) {
    m_records.append(editsOf(classWithId(classId).ids, fields::lesson, code));
}

QString School::addPupil(const QString& classId, const QString& given, const QString& family) {
    const SchoolClass schoolClass = classWithId(classId);
    if (schoolClass.id.isEmpty())
        return {};
    const Enrolment enrolment =
        Enrolment::ofNewcomer(book(), {m_importer, m_records.today()}, schoolClass, {{}, given, family});
    enrol(enrolment);
    return enrolment.drafts.last().subject;
}

void School::rename(const QString& id, const QString& given, const QString& family) {
    const Pupil renamed = pupil(id);
    if (!renamed.id.isEmpty())
        m_records.append(
            partingsFor(book(), renamed.ids.last(), {nameKey(fullNameOf(given, family))}, renamed.classId) +
            editsOf(renamed.ids, fields::name, namingOf(given, family)));
}

void School::move(const QString& id, const QString& classId) {
    m_records.append(movesOf(pupil(id).ids, classId));
}

QList<Draft> School::movesOf(const QStringList& ids, const QString& classId) const {
    const SchoolClass target = classWithId(classId);
    if (ids.isEmpty() || target.id.isEmpty())
        return {};
    QSet<QString> names;
    for (const QString& id : ids) {
        const QStringList& own = m_records.facts().entries.at(id).names;
        names.unite({own.cbegin(), own.cend()});
    }
    return partingsFor(book(), ids.last(), names, target.id) +
           editsOf(ids, fields::schoolClass, target.ids.last());
}

void School::setPicture(const QString& id, const QString& picture) {
    m_records.append(editsOf(pupil(id).ids, fields::picture, picture));
}

void School::setSupport(const QString& id, const QString& support, bool on) {
    m_records.append(editsOf(pupil(id).ids, fields::support + support, on));
}

void School::erase(const QString& id) {
    m_records.append(erasingOf(pupil(id).ids));
}

void School::keep(const QString& id) {
    m_records.append(editsOf(pupil(id).ids, fields::kept, true));
}

QStringList School::idsOf(const QString& pupilOrGuest) const {
    return pupilOrGuest == guestPupil ? QStringList{guestPupil} : pupil(pupilOrGuest).ids;
}

void School::reassign(const QString& round, const QString& from, const QString& to) {
    if (const QStringList old = idsOf(from), now = idsOf(to); !old.isEmpty() && !now.isEmpty() && old != now)
        m_records.reassign(old, round, now.last());
}

void School::decide(const QList<PupilMatch>& matches, bool same, const QString& classId) {
    QList<Draft> drafts;
    for (const PupilMatch& match : matches) {
        // As they are now, since the question may have been open for a while.
        const Pupil one = pupil(match.first.id);
        const Pupil other = pupil(match.second.id);
        if (one.id.isEmpty() || other.id.isEmpty() || one.id == other.id)
            continue;
        const QStringList ids = one.ids + other.ids;
        if (!same) {
            for (const QString& id : one.ids) {
                for (const QString& otherId : other.ids)
                    drafts << linkOf(id, otherId, links::apart);
            }
            continue;
        }
        // Every one, so that no later rename or move can part what a teacher has joined.
        for (const QString& id : ids.mid(1))
            drafts << linkOf(ids.first(), id, links::same);
        if (match.kind == PupilMatch::Kind::Renamed)
            drafts << editOf(other.ids.last(), fields::name, namingOf(other.given, other.family));
        if (const SchoolClass inHand = classWithId(classId);
            !inHand.id.isEmpty() && (one.classId == inHand.id) != (other.classId == inHand.id))
            drafts +=
                editsOf((one.classId == inHand.id ? one : other).ids, fields::schoolClass, inHand.ids.last());
    }
    m_records.append(drafts);
}

void School::separate(const QString& id) {
    const QStringList ids = pupil(id).ids;
    QList<Draft> drafts;
    for (qsizetype later = 1; later < ids.size(); ++later) {
        for (const QString& earlier : ids.first(later))
            drafts << linkOf(earlier, ids[later], links::undone);
    }
    m_records.append(drafts);
}

// An erasure did not see this device's enrolment of a child, who is therefore still here.
Transfer School::askAboutThoseLeft(const Register& before, Transfer transfer) {
    for (const Pupil& each : before.pupils) {
        QStringList left = each.ids;
        if (left.removeIf([this](const QString& id) { return pupil(id).id.isEmpty(); }) == 0 ||
            left.isEmpty())
            continue;
        transfer.erased.removeAll(each.fullName());
        transfer.partlyErased << each.fullName();
        m_records.append(editsOf(left, fields::kept, false));
    }
    return transfer;
}

void School::take(const std::function<void(Journal&)>& work, QObject* asker,
                  const Records::Transferred& done) {
    m_records.take(work, this, [this, before = book(), asker = QPointer(asker), done](const Transfer& taken) {
        const Transfer transfer = taken.erased.isEmpty() ? taken : askAboutThoseLeft(before, taken);
        if (asker)
            done(transfer);
    });
}

void School::merge(const QStringList& paths, QObject* asker, const std::function<void(const Merged&)>& done) {
    m_records.merge(paths, asker, [this, before = book(), done](const Transfer& taken) {
        const Transfer transfer = askAboutThoseLeft(before, taken);
        const auto isNew = [&](const Pupil& each) {
            return std::ranges::all_of(each.ids,
                                       [&](const QString& id) { return before.pupil(id).id.isEmpty(); });
        };
        done({transfer, static_cast<int>(std::ranges::count_if(book().pupils, isNew))});
    });
}

QString nameNextYear(const QString& className) {
    // Not a calendar year, as in "2026 Oak".
    static const QRegularExpression year(u"(?<!\\d)\\d{1,2}(?!\\d)"_s);
    const QRegularExpressionMatch match = year.match(className);
    QString name = className;
    if (match.hasMatch())
        name.replace(match.capturedStart(), match.capturedLength(),
                     QString::number(match.captured().toInt() + 1));
    return name;
}

} // namespace numberyard
