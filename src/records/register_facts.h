#pragma once

#include "base/snapshot.h"
#include "records/event.h"

#include <map>

namespace numberyard {

// The fields of an edit. docs/storage.md gives their values.
namespace fields {
inline constexpr QLatin1StringView name("name");
inline constexpr QLatin1StringView schoolClass("class");
inline constexpr QLatin1StringView picture("picture");
inline constexpr QLatin1StringView schoolId("schoolId");
// Where a hub has withheld the family name: what stands for the whole name, in telling children apart.
inline constexpr QLatin1StringView nameKey("nameKey");
inline constexpr QLatin1StringView pace("pace");
inline constexpr QLatin1StringView lesson("lesson");
// False once another enrolment of this child has been erased. True once a teacher has said that an erasure
// did not mean this one.
inline constexpr QLatin1StringView kept("kept");
inline constexpr QLatin1StringView passwords("passwords");
inline constexpr QLatin1StringView password("password");
// What a pupil's homework card is checked against. Empty once it has been withdrawn.
inline constexpr QLatin1StringView card("card");
// A token, on a class that is no longer taught.
inline constexpr QLatin1StringView closed("closed");
// These two are followed by the support's name, or the offering.
inline constexpr QLatin1StringView support("support.");
inline constexpr QLatin1StringView hide("hide.");
// These are followed by an assignment's id, or a group's.
inline constexpr QLatin1StringView assignment("assignment.");
inline constexpr QLatin1StringView group("group.");
inline constexpr QLatin1StringView label("label.");
inline constexpr QLatin1StringView member("member.");
} // namespace fields

// What an edit may have besides its field and its value.
namespace riders {
// True if it is for every making that has the same name as its subject then, heard of or not.
inline constexpr QLatin1StringView whole("whole");
// A name that was a mistake, and is no longer evidence of who this is.
inline constexpr QLatin1StringView withdrawn("withdrawn");
} // namespace riders

// What has been said of two enrolments.
namespace links {
inline constexpr QLatin1StringView same("same");
inline constexpr QLatin1StringView apart("apart");
// With these two, they are not to be joined unasked. The first gives way to anything else that is said.
inline constexpr QLatin1StringView unsure("unsure");
inline constexpr QLatin1StringView undone("undone");
// It takes back whatever was said.
inline constexpr QLatin1StringView none("none");
} // namespace links

// A null value takes back what was said of that field.
Draft editOf(const QString& subject, const QString& field, const QJsonValue& value);
Draft linkOf(const QString& one, const QString& other, const QString& state);
bool isSameClassName(const QString& one, const QString& other);
// Equal for names that are the same.
QString classKey(const QString& name);

// Who really played a round.
struct Reassignment {
    // The subjects that its events were recorded under.
    QStringList from;
    QString to;

    bool operator==(const Reassignment&) const = default;

    static void fields(auto& self, auto&& field) {
        field("from", self.from);
        field("to", self.to);
    }
};

// By round.
using Reassignments = std::map<QString, Reassignment>;

// The register's events, folded in order: the last that was said of each thing. It does not yet say which
// enrolments are one child, which school/identity.h works out from it.
struct RegisterFacts {
    struct Said {
        QJsonValue value = {};
        // Its place among the register's events.
        int order = 0;

        static void fields(auto& self, auto&& field) {
            field("value", self.value);
            field("order", self.order);
        }
    };

    // One enrolment of a pupil, or one making of a class, on one device.
    struct Entry {
        // The body of that event. The order is 0 while only edits have arrived.
        QJsonObject listing;
        int order = 0;
        std::map<QString, Said> edits;
        // All that it has ever had: as nameKey() gives them, and case-folded.
        QStringList names;
        QStringList schoolIds;

        // Null if nothing has been.
        [[nodiscard]] QJsonValue said(const QString& field) const {
            const auto found = edits.find(field);
            return found == edits.end() ? QJsonValue() : found->second.value;
        }

        // Of a class.
        [[nodiscard]] QString className() const;
        [[nodiscard]] bool isOpen() const;

        static void fields(auto& self, auto&& field) {
            field("listing", self.listing);
            field("order", self.order);
            unlessEmpty(field, "edits", self.edits);
            field("names", self.names);
            unlessEmpty(field, "schoolIds", self.schoolIds);
        }
    };

    // By id, which begins with one of the two prefixes.
    std::map<QString, Entry> entries;
    // By the two ids, the lesser first, with a space between.
    std::map<QString, Said> links;
    Reassignments reassignments;
    QList<QJsonObject> formerErasures;
    int count = 0;

    void apply(const QString& type, const QString& subject, const QJsonObject& body);

    static void fields(auto& self, auto&& field) {
        field("entries", self.entries);
        field("links", self.links);
        field("assignments", self.reassignments);
        field("formerErasures", self.formerErasures);
        field("count", self.count);
    }
};

inline constexpr QLatin1StringView pupilPrefix("pupil-");
inline constexpr QLatin1StringView classPrefix("class-");
// After a class's id, it makes the subject that holds the names of its groups. A hub lends whole subjects, so
// these can be kept from pupils' devices.
inline constexpr QLatin1StringView labelsSuffix("/labels");
// Before a class's id, it makes the `class` of a pupil who has left that class.
inline constexpr QLatin1StringView leftPrefix("left/");

} // namespace numberyard
