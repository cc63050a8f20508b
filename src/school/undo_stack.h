#pragma once

#include "school/inverse.h"

#include <variant>

namespace numberyard {

class School;

// A school's changes since the program began, each with what takes it back. It is kept only in memory.
class UndoStack {
public:
    // Whom a step's name may name. An erasure takes the whole of a step that might name the child.
    enum class Naming : std::uint8_t { Nobody, Anyone };

    explicit UndoStack(School& school) : m_school(school) {}

    // All that `changes` writes is one step. Within another step, it is part of that one.
    void gather(const QString& name, Naming naming, const std::function<void()>& changes);
    // These four are for within gather().
    void write(const QList<Draft>& drafts);
    void reassign(const QStringList& from, const QString& round, const QString& to);
    // Of the pupils and classes that have come from those files since then. If merging one of them was
    // undone, it first brings back whom that took away, since their events are here already.
    void noteArrivals(const Register& before, const QStringList& paths);
    void note(const std::function<void()>& takeBack);

    [[nodiscard]] QString lastName() const;
    void undo();
    void dropErased();

private:
    struct Round {
        QString id;
        QStringList from;
        QString to;
        // Whom an earlier reassignment gave it to, if any.
        QString earlier;
    };

    using Part = std::variant<Inverse, Round, std::function<void()>>;
    struct Step {
        QString name;
        Naming naming = Naming::Anyone;
        std::vector<Part> parts = {};
        // Of a merge.
        QStringList paths = {};
    };

    void settle();
    static void takeBack(const std::function<void()>& work) { work(); }
    // Returns what would take that back in turn.
    Inverse takeBack(const Inverse& inverse);
    void takeBack(const Round& round, int looks = 0);

    School& m_school;
    std::vector<Step> m_steps;
    std::vector<std::pair<QStringList, Inverse>> m_undoneMerges;
    // The last step is still being gathered.
    bool m_gathering = false;
};

} // namespace numberyard
