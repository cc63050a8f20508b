#pragma once

#include "learning/attempt.h"
#include "records/event.h"

#include <QHash>
#include <QSet>

// What really happened in a simulated school, kept by an onlooker who sees every device and has a true clock.
// It has no journal, and merges nothing: it only writes things down in the order that they happen.
namespace numberyard::simulation {

// When and where something was done.
struct Moment {
    Time time = 0;
    // Of the last event that it made.
    Stamp stamp;
    // How far its device had got with each run.
    QHash<qint64, qint64> held;
    // The device's clock was years out. Then `seen` is when one with a sound clock first had it, or 0.
    bool wild = false;
    Time seen = 0;

    [[nodiscard]] bool knows(const Stamp& other) const { return held.value(other.run) >= other.sequence; }
};

// Something that was said, with its place among the moments.
template <typename Value>
struct Said {
    Value value;
    qsizetype moment = 0;
};

struct Child {
    QString given;
    QString family;
    int cohort = 0;
    // Another child has the same name.
    bool namesake = false;
};

// One import's record of one child.
struct Enrolled {
    QString id;
    int child = 0;
    Stamp stamp;
    QString schoolId;
    // Every name that it has had.
    QSet<QString> names;
    // Places among the classes.
    QList<Said<qsizetype>> classes;
    QList<Said<QString>> renames = {};
    QHash<QString, QList<Said<bool>>> supports = {};
    bool erased = false;
};

struct MadeClass {
    QString id;
    Stamp stamp;
    QList<Said<QString>> names;
    bool erased = false;
};

struct Giving {
    // A place among the enrolments.
    qsizetype to = 0;
    // The answers that the teacher could see.
    QSet<Millis> seen;
};

struct PlayedRound {
    qsizetype enrolment = 0;
    qsizetype moment = 0;
    // No two in the year took the same time, which is how they are told apart.
    std::vector<Attempt> answers;
    QList<Said<Giving>> givings = {};
};

struct Model {
    QList<Child> children;
    QList<Moment> moments;
    QList<Enrolled> enrolments;
    QList<MadeClass> classes;
    QHash<QString, PlayedRound> rounds;
    // The furthest that any clock has been out, other than wildly.
    Time worstError = 0;

    // Whether any device could tell. It can if the later knew of the earlier, or if the clocks show it.
    [[nodiscard]] bool isKnowablyBefore(qsizetype one, qsizetype other) const;

    // The values that may rightly count: those that nothing knowably later has replaced.
    template <typename Value>
    [[nodiscard]] QList<Value> latest(const QList<Said<Value>>& said) const {
        QList<Value> values;
        for (const Said<Value>& each : said) {
            if (std::ranges::none_of(
                    said, [&](const auto& other) { return isKnowablyBefore(each.moment, other.moment); }))
                values << each.value;
        }
        return values;
    }
};

} // namespace numberyard::simulation
