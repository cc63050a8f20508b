#include "school/new_year.h"

#include "base/tokens.h"
#include "school/plan.h"
#include "school/school.h"
#include "school/undo_stack.h"

#include <QRegularExpression>

#include <set>

using namespace Qt::StringLiterals;

namespace numberyard {
namespace {

using Fate = NewYear::Fate;

QRegularExpressionMatch yearIn(const QString& className) {
    // Not a calendar year, as in "2026 Oak".
    static const QRegularExpression year(u"(?<!\\d)\\d{1,2}(?!\\d)"_s);
    return year.match(className);
}

// Nothing for a class that leaves.
std::optional<QString> nameKept(const NewYear::Class& each) {
    if (each.fate == Fate::Leaves)
        return {};
    return each.fate == Fate::GoesOn ? each.nextName : each.name;
}

// For the classes as they are now, since the proposal may have been open for a while.
NewYear broughtUpToDate(const NewYear& proposal, const QList<SchoolClass>& classes) {
    NewYear year;
    for (const SchoolClass& each : classes) {
        const auto found = std::ranges::find_if(
            proposal.classes, [&](const NewYear::Class& planned) { return each.ids.contains(planned.id); });
        if (found == proposal.classes.end())
            year.classes << NewYear::Class{each.id, each.name, Fate::GoesOn, each.name};
        else
            year.classes << NewYear::Class{each.id, each.name, found->fate, found->nextName.trimmed()};
    }
    return year;
}

// The events of a new year. A device that has only the first so many never finds two classes with one name.
class YearTurner {
public:
    YearTurner(const RegisterFacts& facts, const Register& book, NewYear year)
        : m_facts(facts), m_book(book), m_year(std::move(year)) {
        for (const NewYear::Class& each : std::as_const(m_year.classes)) {
            if (const std::optional<QString> name = nameKept(each))
                m_nextIds[classKey(*name)] = each.id;
        }
        clearPlans();
        closeTopYear();
        renameClasses();
        movePupils();
    }

    [[nodiscard]] const QList<Draft>& drafts() const { return m_drafts; }

private:
    void clearPlans() {
        for (const SchoolClass& each : m_book.classes) {
            m_drafts += removalOf(each.assignments, each.ids);
            if (!each.lesson.isEmpty())
                m_drafts += editsOf(each.ids, fields::lesson, QString());
        }
        for (const Pupil& pupil : m_book.pupils)
            m_drafts += removalOf(pupil.assignments, pupil.ids);
    }

    // Another device's making of the class goes with it, or it would be one class with the year below.
    void editWhole(const QString& classId, const QString& field, const QString& value) {
        for (Draft draft : editsOf(m_book.schoolClass(classId).ids, field, value)) {
            draft.body[riders::whole] = true;
            m_drafts << draft;
        }
    }

    void closeTopYear() {
        for (const NewYear::Class& each : std::as_const(m_year.classes)) {
            if (each.fate != Fate::Leaves)
                continue;
            for (const Identity& child : m_book.identities) {
                if (child.classId == each.id)
                    m_drafts += leavingOf(m_facts, child);
            }
            const bool wanted = std::ranges::any_of(m_year.classes, [&](const NewYear::Class& other) {
                return other.fate == Fate::PupilsMoveOn && isSameClassName(other.nextName, each.name);
            });
            if (wanted && !m_nextIds.contains(classKey(each.name)))
                m_nextIds[classKey(each.name)] = each.id;
            else
                editWhole(each.id, fields::closed, randomToken());
        }
    }

    // Each waits until its next name is free.
    void renameClasses() {
        QList<NewYear::Class> waiting = m_year.classes;
        waiting.removeIf([](const NewYear::Class& each) {
            return each.fate != Fate::GoesOn || each.name == each.nextName;
        });
        const auto isFree = [&](const NewYear::Class& each) {
            return std::ranges::none_of(std::as_const(waiting), [&](const NewYear::Class& other) {
                return other.id != each.id && isSameClassName(other.name, each.nextName);
            });
        };
        while (!waiting.isEmpty()) {
            const auto next = std::ranges::find_if(waiting, isFree);
            if (next == waiting.end()) {
                // Classes that exchange names need a spare one.
                waiting.first().name += u' ' + randomToken();
                editWhole(waiting.first().id, fields::name, waiting.first().name);
                continue;
            }
            editWhole(next->id, fields::name, next->nextName);
            waiting.erase(next);
        }
    }

    QString classCalled(const QString& name) {
        QString& id = m_nextIds[classKey(name)];
        if (id.isEmpty()) {
            id = classPrefix + randomToken();
            m_drafts << Draft{types::schoolClass, id, {{fields::name, name}}};
        }
        return id;
    }

    void movePupils() {
        QHash<QString, QString> destinations;
        for (const NewYear::Class& each : std::as_const(m_year.classes)) {
            if (each.fate == Fate::PupilsMoveOn)
                destinations[each.id] = classCalled(each.nextName);
            else if (each.fate == Fate::GoesOn)
                destinations[each.id] = each.id;
        }
        Register next = m_book;
        for (Identity& child : next.identities)
            child.classId = destinations.value(child.classId);
        for (const Identity& child : m_book.identities) {
            const QString to = destinations.value(child.classId);
            if (to == child.classId)
                hold(child);
            else if (!to.isEmpty())
                m_drafts += partingsFor(next, child.ids.last(), child.names, to) +
                            editsOf(child.ids, fields::schoolClass, to);
        }
    }

    // A child who is also enrolled in the year below would seem to belong there, once it has this name.
    void hold(const Identity& child) {
        QStringList here = child.ids;
        const auto isElsewhere = [&](const QString& id) {
            return m_book.schoolClass(placingOf(m_facts.entries.at(id)).value.toString()).id != child.classId;
        };
        if (here.removeIf(isElsewhere) > 0 && !child.classId.isEmpty())
            m_drafts += editsOf(here, fields::schoolClass, child.placedIn);
    }

    const RegisterFacts& m_facts;
    const Register& m_book;
    NewYear m_year;
    // By the key of next year's name.
    QHash<QString, QString> m_nextIds;
    QList<Draft> m_drafts;
};

// For a class that comes before Year 1, the name of the one that it leads to. Empty if that is not plain.
QString firstYearAfter(const SchoolClass& before, QList<SchoolClass> classes) {
    if (entryYearOf(before.name).isEmpty())
        return {};
    classes.removeIf([](const SchoolClass& each) { return yearOf(each.name) != 1; });
    if (classes.size() > 1)
        classes.removeIf([&](const SchoolClass& each) {
            return each.name.section(u' ', -1) != before.name.section(u' ', -1);
        });
    return classes.size() == 1 ? classes.first().name : QString();
}

} // namespace

NewYear NewYear::proposedFor(const QList<SchoolClass>& classes) {
    std::set<int> years;
    for (const SchoolClass& each : classes) {
        if (const std::optional<int> year = yearOf(each.name))
            years.insert(*year);
    }
    NewYear proposal;
    for (const SchoolClass& each : classes) {
        const bool top = years.size() > 1 && yearOf(each.name) == *years.rbegin();
        if (const QString next = firstYearAfter(each, classes); !next.isEmpty())
            proposal.classes << Class{each.id, each.name, Fate::PupilsMoveOn, next};
        else if (!each.id.isEmpty())
            proposal.classes << Class{each.id, each.name, top ? Fate::Leaves : Fate::GoesOn,
                                      nameNextYear(each.name)};
    }
    return proposal;
}

QStringList NewYear::clashes() const {
    QHash<QString, int> bearers;
    for (const Class& each : classes) {
        if (const std::optional<QString> name = nameKept(each))
            ++bearers[classKey(*name)];
    }
    QStringList ids;
    for (const Class& each : classes) {
        if (const std::optional<QString> name = nameKept(each);
            name && (bearers.value(classKey(*name)) > 1 || classKey(each.nextName).isEmpty()))
            ids << each.id;
    }
    return ids;
}

bool School::beginYear(const NewYear& proposal) {
    const NewYear year = broughtUpToDate(proposal, taughtClasses());
    if (!year.clashes().isEmpty())
        return false;
    const QList<Draft> drafts = YearTurner(m_records.facts(), book(), year).drafts();
    const QString name = tr("Begin a new year");
    m_undo->gather(name, UndoStack::Naming::Nobody, [&] { change(name, drafts); });
    return true;
}

std::optional<int> yearOf(const QString& className) {
    const QRegularExpressionMatch match = yearIn(className);
    return match.hasMatch() ? std::optional(match.captured().toInt()) : std::nullopt;
}

QString entryYearOf(const QString& className) {
    static const QRegularExpression entry(
        QStringLiteral(
            R"(\b(reception|eyfs|foundation|kindergarten|vorschule|infantil|maternelle)\b|^(year |grade )?[rk]\b)"),
        QRegularExpression::CaseInsensitiveOption);
    return yearOf(className) ? QString() : entry.match(className).captured();
}

QString nameNextYear(const QString& className) {
    const QRegularExpressionMatch match = yearIn(className);
    QString name = className;
    if (match.hasMatch())
        name.replace(match.capturedStart(), match.capturedLength(),
                     QString::number(match.captured().toInt() + 1));
    return name;
}

} // namespace numberyard
