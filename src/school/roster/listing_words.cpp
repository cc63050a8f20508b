#include "school/roster/listing_words.h"

#include <QCoreApplication>

#include <algorithm>

namespace numberyard::roster {
namespace {

struct ListingWords {
    Q_DECLARE_TR_FUNCTIONS(Roster)
};

} // namespace

QString reasonFor(Omission omission) {
    switch (omission) {
    case Omission::Hidden: return ListingWords::tr("Hidden in the sheet");
    case Omission::OtherSheet: return ListingWords::tr("On another sheet");
    case Omission::Leaver: return ListingWords::tr("Has left");
    case Omission::Adult: return ListingWords::tr("Staff or parent");
    case Omission::TestPupil: return ListingWords::tr("A test account");
    case Omission::Remark: return ListingWords::tr("A title or a total");
    case Omission::Repeat: return ListingWords::tr("Listed already");
    case Omission::NoName: return ListingWords::tr("No name");
    case Omission::Heading: break;
    }
    return ListingWords::tr("Headings");
}

QStringList doubtsAbout(const Source& source, const Columns& columns) {
    const QStringList titles = columnTitles(source.table(), columns);
    QStringList doubts;
    if (columns.guessed && columns.family >= 0)
        doubts << ListingWords::tr(
                      "It is a guess that “%1” is the column of given names, and “%2” of family names.")
                      .arg(titles.value(columns.given), titles.value(columns.family));
    else if (columns.guessed)
        doubts << ListingWords::tr("It is a guess that “%1” is the column of names.")
                      .arg(titles.value(columns.given));
    if (!source.encoding.isEmpty())
        doubts << ListingWords::tr("The file was read as %1. Check the accents.").arg(source.encoding);
    if (source.cutShort)
        doubts << ListingWords::tr("The workbook's other sheets are too large to list in full.");
    return doubts;
}

QString whyNobody(const Listing& listing) {
    if (std::ranges::count(listing.rows, Omission::Adult, &Row::omission) > 0)
        return ListingWords::tr("The list has staff or parents but no pupils. Export the pupils' list.");
    return std::ranges::any_of(listing.rows, &Row::namesSomeone)
               ? ListingWords::tr("Everyone on the list has left, or is in a hidden row.")
               : ListingWords::tr("That column has no names. Choose another.");
}

QString nameOfNoClass() {
    return ListingWords::tr("No class");
}

} // namespace numberyard::roster
