#include "school/roster/listing_words.h"

#include <QCoreApplication>

#include <algorithm>

namespace numberyard::roster {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Roster)
};

} // namespace

QString reasonFor(Omission omission) {
    switch (omission) {
    case Omission::Hidden: return Words::tr("Hidden in the sheet");
    case Omission::OtherSheet: return Words::tr("On another sheet");
    case Omission::Leaver: return Words::tr("Has left");
    case Omission::Adult: return Words::tr("Staff or parent");
    case Omission::TestPupil: return Words::tr("A test account");
    case Omission::Remark: return Words::tr("A title or a total");
    case Omission::Repeat: return Words::tr("Listed already");
    case Omission::NoName: return Words::tr("No name");
    case Omission::Heading: break;
    }
    return Words::tr("Headings");
}

QStringList doubtsAbout(const Source& source, const Columns& columns) {
    const QStringList titles = columnTitles(source.table(), columns);
    QStringList doubts;
    if (columns.guessed && columns.family >= 0)
        doubts << Words::tr("It is a guess that “%1” is the column of given names, and “%2” of family names.")
                      .arg(titles.value(columns.given), titles.value(columns.family));
    else if (columns.guessed)
        doubts
            << Words::tr("It is a guess that “%1” is the column of names.").arg(titles.value(columns.given));
    if (!source.encoding.isEmpty())
        doubts << Words::tr("The file was read as %1. Check the accents.").arg(source.encoding);
    if (source.cutShort)
        doubts << Words::tr("The workbook's other sheets are too large to list in full.");
    return doubts;
}

QString whyNobody(const Listing& listing) {
    if (std::ranges::count(listing.rows, Omission::Adult, &Row::omission) > 0)
        return Words::tr("The list has staff or parents but no pupils. Export the pupils' list.");
    return std::ranges::any_of(listing.rows, &Row::namesSomeone)
               ? Words::tr("Everyone on the list has left, or is in a hidden row.")
               : Words::tr("That column has no names. Choose another.");
}

QString nameOfNoClass() {
    return Words::tr("No class");
}

} // namespace numberyard::roster
