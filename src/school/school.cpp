#include "school/school.h"

#include "base/tokens.h"
#include "records/former_erasures.h"
#include "school/edits.h"
#include "school/undo_stack.h"

using namespace Qt::StringLiterals;

namespace numberyard {
namespace {

template <typename Item, typename Test>
Item firstOf(const QList<Item>& items, Test test) {
    const auto found = std::ranges::find_if(items, test);
    return found == items.end() ? Item{} : *found;
}

// An erasure cannot be taken back, so nor can a merge that brought one.
bool lostAnyone(const Register& before, const RegisterFacts& now) {
    const auto isGone = [&now](const QString& id) { return !now.entries.contains(id); };
    return std::ranges::any_of(before.pupils,
                               [&](const Pupil& each) { return std::ranges::any_of(each.ids, isGone); });
}

DocumentKey importerKey() {
    return {Shelf::Preferences, u"importer"_s};
}

} // namespace

School::School(Records& records)
    : m_records(records),
      m_importer(records.device().read(importerKey()).body["token"_L1].toString(randomToken())),
      m_undo(std::make_unique<UndoStack>(*this)) {
    connect(&records, &Records::registerChanged, this, [this] {
        m_book.reset();
        m_undo->dropErased();
        if (!m_quiet)
            emit changed();
    });
}

School::~School() = default;

const Register& School::book() const {
    return m_book ? *m_book : m_book.emplace(Register::of(m_records.facts()));
}

QList<SchoolClass> School::taughtClasses() const {
    QList<SchoolClass> taught = classes();
    taught.removeIf([](const SchoolClass& each) { return each.id.isEmpty(); });
    return taught;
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

int School::enrol(const Enrolment& enrolment, const QList<Enrolment::Leaver>& leavers) {
    if (!enrolment.drafts.isEmpty() && !m_records.device().read(importerKey()).exists())
        m_records.device().put(importerKey(), {1, {{u"token"_s, m_importer}}});
    // The leavers go first, so that one who proves to be a joiner too stays in their new class.
    QList<Draft> drafts;
    for (const Enrolment::Leaver& leaver : leavers)
        drafts += leavingOf(m_records.facts(), book().identity(leaver.id));
    const bool onlyAClass =
        enrolment.drafts.size() == 1 && enrolment.drafts.first().type == types::schoolClass;
    const QString name = onlyAClass ? tr("Add %1").arg(enrolment.drafts.first().body[fields::name].toString())
                                    : tr("Import a list");
    m_undo->gather(name, UndoStack::Naming::Nobody, [&] { change(name, drafts + enrolment.drafts); });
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

void School::quietly(const std::function<void()>& work) {
    const bool wasQuiet = std::exchange(m_quiet, true);
    work();
    m_quiet = wasQuiet;
    if (!m_quiet)
        emit changed();
}

void School::change(const QString& name, const QList<Draft>& drafts) {
    if (!drafts.isEmpty())
        together(name, [&] { m_undo->write(drafts); });
}

void School::together(const QString& name, const std::function<void()>& changes) {
    m_undo->gather(name, UndoStack::Naming::Anyone, changes);
}

void School::noteChange(const QString& name, const std::function<void()>& takeBack) {
    m_undo->gather(name, UndoStack::Naming::Nobody, [&] { m_undo->note(takeBack); });
}

QString School::lastChange() const {
    return m_undo->lastName();
}

void School::undo() {
    m_undo->undo();
}

void School::eraseAll(const QStringList& subjects) {
    QList<Erased> erased;
    for (const QString& id : subjects)
        erased << Erased{id};
    QList<Draft> settling = book().unsettled;
    settling.removeIf([&](const Draft& draft) { return subjects.contains(draft.subject); });
    if (!erased.isEmpty())
        m_records.append(settling << erasureOf(erased));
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
    m_records.merge(paths, asker, [this, before = book(), paths, done](const Transfer& taken) {
        const Transfer transfer = askAboutThoseLeft(before, taken);
        if (transfer.fault == Transfer::Fault::None && !lostAnyone(before, m_records.facts()))
            m_undo->gather(tr("Merge records"), UndoStack::Naming::Nobody,
                           [&] { m_undo->noteArrivals(before, paths); });
        const auto isNew = [&](const Pupil& each) {
            // A leaver who is back is as good as new.
            return std::ranges::all_of(each.ids, [&](const QString& id) {
                const Pupil known = before.pupil(id);
                return known.id.isEmpty() || (known.classId.isEmpty() && !each.classId.isEmpty());
            });
        };
        done({transfer, static_cast<int>(std::ranges::count_if(book().pupils, isNew))});
    });
}

} // namespace numberyard
