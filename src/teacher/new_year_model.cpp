#include "teacher/new_year_model.h"

#include "records/register_facts.h"
#include "teacher/figures/cells.h"

using namespace Qt::StringLiterals;

namespace numberyard::teacher {

namespace {

using Fate = NewYear::Fate;

// By Fate.
QList<Card> fateCards() {
    return {{u"0"_s,
             Words::tr("Goes on together"),
             {},
             false,
             Words::tr("The class keeps its pupils and groups, under next year's name")},
            {u"1"_s,
             Words::tr("Pupils move on"),
             {},
             false,
             Words::tr("The class keeps its name, and its pupils go to another")},
            {u"2"_s,
             Words::tr("Leaves the school"),
             {},
             false,
             Words::tr("Their records are kept until you erase them")}};
}

QString nameAfterwards(const NewYear::Class& planned) {
    return planned.fate == Fate::GoesOn ? planned.nextName : planned.name;
}

} // namespace

QString NewYearModel::summary() const {
    qsizetype staying = 0;
    qsizetype leaving = 0;
    for (const NewYear::Class& each : m_year.classes)
        (each.fate == Fate::Leaves ? leaving : staying) += context().school().pupilsOf(each.id).size();
    return Words::tr("Pupils who go on: %1 · Pupils who leave: %2").arg(staying).arg(leaving);
}

QString NewYearModel::obstacle() const {
    const QStringList ids = m_year.clashes();
    const auto first = std::ranges::find(m_year.classes, ids.value(0), &NewYear::Class::id);
    return first == m_year.classes.end()
               ? QString()
               : Words::tr("Two classes would be called %1. Change one of the marked rows first.")
                     .arg(nameAfterwards(*first));
}

void NewYearModel::propose() {
    m_year = NewYear::proposedFor(context().school().taughtClasses());
    table()->forget();
    m_open = true;
    emit openChanged();
}

void NewYearModel::changeAll() {
    context().dialog.askOne(Words::tr("Every class that does not leave"), fateCards().first(2),
                            [this](const QString& key) {
                                for (NewYear::Class& each : m_year.classes) {
                                    if (each.fate != Fate::Leaves)
                                        each.fate = static_cast<Fate>(key.toInt());
                                }
                                refresh();
                            });
}

void NewYearModel::accept() {
    if (!m_open)
        return;
    followClasses();
    const QString outcome = summary();
    if (!context().school().beginYear(m_year)) {
        context().dialog.tell(Words::tr("New school year"), obstacle());
        return;
    }
    back();
    context().dialog.tell(Words::tr("The new year has begun"),
                          outcome + u'\n' + Words::tr("Import the new year's lists to add those who join."));
}

bool NewYearModel::back() {
    if (!std::exchange(m_open, false))
        return false;
    emit openChanged();
    return true;
}

// A class may come, go or be renamed while the page is open.
void NewYearModel::followClasses() {
    NewYear now = NewYear::proposedFor(context().school().taughtClasses());
    for (NewYear::Class& each : now.classes) {
        const auto known = std::ranges::find(m_year.classes, each.id, &NewYear::Class::id);
        if (known != m_year.classes.end() && known->name == each.name)
            each = *known;
    }
    m_year = now;
}

void NewYearModel::fill() {
    followClasses();
    const QStringList clashes = m_year.clashes();
    const QList<Card> fates = fateCards();
    Table shown{.columns = {{u"name"_s, Words::tr("Class")},
                            {u"count"_s, Words::tr("Pupils"), Column::Kind::Number},
                            {u"fate"_s, Words::tr("What happens"), Column::Kind::Action},
                            {u"next"_s, Words::tr("Next year its pupils are in")},
                            {u"rename"_s, {}, Column::Kind::Action}}};
    for (const NewYear::Class& each : std::as_const(m_year.classes))
        shown.rows << Row{each.id,
                          {{each.name},
                           countCell(static_cast<double>(context().school().pupilsOf(each.id).size())),
                           {fates[static_cast<int>(each.fate)].text},
                           outcomeOf(each, clashes.contains(each.id)),
                           {each.fate == Fate::Leaves ? QString() : Words::tr("Change")}}};
    table()->show(shown);
}

Cell NewYearModel::outcomeOf(const NewYear::Class& planned, bool clashes) const {
    if (planned.fate == Fate::Leaves)
        return {.text = Words::tr("No class"), .tone = Tone::Quiet};
    QStringList others;
    for (const NewYear::Class& other : m_year.classes) {
        if (other.id != planned.id && other.fate != Fate::Leaves &&
            isSameClassName(clashes ? nameAfterwards(other) : other.nextName,
                            clashes ? nameAfterwards(planned) : planned.nextName))
            others << other.name;
    }
    const QString clash = planned.fate == Fate::GoesOn
                              ? Words::tr("This class and %1 would both be called %2")
                              : Words::tr("This class stays %2, which %1 would be called too");
    if (clashes)
        return {.text = planned.nextName,
                .tone = Tone::Poor,
                .icon = u"warning"_s,
                .note = clash.arg(others.value(0), nameAfterwards(planned))};
    return {.text = planned.nextName,
            .note =
                others.isEmpty() ? QString() : Words::tr("With the pupils of %1").arg(others.join(u", "_s))};
}

void NewYearModel::open(const QString& row, const QString& column) {
    const auto found = std::ranges::find(m_year.classes, row, &NewYear::Class::id);
    if (found == m_year.classes.end())
        return;
    if ((column == "next"_L1 || column == "rename"_L1) && found->fate != Fate::Leaves) {
        context().askClassName(Words::tr("Name for next year"), found->nextName, std::nullopt,
                               [this, row](const QString& name) {
                                   edit(row, [&](NewYear::Class& planned) { planned.nextName = name; });
                               });
        return;
    }
    QList<Card> cards = fateCards();
    cards[static_cast<int>(found->fate)].on = true;
    context().dialog.askOne(found->name, cards, [this, row](const QString& key) {
        edit(row, [&](NewYear::Class& planned) { planned.fate = static_cast<Fate>(key.toInt()); });
    });
}

void NewYearModel::edit(const QString& id, const std::function<void(NewYear::Class&)>& change) {
    if (const auto found = std::ranges::find(m_year.classes, id, &NewYear::Class::id);
        found != m_year.classes.end())
        change(*found);
    refresh();
}

} // namespace numberyard::teacher
