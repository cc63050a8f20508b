#pragma once

#include "school/arrangement.h"

namespace numberyard {

// What takes back some events of the register. It is derived from them and from the register on either side,
// so a new kind of change needs nothing here.
class Inverse {
public:
    // Before the drafts are written. `before` is the register before the first of all that are noted.
    void note(const RegisterFacts& facts, const Register& before, const QList<Draft>& drafts);
    // Once they all are.
    void close(const RegisterFacts& facts, const Register& before, const Register& after);

    // Nothing was changed.
    [[nodiscard]] bool isIdle() const { return m_idle; }
    // It forgets all that it holds of subjects that the facts no longer have. Returns whether there were any.
    bool dropErased(const RegisterFacts& facts);

    // Where the children should be once it is undone.
    [[nodiscard]] Arrangement arrangement(const RegisterFacts& facts, const Register& now) const;
    // What undoes it, but for whatever that arrangement then still needs.
    [[nodiscard]] QList<Draft> drafts(const RegisterFacts& facts, const Register& now,
                                      const Arrangement& wanted) const;

private:
    // One field of one pupil or class.
    struct Field {
        QString subject;
        QString name;
        QList<Draft> back;
        // As the change left it.
        QJsonValue left = {};
    };

    // A class's name, or its closing. Their order matters, since classes of one name are one class.
    struct Naming {
        Draft made;
        Draft back;
        QStringList makings;
    };

    struct Link {
        QString one;
        QString other;
        QString before;
        QString left = {};
    };

    void noteField(const RegisterFacts& facts, const Register& before, const Draft& draft);
    void noteNaming(const RegisterFacts& facts, const Register& before, const Draft& draft);
    void noteLink(const RegisterFacts& facts, const Register& before, const Draft& draft);
    void noteWinners(const RegisterFacts& facts, const QStringList& ids);
    // Of the classes that were made and will be empty.
    [[nodiscard]] QList<Draft> closings(const Register& now, const Arrangement& wanted) const;
    [[nodiscard]] QList<Draft> namingsBack(const RegisterFacts& facts, const QList<Draft>& earlier) const;

    // By the first id of the pupil or class, and the field.
    QMap<std::pair<QString, QString>, Field> m_fields;
    QList<Naming> m_namings;
    QMap<QString, Link> m_links;
    QStringList m_enrolments;
    QStringList m_classes;
    // Only the children whom the change moved, joined, parted or added.
    Arrangement m_before;
    Arrangement m_after;
    bool m_idle = true;
};

} // namespace numberyard
