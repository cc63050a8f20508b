#pragma once

#include "school/enrolment.h"
#include "school/roster/listing.h"
#include "teacher/widgets/table.h"

namespace numberyard::teacher {

// What a class list would do, as a table: who joins, moves and leaves, and then the rest.
class ImportPreview {
public:
    // How the key of someone who is not on the list begins.
    static constexpr QLatin1StringView unlistedPrefix{"unlisted-"};
    // The column that leaves a row out, or brings it back.
    static constexpr QLatin1StringView toggleColumn{"toggle"};

    struct Reading {
        const roster::Listing& listing;
        // The one class of the list that is wanted, or empty for all.
        QString part;
        // The listing's pupils of that part, in order.
        const QList<Listed>& pupils;
        const Enrolment& enrolment;
        // Those who are not on it, and those of them who leave.
        QList<Enrolment::Leaver> missing;
        QList<Enrolment::Leaver> leavers;
        // By place in `pupils`: whom a row may be, going by the name alone.
        const QHash<qsizetype, Enrolment::Leaver>& likely;
    };

    // Of the listing's row at that place. The pupils of another sheet have one key, and come back together.
    static QString keyOf(const roster::Row& row, qsizetype index);
    static QString summaryOf(const Reading& reading);
    Table tableOf(const Reading& reading);

private:
    enum class Section : std::uint8_t { Joining, Moving, Unlisted, LeftOut, Known };
    using Sections = std::map<Section, QList<Row>>;

    static QString headingOf(Section section);
    void addPupils(const Reading& reading, Sections& sections);
    static QList<Row> unlistedRows(const Reading& reading);
    static QList<Row> omittedRows(const roster::Listing& listing);

    // Where each of the listing's rows was last shown, so that one which is left out stays under the finger.
    QHash<qsizetype, Section> m_places;
};

} // namespace numberyard::teacher
