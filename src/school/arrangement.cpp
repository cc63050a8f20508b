#include "school/arrangement.h"

#include "school/edits.h"
#include "school/parting.h"

namespace numberyard {
namespace {

// Each id's place among the children.
using Owners = QHash<QString, qsizetype>;

Owners ownersIn(const Arrangement& arrangement) {
    Owners owners;
    for (qsizetype place = 0; place < arrangement.children.size(); ++place) {
        for (const QString& id : arrangement.children[place].ids)
            owners[id] = place;
    }
    return owners;
}

// For one who should be several children. An enrolment that is nobody's goes with the last that lists them
// alike, or else with the one before it.
QList<Draft> partingOf(const RegisterFacts& facts, const Identity& joined, const Owners& owners) {
    QList<qsizetype> parts;
    for (const QString& id : joined.ids) {
        qsizetype alike = owners.contains(id) ? -1 : parts.size() - 1;
        while (alike >= 0 && !areListedAlike(facts, joined.ids[alike], id))
            --alike;
        parts << owners.value(id, parts.value(alike >= 0 ? alike : parts.size() - 1, -1));
    }
    const auto first = std::ranges::find_if(parts, [](qsizetype part) { return part >= 0; });
    std::ranges::replace(parts, -1, first == parts.end() ? -1 : qsizetype{*first});
    if (parts.count(parts.first()) == parts.size())
        return {};
    QMap<qsizetype, QStringList> children;
    for (qsizetype place = 0; place < parts.size(); ++place)
        children[parts[place]] << joined.ids[place];
    return partingInto(children.values());
}

QList<Draft> joiningOf(const Arrangement::Child& child, const Register& now) {
    QStringList ids;
    for (const QString& id : child.ids)
        ids += now.pupil(id).ids;
    ids.removeDuplicates();
    QList<Draft> drafts;
    if (ids.size() > now.pupil(child.ids.first()).ids.size()) {
        for (const QString& id : ids.mid(1))
            drafts << linkOf(ids.first(), id, links::same);
    }
    return drafts;
}

// An enrolment that was elsewhere stays so if it can, for when a join is undone too.
QList<Draft> placingFor(const Arrangement::Child& child, const RegisterFacts& facts, const Register& now) {
    const Identity found = now.identity(child.ids.first());
    if (found.placedIn == child.placedIn)
        return {};
    QStringList elsewhere = child.ids;
    const auto isThere = [&](const QString& id) {
        return placingOf(facts.entries.at(id)).value == child.placedIn;
    };
    const bool wins = child.placedIn.startsWith(leftPrefix) || !now.schoolClass(child.placedIn).id.isEmpty();
    QStringList ids = found.ids;
    if (elsewhere.removeIf(isThere) > 0 && wins)
        ids.removeIf([&](const QString& id) { return elsewhere.contains(id); });
    return editsOf(ids, fields::schoolClass, child.placedIn);
}

} // namespace

std::pair<Arrangement, Arrangement> Arrangement::differences(const Register& before, const Register& after) {
    Arrangement old;
    Arrangement changed;
    QSet<QString> noted;
    for (const Identity& child : after.identities) {
        QStringList known = child.ids;
        known.removeIf([&](const QString& id) { return before.identity(id).ids.isEmpty(); });
        if (const Identity was = before.identity(known.value(0)); known.isEmpty())
            old.children << Child{child.ids, leftPrefix + child.lastClass()};
        else if (was.ids == known && was.placedIn == child.placedIn)
            continue;
        changed.children << Child{child.ids, child.placedIn};
        for (const QString& id : std::as_const(known)) {
            if (const Identity was = before.identity(id); !noted.contains(was.ids.first())) {
                noted << was.ids.first();
                old.children << Child{was.ids, was.placedIn};
            }
        }
    }
    return {old, changed};
}

Arrangement Arrangement::takenBack(const Arrangement& before, const Arrangement& after,
                                   const RegisterFacts& facts, const Register& now) {
    const Owners owners = ownersIn(after);
    const auto isAsJoined = [&](const QString& id) {
        QStringList ids = now.identity(id).ids;
        ids.removeIf([&](const QString& each) { return !owners.contains(each); });
        return owners.contains(id) && ids == after.children[owners[id]].ids;
    };
    const auto isAsPlaced = [&](const QString& id) {
        return now.schoolClass(after.children[owners[id]].placedIn).id == now.identity(id).classId;
    };
    Arrangement wanted;
    QSet<QString> restored;
    for (Child child : before.children) {
        if (!std::ranges::all_of(child.ids, isAsJoined))
            continue;
        const Identity found = now.identity(child.ids.first());
        const bool classIsGone =
            !child.placedIn.startsWith(leftPrefix) && !facts.entries.contains(child.placedIn);
        if (!std::ranges::all_of(child.ids, isAsPlaced))
            child.placedIn = found.placedIn;
        else if (classIsGone && !found.classId.isEmpty())
            child.placedIn = leftPrefix + found.placedIn;
        wanted.children << child;
        for (const QString& id : std::as_const(child.ids))
            restored << now.identity(id).ids.first();
    }
    for (const Identity& child : now.identities) {
        if (!restored.contains(child.ids.first()))
            wanted.children << Child{child.ids, child.placedIn};
    }
    return wanted;
}

QList<Draft> Arrangement::nextDrafts(const RegisterFacts& facts, const Register& now) const {
    const Owners owners = ownersIn(*this);
    QList<Draft> drafts;
    for (const Identity& child : now.identities)
        drafts += partingOf(facts, child, owners);
    for (const Child& child : drafts.isEmpty() ? children : QList<Child>())
        drafts += joiningOf(child, now);
    for (const Child& child : drafts.isEmpty() ? children : QList<Child>())
        drafts += placingFor(child, facts, now);
    return drafts;
}

} // namespace numberyard
