#include "school/identity.h"

using namespace Qt::StringLiterals;

namespace numberyard {
namespace {

bool anyIn(const QStringList& ids, const QSet<QString>& set) {
    return std::ranges::any_of(ids, [&](const QString& id) { return set.contains(id); });
}

Identity identityOf(const QString& id, const RegisterFacts::Entry& entry,
                    const QHash<QString, QString>& classes) {
    Identity identity;
    identity.ids << id;
    identity.names = {entry.names.cbegin(), entry.names.cend()};
    identity.schoolIds = {entry.schoolIds.cbegin(), entry.schoolIds.cend()};
    if (!entry.schoolIds.isEmpty())
        identity.schoolIdOf[id] = entry.schoolIds.constFirst();
    if (const QString list = entry.listing["list"_L1].toString(); !list.isEmpty())
        identity.lists << list;
    const RegisterFacts::Said placing = placingOf(entry);
    identity.placedIn = placing.value.toString();
    identity.classId = classes.value(identity.placedIn);
    identity.placed =
        identity.classId.isEmpty() && !identity.placedIn.startsWith(leftPrefix) ? 0 : placing.order;
    return identity;
}

class Joiner {
public:
    Joiner(const RegisterFacts& facts, const QHash<QString, QString>& classes) : m_facts(facts) {
        std::map<int, QString> byOrder;
        for (const auto& [id, entry] : facts.entries) {
            if (entry.order > 0 && id.startsWith(pupilPrefix))
                byOrder[entry.order] = id;
        }
        for (const auto& [order, id] : byOrder)
            m_children[placeOf(id)] = identityOf(id, facts.entries.at(id), classes);
        m_enrolled = m_children.size();
        followLinks(facts);
        joinByIdAndName();
        joinByClassAndName();
        joinTheStranded();
    }

    [[nodiscard]] QList<Identity> children() const {
        QList<Identity> found;
        for (qsizetype place = 0; place < m_enrolled; ++place) {
            if (m_parents[place] != place)
                continue;
            QStringList& ids = found.emplace_back(m_children[place]).ids;
            ids.removeIf([this](const QString& id) { return m_places[id] >= m_enrolled; });
            std::ranges::sort(ids, {}, [this](const QString& id) { return m_places[id]; });
        }
        return found;
    }

private:
    // An enrolment that has been erased gets a place too, since it may be what joins two others.
    qsizetype placeOf(const QString& id) {
        if (!m_places.contains(id)) {
            m_places[id] = m_children.size();
            m_parents << m_children.size();
            m_children.emplace_back().ids << id;
        }
        return m_places[id];
    }

    [[nodiscard]] qsizetype rootOf(qsizetype place) const {
        while (m_parents[place] != place)
            place = m_parents[place];
        return place;
    }

    void join(qsizetype one, qsizetype other) {
        const qsizetype kept = std::min(rootOf(one), rootOf(other));
        const qsizetype joined = std::max(rootOf(one), rootOf(other));
        if (kept == joined)
            return;
        m_parents[joined] = kept;
        const Identity from = std::exchange(m_children[joined], {});
        Identity& into = m_children[kept];
        into.ids += from.ids;
        into.schoolIdOf.insert(from.schoolIdOf);
        for (const auto set : {&Identity::names, &Identity::schoolIds, &Identity::lists, &Identity::apartFrom,
                               &Identity::unsureOf, &Identity::partedFrom})
            (into.*set).unite(from.*set);
        if (from.placed > into.placed ? !hasMovedUp(into, from) : hasMovedUp(from, into))
            std::tie(into.classId, into.placedIn, into.placed) =
                std::tie(from.classId, from.placedIn, from.placed);
    }

    // Whether the earlier placing's class had the later one's name, and has been renamed since. It is then
    // one class, which another device has not heard has moved up.
    [[nodiscard]] bool hasMovedUp(const Identity& earlier, const Identity& later) const {
        if (earlier.classId.isEmpty() || later.classId.isEmpty())
            return false;
        const RegisterFacts::Entry& renamed = m_facts.entries.at(earlier.placedIn);
        const auto renaming = renamed.edits.find(fields::name);
        return renaming != renamed.edits.end() && renaming->second.order > later.placed &&
               renamed.names.contains(m_facts.entries.at(later.placedIn).names.value(0));
    }

    // The latest first, so that it wins where two contradict each other.
    void followLinks(const RegisterFacts& facts) {
        std::map<int, std::pair<QString, QString>, std::greater<>> byOrder;
        for (const auto& [pair, said] : facts.links)
            byOrder[said.order] = {pair, said.value.toString()};
        for (const auto& [order, link] : byOrder) {
            const auto& [pair, state] = link;
            const QString oneId = pair.section(u' ', 0, 0);
            const QString otherId = pair.section(u' ', 1);
            const qsizetype one = rootOf(placeOf(oneId));
            const qsizetype other = rootOf(placeOf(otherId));
            if (state == links::same) {
                if (!anyIn(m_children[other].ids, m_children[one].apartFrom))
                    join(one, other);
                continue;
            }
            const auto set = state == links::apart ? &Identity::apartFrom : &Identity::unsureOf;
            m_children[one].*set << otherId;
            m_children[other].*set << oneId;
            if (state == links::undone) {
                m_children[one].partedFrom << otherId;
                m_children[other].partedFrom << oneId;
            }
        }
    }

    // The children who have each name, together with each of the texts that `evidence` gives for them.
    template <typename Evidence>
    [[nodiscard]] QList<QList<qsizetype>> namesakesBy(Evidence evidence) const {
        QHash<std::pair<QString, QString>, QList<qsizetype>> found;
        for (qsizetype place = 0; place < m_enrolled; ++place) {
            for (const QString& text : evidence(m_children[place])) {
                for (const QString& name : m_children[place].names)
                    found[{text, name}] << place;
            }
        }
        found.removeIf([](const auto& each) { return each.value().size() < 2; });
        QList<QList<qsizetype>> groups = found.values();
        std::ranges::sort(groups);
        return groups;
    }

    // Only if nothing says that any two of them are two children: or who is whom would be a guess.
    void joinIfPlain(QList<qsizetype> group) {
        for (qsizetype& place : group)
            place = rootOf(place);
        for (qsizetype one = 0; one < group.size(); ++one) {
            for (qsizetype other = 0; other < one; ++other) {
                const Identity& first = m_children[group[one]];
                const Identity& second = m_children[group[other]];
                if (group[one] != group[other] && (first.isApartFrom(second) || first.isUnsureOf(second)))
                    return;
            }
        }
        for (const qsizetype place : std::as_const(group))
            join(group.first(), place);
    }

    void joinByIdAndName() {
        for (const auto& group : namesakesBy([](const Identity& child) { return child.schoolIds; }))
            joinIfPlain(group);
    }

    void joinByClassAndName() {
        for (const auto& group : namesakesBy([](const Identity& child) {
                 return child.classId.isEmpty() ? QStringList() : QStringList{child.classId};
             }))
            joinIfPlain(group);
    }

    // A class was closed by a device that had not heard of one of a child's two enrolments in it.
    void joinTheStranded() {
        const auto closingOf = [this](const Identity& child) {
            const auto last =
                child.classId.isEmpty() ? m_facts.entries.find(child.lastClass()) : m_facts.entries.end();
            const QString token =
                last == m_facts.entries.end() ? QString() : last->second.said(fields::closed).toString();
            return token.isEmpty() ? QStringList() : QStringList{token};
        };
        const auto isStranded = [this](qsizetype place) { return m_children[rootOf(place)].placed == 0; };
        for (const auto& group : namesakesBy(closingOf)) {
            if (group.size() == 2 && std::ranges::any_of(group, isStranded))
                joinIfPlain(group);
        }
    }

    const RegisterFacts& m_facts;
    QHash<QString, qsizetype> m_places;
    QList<qsizetype> m_parents;
    // Empty, except for those that are their own parents.
    QList<Identity> m_children;
    qsizetype m_enrolled = 0;
};

} // namespace

RegisterFacts::Said placingOf(const RegisterFacts::Entry& enrolment) {
    const auto move = enrolment.edits.find(fields::schoolClass);
    return move == enrolment.edits.end()
               ? RegisterFacts::Said{enrolment.listing[fields::schoolClass], enrolment.order}
               : move->second;
}

QString Identity::lastClass() const {
    return placedIn.startsWith(leftPrefix) ? placedIn.mid(leftPrefix.size()) : placedIn;
}

bool Identity::isApartFrom(const Identity& other) const {
    return lists.intersects(other.lists) || anyIn(other.ids, apartFrom);
}

bool Identity::wasPartedFrom(const Identity& other) const {
    return anyIn(other.ids, partedFrom);
}

bool Identity::isUnsureOf(const Identity& other) const {
    return anyIn(other.ids, unsureOf);
}

QList<Identity> identitiesIn(const RegisterFacts& facts, const QHash<QString, QString>& classes) {
    return Joiner(facts, classes).children();
}

} // namespace numberyard
