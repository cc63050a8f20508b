#include "school/inverse.h"

#include "base/tokens.h"
#include "records/names.h"
#include "school/edits.h"

#include <ranges>

using namespace Qt::StringLiterals;

namespace numberyard {
namespace {

// All the ids that an edit of this subject competes with.
QStringList kinOf(const Register& book, const QString& subject) {
    QStringList ids = book.pupil(subject).ids + book.schoolClass(subject).ids;
    if (subject.endsWith(labelsSuffix))
        ids = labelsOf(book.schoolClass(subject.chopped(labelsSuffix.size())).ids);
    return ids.isEmpty() ? QStringList{subject} : ids;
}

bool isSameValue(const QJsonValue& one, const QJsonValue& other) {
    const auto isOff = [](const QJsonValue& value) {
        return value.isNull() || value == false || value == ""_L1;
    };
    return one == other || (isOff(one) && isOff(other));
}

// Or the mistaken name would go on joining them to whoever has it.
void withdrawName(Draft& back, const RegisterFacts& facts, const QJsonValue& name) {
    const QString key = nameKey(name.isString() ? name.toString() : fullNameIn(name.toObject()));
    if (!facts.entries.at(back.subject).names.contains(key))
        back.body[riders::withdrawn] = name;
}

QJsonValue namingIn(const RegisterFacts::Entry& entry, const QJsonValue& field) {
    return field == fields::name ? QJsonValue(entry.className()) : entry.said(fields::closed);
}

} // namespace

void Inverse::note(const RegisterFacts& facts, const Register& before, const QList<Draft>& drafts) {
    for (const Draft& draft : drafts) {
        const QJsonValue field = draft.body["field"_L1];
        if (draft.type == types::link) {
            noteLink(facts, before, draft);
        } else if (draft.type != types::edit) {
            (draft.type == types::enrolment ? m_enrolments : m_classes) << draft.subject;
            m_idle = false;
        } else if (draft.subject.startsWith(classPrefix) &&
                   (field == fields::name || field == fields::closed)) {
            noteNaming(facts, before, draft);
        } else {
            noteField(facts, before, draft);
        }
    }
}

// Each id gets back its own value, in the order that they had them, so the same one wins.
void Inverse::noteField(const RegisterFacts& facts, const Register& before, const Draft& draft) {
    const QString name = draft.body["field"_L1].toString();
    const QJsonValue value = draft.body["value"_L1];
    const QStringList kin = kinOf(before, draft.subject);
    m_idle = m_idle && name != fields::kept && isSameValue(Edits(facts, {draft.subject}).value(name), value);
    if (m_fields.contains({kin.first(), name}))
        return;
    QMultiMap<int, Draft> byOrder;
    for (const QString& id : kin) {
        const RegisterFacts::Said said = Edits(facts, {id}).said(name);
        Draft back = editOf(id, name, said.value);
        if (name == fields::name)
            withdrawName(back, facts, value);
        byOrder.insert(said.order, back);
    }
    m_fields[{kin.first(), name}] = {draft.subject, name, byOrder.values()};
}

void Inverse::noteNaming(const RegisterFacts& facts, const Register& before, const Draft& draft) {
    const SchoolClass named = before.schoolClass(draft.subject);
    const bool renames = draft.body["field"_L1] == fields::name;
    Draft back = draft;
    back.body["value"_L1] = renames ? QJsonValue(named.name) : QJsonValue();
    for (const Naming& earlier : std::as_const(m_namings)) {
        if (earlier.made.subject == draft.subject && earlier.made.body["field"_L1] == draft.body["field"_L1])
            back.body["value"_L1] = earlier.made.body["value"_L1];
    }
    m_idle = m_idle && back.body == draft.body;
    if (renames)
        withdrawName(back, facts, draft.body["value"_L1]);
    m_namings << Naming{draft, back, named.ids};
}

// An enrolment is never taken back, so nor is what was said of whose it is.
void Inverse::noteLink(const RegisterFacts& facts, const Register& before, const Draft& draft) {
    const QString pair = draft.body["pair"_L1].toString();
    const QString one = pair.section(u' ', 0, 0);
    const QString other = pair.section(u' ', 1);
    if (m_links.contains(pair) || before.pupil(one).id.isEmpty() || before.pupil(other).id.isEmpty())
        return;
    m_links[pair] = {one, other, linkBetween(facts, one, other)};
}

// While a child is parted, a change to one part and its undoing make that part's old value the latest.
void Inverse::noteWinners(const RegisterFacts& facts, const QStringList& ids) {
    const Edits together(facts, ids);
    for (const QString& id : ids) {
        for (const auto& [name, said] : facts.entries.at(id).edits) {
            const bool wins = together.said(name).order == said.order;
            if (wins && name != fields::schoolClass && !m_fields.contains({ids.first(), name}))
                m_fields[{ids.first(), name}] = {id, name, {editOf(id, name, said.value)}};
        }
    }
}

void Inverse::close(const RegisterFacts& facts, const Register& before, const Register& after) {
    for (const QString& id : std::as_const(m_enrolments)) {
        // A known child goes back to the school id that they had.
        const Pupil known = before.pupil(after.pupil(id).id);
        if (!known.id.isEmpty() && !facts.entries.at(id).schoolIds.isEmpty())
            m_fields[{id, fields::schoolId}] = {
                id, fields::schoolId, {editOf(id, fields::schoolId, QString())}};
    }
    m_enrolments.clear();
    std::tie(m_before, m_after) = Arrangement::differences(before, after);
    for (const Arrangement::Child& child : std::as_const(m_before.children)) {
        const QStringList now = after.identity(child.ids.first()).ids;
        if (std::ranges::any_of(child.ids, [&](const QString& id) { return !now.contains(id); }))
            noteWinners(facts, child.ids);
    }
    for (Field& field : m_fields)
        field.left = Edits(facts, kinOf(after, field.subject)).value(field.name);
    for (Link& link : m_links)
        link.left = linkBetween(facts, link.one, link.other);
    m_links.removeIf([](const auto& each) { return each.value().left == each.value().before; });
    m_idle = m_idle && m_links.isEmpty() && m_after.children.isEmpty();
}

bool Inverse::dropErased(const RegisterFacts& facts) {
    const auto isGone = [&](const QString& id) { return !facts.entries.contains(id); };
    qsizetype dropped = m_fields.removeIf([&](const auto& each) {
        // A class's labels may never have been written, under one of its ids.
        return isGone(each.value().subject) || std::ranges::any_of(each.value().back, [&](const Draft& back) {
                   return isGone(back.subject) && !back.subject.endsWith(labelsSuffix);
               });
    });
    dropped += m_namings.removeIf([&](const Naming& each) { return isGone(each.made.subject); });
    dropped += m_links.removeIf(
        [&](const auto& each) { return isGone(each.value().one) || isGone(each.value().other); });
    dropped += m_classes.removeIf(isGone);
    for (Arrangement* each : {&m_before, &m_after})
        dropped += each->children.removeIf(
            [&](const Arrangement::Child& child) { return std::ranges::any_of(child.ids, isGone); });
    if (dropped > 0)
        m_idle = m_fields.isEmpty() && m_namings.isEmpty() && m_links.isEmpty() && m_classes.isEmpty() &&
                 m_after.children.isEmpty();
    return dropped > 0;
}

// Last first. None takes a name that another class has come to have, which would make the two one.
QList<Draft> Inverse::namingsBack(const RegisterFacts& facts, const QList<Draft>& earlier) const {
    RegisterFacts trial;
    for (const auto& [id, entry] : facts.entries) {
        if (id.startsWith(classPrefix))
            trial.entries[id] = entry;
    }
    trial.count = facts.count;
    for (const Draft& closing : earlier)
        trial.apply(closing.type, closing.subject, closing.body);
    QList<Draft> drafts;
    for (const auto& each : std::views::reverse(m_namings)) {
        const RegisterFacts::Entry& own = trial.entries.at(each.made.subject);
        const QString name = each.back.body["value"_L1].toString(own.className());
        const bool taken = std::ranges::any_of(trial.entries, [&](const auto& other) {
            return other.second.isOpen() && !each.makings.contains(other.first) &&
                   isSameClassName(other.second.className(), name);
        });
        if (taken || namingIn(own, each.made.body["field"_L1]) != each.made.body["value"_L1])
            continue;
        trial.apply(each.back.type, each.back.subject, each.back.body);
        drafts << each.back;
    }
    return drafts;
}

QList<Draft> Inverse::drafts(const RegisterFacts& facts, const Register& now,
                             const Arrangement& wanted) const {
    // First, since a new class may have the name that another is going back to.
    QList<Draft> drafts = closings(now, wanted);
    drafts += namingsBack(facts, drafts);
    for (const Field& field : m_fields) {
        // A school id is one enrolment's own, and nothing else changes it.
        if (field.name == fields::schoolId ||
            Edits(facts, kinOf(now, field.subject)).value(field.name) == field.left)
            drafts += field.back;
    }
    // After the moves and names that they were guarding.
    for (const Link& link : m_links) {
        if (linkBetween(facts, link.one, link.other) != link.left)
            continue;
        if (link.before == links::unsure)
            drafts << linkOf(link.one, link.other, links::none);
        drafts << linkOf(link.one, link.other, link.before);
    }
    return drafts;
}

Arrangement Inverse::arrangement(const RegisterFacts& facts, const Register& now) const {
    return Arrangement::takenBack(m_before, m_after, facts, now);
}

QList<Draft> Inverse::closings(const Register& now, const Arrangement& wanted) const {
    QList<Draft> drafts;
    for (const QString& id : m_classes) {
        const QStringList makings = now.schoolClass(id).ids;
        const auto isInIt = [&](const Arrangement::Child& child) { return makings.contains(child.placedIn); };
        if (!makings.isEmpty() && std::ranges::none_of(wanted.children, isInIt))
            drafts << editOf(id, fields::closed, randomToken());
    }
    return drafts;
}

} // namespace numberyard
