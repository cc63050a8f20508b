#include "school/matches.h"

#include "records/names.h"

namespace numberyard {
namespace {

using Places = QList<qsizetype>;

QList<Places> sharing(const QList<Identity>& children, QSet<QString> Identity::* texts) {
    QHash<QString, Places> found;
    for (qsizetype place = 0; place < children.size(); ++place) {
        for (const QString& text : children[place].*texts)
            found[text] << place;
    }
    found.removeIf([](const auto& each) { return each.value().size() < 2; });
    return found.values();
}

// Two lists may number their pupils alike, so an id alone is no reason to ask unless it is a long one.
bool mayBeRenamed(const Identity& one, const Identity& other) {
    constexpr qsizetype longId = 8;
    const auto isLong = [&](const QString& id) {
        return id.size() >= longId && other.schoolIds.contains(id);
    };
    const auto isLike = [&](const QString& name) {
        return std::ranges::any_of(other.names, [&](const QString& each) { return shareAWord(name, each); });
    };
    return one.classId == other.classId || std::ranges::any_of(one.schoolIds, isLong) ||
           std::ranges::any_of(one.names, isLike);
}

bool areNumberedApart(const Identity& one, const Identity& other) {
    return !one.schoolIds.isEmpty() && !other.schoolIds.isEmpty() &&
           !one.schoolIds.intersects(other.schoolIds);
}

// A name that two classes share is most likely two children's, unless they share most of their names, and so
// are one class that two devices call differently.
bool areOfOneClass(const QList<Identity>& children, const Identity& one, const Identity& other) {
    if (one.classId == other.classId)
        return true;
    QSet<QString> names;
    std::array sizes{0, 0};
    for (const Identity& child : children) {
        if (child.classId == one.classId) {
            names.unite(child.names);
            ++sizes[0];
        }
    }
    int shared = 0;
    for (const Identity& child : children) {
        sizes[1] += child.classId == other.classId ? 1 : 0;
        shared += child.classId == other.classId && child.names.intersects(names) ? 1 : 0;
    }
    return 2 * shared >= std::ranges::min(sizes);
}

// Calls `visit` for each pair of the group that is not known to be two children. Returns whether all were.
template <typename Visit>
bool eachOpenPair(const QList<Identity>& children, const Places& group, Visit visit) {
    bool all = true;
    for (qsizetype later = 1; later < group.size(); ++later) {
        for (const qsizetype earlier : group.first(later)) {
            if (children[earlier].isApartFrom(children[group[later]]))
                all = false;
            else
                visit(earlier, group[later]);
        }
    }
    return all;
}

} // namespace

QList<PupilMatch> matchesIn(const Register& book) {
    const QList<Identity>& children = book.identities;
    std::map<std::pair<qsizetype, qsizetype>, PupilMatch> found;
    const auto matchOf = [&](PupilMatch::Kind kind, qsizetype one, qsizetype other) {
        return PupilMatch{kind, book.pupil(children[one].ids.first()),
                          book.pupil(children[other].ids.first())};
    };
    for (const Places& group : sharing(children, &Identity::names)) {
        QList<std::pair<qsizetype, qsizetype>> pairs;
        bool plain = eachOpenPair(children, group,
                                  [&](qsizetype one, qsizetype other) { pairs.emplace_back(one, other); });
        for (const auto& [one, other] : std::as_const(pairs))
            plain = plain && !children[one].wasPartedFrom(children[other]) &&
                    !areNumberedApart(children[one], children[other]) &&
                    areOfOneClass(children, children[one], children[other]);
        for (const auto& pair : std::as_const(pairs)) {
            const bool contested = found.contains(pair) && !found[pair].plain;
            (found[pair] = matchOf(PupilMatch::Kind::SameName, pair.first, pair.second)).plain =
                plain && !contested;
        }
    }
    for (const Places& group : sharing(children, &Identity::schoolIds)) {
        eachOpenPair(children, group, [&](qsizetype one, qsizetype other) {
            if (mayBeRenamed(children[one], children[other]))
                found.try_emplace({one, other}, matchOf(PupilMatch::Kind::Renamed, one, other));
        });
    }
    // Or a join that was undone could not be made again.
    for (qsizetype later = 0; later < children.size(); ++later) {
        for (qsizetype earlier = 0; !children[later].unsureOf.isEmpty() && earlier < later; ++earlier) {
            if (children[later].isUnsureOf(children[earlier]) &&
                !children[later].isApartFrom(children[earlier]))
                found.try_emplace({earlier, later}, matchOf(PupilMatch::Kind::Renamed, earlier, later));
        }
    }
    QList<PupilMatch> matches;
    for (const auto& [pair, match] : found)
        matches << match;
    std::ranges::stable_sort(matches, {},
                             [](const PupilMatch& match) { return match.first.fullName().toCaseFolded(); });
    return matches;
}

} // namespace numberyard
