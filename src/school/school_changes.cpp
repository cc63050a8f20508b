// What a teacher changes of a class or a pupil. plan.cpp has assignments and groups.
#include "records/names.h"
#include "school/edits.h"
#include "school/homework.h"
#include "school/parting.h"
#include "school/school.h"
#include "school/telling_apart.h"
#include "school/undo_stack.h"

namespace numberyard {

void School::renameClass(const QString& id, const QString& name) {
    const SchoolClass renamed = classWithId(id);
    change(tr("Rename %1").arg(renamed.name), editsOf(renamed.ids, fields::name, name));
}

void School::eraseClass(const QString& id) {
    const SchoolClass schoolClass = classWithId(id);
    if (schoolClass.id.isEmpty() && !id.isEmpty())
        return;
    QStringList ids = id.isEmpty() ? book().closed.keys() : schoolClass.ids;
    ids += labelsOf(ids);
    for (const Pupil& each : pupilsOf(schoolClass.id))
        ids += each.ids;
    eraseAll(ids);
}

void School::setHidden(const QString& classId, const QString& offering, bool hidden) {
    const SchoolClass edited = classWithId(classId);
    change(tr("Change the games of %1").arg(edited.name),
           editsOf(edited.ids, fields::hide + offering, hidden));
}

void School::setPace(const QString& classId, const QString& pace) {
    const SchoolClass edited = classWithId(classId);
    change(tr("Change the pace of %1").arg(edited.name), editsOf(edited.ids, fields::pace, pace));
}

void School::setLesson(const QString& classId, const QString& code) {
    const SchoolClass edited = classWithId(classId);
    change(tr("Change the lesson of %1").arg(edited.name), editsOf(edited.ids, fields::lesson, code));
}

void School::setPasswords(const QString& classId, bool on) {
    const SchoolClass edited = classWithId(classId);
    change((on ? tr("Give %1 passwords") : tr("Take passwords from %1")).arg(edited.name),
           editsOf(edited.ids, fields::passwords, on));
}

QString School::addPupil(const QString& classId, const QString& given, const QString& family) {
    const SchoolClass schoolClass = classWithId(classId);
    if (schoolClass.id.isEmpty())
        return {};
    const Enrolment enrolment =
        Enrolment::ofNewcomer(book(), {m_importer, m_records.today()}, schoolClass, {{}, given, family});
    together(tr("Add %1").arg(fullNameOf(given, family)), [&] { enrol(enrolment); });
    return enrolment.drafts.last().subject;
}

void School::rename(const QString& id, const QString& given, const QString& family) {
    const Pupil renamed = pupil(id);
    if (!renamed.id.isEmpty())
        change(
            tr("Rename %1").arg(renamed.fullName()),
            partingsFor(book(), renamed.ids.last(), {nameKey(fullNameOf(given, family))}, renamed.classId) +
                editsOf(renamed.ids, fields::name, namingOf(given, family)));
}

void School::move(const QString& id, const QString& classId) {
    change(tr("Move %1").arg(pupil(id).fullName()), movesOf(pupil(id).ids, classId));
}

void School::leave(const QString& id) {
    change(tr("Make %1 a leaver").arg(pupil(id).fullName()),
           leavingOf(m_records.facts(), book().identity(id)));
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
    const Pupil chooser = pupil(id);
    if (chooser.id.isEmpty() || chooser.picture == picture || !pupilPictures().contains(picture))
        return;
    QList<Draft> drafts = editsOf(chooser.ids, fields::picture, picture);
    const QList<Pupil> classmates =
        chooser.classId.isEmpty() ? QList<Pupil>() : pupilsAsListed(chooser.classId);
    if (const auto owner = std::ranges::find(classmates, picture, &Pupil::picture); owner != classmates.end())
        drafts += editsOf(owner->ids, fields::picture, chooser.picture);
    change(tr("Change the picture of %1").arg(chooser.fullName()), drafts);
}

void School::renewPassword(const QString& id) {
    if (const Pupil owner = pupil(id); !owner.password.isEmpty())
        change(tr("Change the password of %1").arg(owner.fullName()),
               editsOf(owner.ids, fields::password, anotherPassword(owner, pupilsOf(owner.classId))));
}

QStringList School::issueCards(const QList<Pupil>& pupils, const QString& hub) {
    QStringList codes;
    QList<Draft> drafts;
    for (const Pupil& each : pupils) {
        codes << homework::newCode(hub);
        // On one enrolment alone, or it would open two children if a join were undone.
        drafts += editsOf(each.ids.mid(1), fields::card, QString())
                  << editOf(each.id, fields::card, homework::cardFor(codes.last()));
    }
    change(tr("Make homework cards"), drafts);
    return codes;
}

void School::withdrawCard(const QString& id) {
    change(tr("Withdraw the card of %1").arg(pupil(id).fullName()),
           editsOf(pupil(id).ids, fields::card, QString()));
}

void School::setSupport(const QString& id, const QString& support, bool on) {
    change(tr("Change the supports of %1").arg(pupil(id).fullName()),
           editsOf(pupil(id).ids, fields::support + support, on));
}

void School::erase(const QString& id) {
    eraseAll(pupil(id).ids);
}

void School::keep(const QString& id) {
    change(tr("Keep %1").arg(pupil(id).fullName()), editsOf(pupil(id).ids, fields::kept, true));
}

QStringList School::idsOf(const QString& pupilOrGuest) const {
    return pupilOrGuest == guestPupil ? QStringList{guestPupil} : pupil(pupilOrGuest).ids;
}

void School::reassign(const QString& round, const QString& from, const QString& to) {
    if (const QStringList old = idsOf(from), now = idsOf(to); !old.isEmpty() && !now.isEmpty() && old != now)
        together(tr("Change who played a round"), [&] { m_undo->reassign(old, round, now.last()); });
}

namespace {

QList<Draft> linksApart(const QStringList& ids, const QStringList& others) {
    QList<Draft> drafts;
    for (const QString& id : ids) {
        for (const QString& other : others)
            drafts << linkOf(id, other, links::apart);
    }
    return drafts;
}

} // namespace

QList<Draft> School::settlingOf(const Pupil& one, const Pupil& other, const SchoolClass& inHand) const {
    const auto claimOf = [&](const Pupil& each) {
        return std::tuple(!each.classId.isEmpty(), each.classId == inHand.id,
                          book().identity(each.id).placed);
    };
    const auto& [gone, stayer] = std::ranges::minmax(one, other, {}, claimOf);
    const QString placedIn = classWithId(stayer.classId).ids.last();
    QList<Draft> drafts;
    if (stayer.classId == inHand.id)
        drafts = editsOf(stayer.ids, fields::schoolClass, placedIn);
    else if (gone.classId.isEmpty())
        drafts = movesOf(stayer.ids, stayer.classId);
    const RegisterFacts& facts = m_records.facts();
    if (facts.entries.at(gone.ids.last()).order > facts.entries.at(stayer.ids.last()).order)
        drafts += enrolmentLike(facts, stayer, placedIn);
    return drafts;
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
            drafts += linksApart(one.ids, other.ids);
            continue;
        }
        // Every one, so that no later rename or move can part what a teacher has joined.
        for (const QString& id : ids.mid(1))
            drafts << linkOf(ids.first(), id, links::same);
        if (match.kind == PupilMatch::Kind::Renamed)
            drafts << editOf(other.ids.last(), fields::name, namingOf(other.given, other.family));
        if (one.classId != other.classId)
            drafts += settlingOf(one, other, classWithId(classId));
    }
    change(same ? tr("Join pupils' records") : tr("Keep pupils apart"), drafts);
}

void School::separate(QStringList part) {
    const Pupil joined = pupil(part.value(0));
    // As they are now, since the question may have been open for a while.
    part.removeIf([&](const QString& id) { return !joined.ids.contains(id); });
    QStringList rest = joined.ids;
    rest.removeIf([&](const QString& id) { return part.contains(id); });
    if (!rest.isEmpty())
        change(tr("Separate the records of %1").arg(joined.fullName()), partingInto({rest, part}));
}

} // namespace numberyard
