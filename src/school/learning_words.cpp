#include "school/learning_words.h"

#include "core/names.h"

#include <QCoreApplication>

namespace numberyard {
namespace {

struct Learning {
    Q_DECLARE_TR_FUNCTIONS(Learning)
};

} // namespace

QString skillName(Skill skill) {
    switch (skill) {
    case Skill::BondsOfFive: return Learning::tr("Friends of 5");
    case Skill::BondsOfTen: return Learning::tr("Friends of 10");
    case Skill::BondsOfTwenty: return Learning::tr("Friends of 20");
    case Skill::BondsOfHundred: return Learning::tr("Friends of 100");
    case Skill::Doubles: return Learning::tr("Doubles");
    case Skill::Halves: return Learning::tr("Halves");
    case Skill::TimesTables: return Learning::tr("Times tables");
    case Skill::Divisions: return Learning::tr("Divisions");
    case Skill::ReadingPlaces: return Learning::tr("Reading beads");
    case Skill::MakingPlaces: return Learning::tr("Setting beads");
    case Skill::AddingDirectly: return Learning::tr("Adding beads");
    case Skill::AddingThroughFive: return Learning::tr("Adding through 5");
    case Skill::AddingThroughTen: return Learning::tr("Adding through 10");
    case Skill::SubtractingDirectly: return Learning::tr("Taking beads away");
    case Skill::SubtractingThroughFive: return Learning::tr("Taking away through 5");
    case Skill::SubtractingThroughTen: return Learning::tr("Taking away through 10");
    case Skill::AddingInTheHead: return Learning::tr("Adding in the head");
    case Skill::PlanningReflections: return Learning::tr("Mirror puzzles");
    case Skill::Simplifying: return Learning::tr("Simplifying");
    case Skill::UndoingSums: return Learning::tr("Undoing sums");
    case Skill::UndoingProducts: return Learning::tr("Undoing products");
    case Skill::SolvingWithWorking: return Learning::tr("Solving step by step");
    case Skill::SolvingWithoutWorking: return Learning::tr("Solving in the head");
    case Skill::WeighingChances: return Learning::tr("Weighing chances");
    }
    return {};
}

QString slipName(const std::string& slip) {
    const std::array names{Learning::tr("Only one side"),       Learning::tr("Only part of a side"),
                           Learning::tr("The wrong inverse"),   Learning::tr("Only part of a bracket"),
                           Learning::tr("Unlike terms joined"), Learning::tr("A wrong sign"),
                           Learning::tr("Arithmetic")};
    const std::optional<SlipKind> kind = fromName<SlipKind>(slip);
    return kind ? names.at(static_cast<std::size_t>(*kind)) : Learning::tr("A false line");
}

QString standingName(Standing standing) {
    switch (standing) {
    case Standing::Untried: return Learning::tr("Untried");
    case Standing::Wrong: return Learning::tr("Wrong");
    case Standing::Slow: return Learning::tr("Slow", "a fact that is known, but not quickly");
    case Standing::Fluent: return Learning::tr("Fluent");
    }
    return {};
}

QString solvedText(const Fact& fact) {
    return askedText(fact, QString::number(fact.answer()));
}

QString askedText(const Fact& fact, const QString& blank) {
    constexpr std::array signs{u'+', u'×', u'÷'};
    const auto slot = [&](Blank place, int value) {
        return fact.blank == place ? blank : QString::number(value);
    };
    return QStringLiteral("%1 %2 %3 = %4")
        .arg(QString::number(fact.first), QChar(signs.at(static_cast<std::size_t>(fact.operation))),
             slot(Blank::Second, fact.second), slot(Blank::Result, fact.result));
}

} // namespace numberyard
