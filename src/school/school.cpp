#include "school/school.h"

#include "storage/device_folder.h"
#include "storage/store.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace numberyard {
namespace {

QString flag(bool on) {
    return on ? u"1"_s : u"0"_s;
}

template <typename Item, typename Test>
Item firstOf(const QList<Item>& items, Test test) {
    const auto found = std::ranges::find_if(items, test);
    return found == items.end() ? Item{} : *found;
}

} // namespace

const Register& School::book() const {
    if (m_book)
        return *m_book;
    m_edits = m_store.edits();
    return m_book.emplace(Register::of(m_edits));
}

SchoolClass School::classWithId(const QString& id) const {
    if (id.isEmpty())
        return {};
    // The launch asks for one class, which is far quicker to read than all.
    return firstOf(m_book ? m_book->classes : Register::of(m_store.edits(id)).classes,
                   [&](const SchoolClass& each) { return each.id == id; });
}

SchoolClass School::classNamed(const QString& name) const {
    return firstOf(classes(), [&](const SchoolClass& each) {
        return each.name.compare(name, Qt::CaseInsensitive) == 0;
    });
}

Pupil School::pupil(const QString& id) const {
    return firstOf(book().pupils, [&](const Pupil& each) { return each.id == id; });
}

QList<Pupil> School::pupilsOf(const QString& classId) const {
    QList<Pupil> pupils = book().pupils;
    pupils.removeIf([&](const Pupil& pupil) { return pupil.classId != classId; });
    return pupils;
}

QList<Pupil> School::pupilsAsListed(const QString& classId) const {
    QList<Pupil> pupils = pupilsOf(classId);
    std::ranges::sort(pupils, {}, [this](const Pupil& pupil) { return book().origins[pupil.id].place; });
    return pupils;
}

ClassRecords School::recordsOf(const QString& className, const QList<Pupil>& pupils) const {
    ClassRecords records{className, pupils, {}};
    for (const Pupil& pupil : pupils) {
        Learner& learner = records.learners.emplace_back(Learner{m_store.history(pupil.id), {}});
        learner.mastery = Mastery(learner.history, Store::today());
    }
    return records;
}

QList<School::Match> School::matches() const {
    const auto mayBeOne = [this](const Pupil& one, const Pupil& other) {
        const Origin first = book().origins[one.id];
        const Origin second = book().origins[other.id];
        return (one.schoolId.isEmpty() || other.schoolId.isEmpty() || one.schoolId == other.schoolId) &&
               !first.devices.intersects(second.devices) && !first.apartFrom.contains(other.id) &&
               !second.apartFrom.contains(one.id);
    };
    QList<Match> found;
    QHash<QString, QList<Pupil>> byName;
    for (const Pupil& pupil : book().pupils) {
        QList<Pupil>& namesakes = byName[nameKey(pupil.fullName())];
        for (const Pupil& earlier : std::as_const(namesakes)) {
            if (mayBeOne(earlier, pupil))
                found << Match{earlier, pupil};
        }
        namesakes << pupil;
    }
    return found;
}

QList<School::Match> School::plainMatches() const {
    QList<Match> found = matches();
    QHash<QString, qsizetype> namesakes;
    QHash<QString, qsizetype> pairs;
    for (const Pupil& pupil : book().pupils)
        ++namesakes[nameKey(pupil.fullName())];
    for (const Match& match : std::as_const(found))
        ++pairs[nameKey(match.first.fullName())];
    found.removeIf([&](const Match& match) {
        const QString key = nameKey(match.first.fullName());
        return 2 * pairs[key] != namesakes[key] * (namesakes[key] - 1);
    });
    return found;
}

int School::enrol(const QString& className, const QList<Pupil>& list) {
    const Enrolment enrolment = enrolmentOf(className, list);
    write(enrolment.edits);
    return enrolment.added;
}

Enrolment School::enrolmentOf(const QString& className, const QList<Pupil>& list) const {
    return Enrolment::of(book(), className, list);
}

void School::renameClass(const QString& id, const QString& name) {
    write({{id, fields::name, name}});
}

void School::eraseClass(const QString& id) {
    QList<Edit> edits;
    if (!id.isEmpty())
        edits << Edit{id, erasedField, flag(true)};
    for (const Pupil& pupil : pupilsOf(id))
        edits << Edit{pupil.id, erasedField, flag(true)};
    write(edits);
}

void School::setHidden(const QString& classId, const QString& offering, bool hidden) {
    write({{classId, fields::hide + offering, flag(hidden)}});
}

void School::setPace(const QString& classId, const QString& pace) {
    write({{classId, fields::pace, pace}});
}

void School::setLesson(const QString& classId, const QString& code) {
    write({{classId, fields::lesson, code}});
}

QString School::addPupil(const QString& classId, const QString& given, const QString& family) {
    const Pupil pupil{pupilPrefix + randomToken(), given, family, freePicture(pupilsOf(classId)), classId};
    write({{pupil.id, fields::listed, listingOf(pupil)}});
    return pupil.id;
}

void School::rename(const QString& pupil, const QString& given, const QString& family) {
    write({{pupil, fields::name, namingOf(given, family)}});
}

void School::move(const QString& pupil, const QString& classId) {
    write({{pupil, fields::schoolClass, classId}});
}

void School::setPicture(const QString& pupil, const QString& picture) {
    write({{pupil, fields::picture, picture}});
}

void School::setSupport(const QString& pupil, const QString& support, bool on) {
    write({{pupil, fields::support + support, flag(on)}});
}

void School::erase(const QString& pupil) {
    write({{pupil, erasedField, flag(true)}});
}

void School::reassign(const QString& round, const QString& pupil) {
    write({{round, playerField, pupil}});
}

void School::decide(const QList<Match>& matches, bool same, const QString& classId) {
    QList<Edit> edits;
    for (const auto& [one, other] : matches) {
        edits << (same ? Edit{one.id, sameField, other.id}
                       : Edit{one.id, fields::apart + other.id, flag(true)});
        if (same && (one.classId == classId) != (other.classId == classId))
            edits << Edit{one.id, fields::schoolClass, classId};
    }
    write(edits);
}

void School::reload() {
    m_store.forgetDocuments();
    m_book.reset();
    emit changed();
}

void School::write(const QList<Edit>& edits) {
    if (edits.isEmpty())
        return;
    if (!m_book)
        m_edits = m_store.edits();
    m_store.edit(edits);
    m_store.flush();
    // The store knows this device's name; while it cannot save, the edits last until the app closes.
    m_edits = m_store.status().isSaving() ? m_store.edits() : m_edits + edits;
    m_book = Register::of(m_edits);
    emit changed();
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
