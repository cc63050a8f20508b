#pragma once

#include <QList>
#include <QString>

namespace numberyard {

struct Ledger;

// One piece of a week's plan.
struct Assignment {
    // What the target counts. A paper's answers are recorded all at once, as it is handed in.
    enum class Unit : std::uint8_t { RightAnswers, Answers, Minutes, Paper };
    using Target = std::pair<Unit, int>;

    QString id;
    // A lesson code.
    QString lesson = {};
    // The school's days on which Go offers it, in order.
    QList<int> days = {};
    Unit unit = Unit::RightAnswers;
    int target = 20;
    // The target is for each of the days, and not for all of them together.
    bool daily = false;
    // It is for one group or one pupil, by id, or else for the whole class.
    QString group = {};
    QString pupil = {};

    // Towards the target: that day's work if it is daily, and otherwise all of it.
    [[nodiscard]] int amountDone(const Ledger& ledger, int day) const;
    [[nodiscard]] bool isDone(const Ledger& ledger, int day) const {
        return amountDone(ledger, day) >= target;
    }
    bool operator==(const Assignment&) const = default;
};

// A teacher's own label for some pupils of a class. Pupils' devices never learn its name.
struct Group {
    QString id;
    QString name = {};
};

} // namespace numberyard
