#pragma once

#include "school/roster/refusals.h"

#include <QDataStream>
#include <QIODevice>

#include <zlib.h>

// Spreadsheet files made to order, for the tests and the fuzzer. A library would not write the false ones.
namespace numberyard::test {

struct Zipped {
    QByteArray name;
    QByteArray bytes;
    // zlib's level: 0 keeps the bytes as they are.
    int level = 0;
    // What the headers say the size is, if not the truth.
    qsizetype claimedSize = -1;
    quint16 flags = 0;
};

inline QByteArray zipOf(const QList<Zipped>& members) {
    const auto record = [](auto... fields) {
        QByteArray bytes;
        QDataStream stream(&bytes, QIODevice::WriteOnly);
        stream.setByteOrder(QDataStream::LittleEndian);
        (stream << ... << fields);
        return bytes;
    };
    const auto u32 = [](qsizetype value) { return static_cast<quint32>(value); };
    const auto u16 = [](qsizetype value) { return static_cast<quint16>(value); };
    QByteArray body;
    QByteArray directory;
    for (const Zipped& each : members) {
        // Qt puts a length and zlib's header before the stream, and a checksum after it.
        const QByteArray packed =
            each.level == 0 ? each.bytes : qCompress(each.bytes, each.level).mid(6).chopped(4);
        const QByteArray common =
            record(u16(20), each.flags, u16(each.level == 0 ? 0 : 8), u32(0),
                   u32(static_cast<qsizetype>(crc32(0, reinterpret_cast<const Bytef*>(each.bytes.constData()),
                                                    u32(each.bytes.size())))),
                   u32(packed.size()), u32(each.claimedSize < 0 ? each.bytes.size() : each.claimedSize),
                   u16(each.name.size()), u16(0));
        directory +=
            "PK\1\2" + record(u16(20)) + common + QByteArray(10, '\0') + record(u32(body.size())) + each.name;
        body += "PK\3\4" + common + each.name + packed;
    }
    return body + directory + "PK\5\6" +
           record(u32(0), u16(members.size()), u16(members.size()), u32(directory.size()), u32(body.size()),
                  u16(0));
}

// From what stands inside <sheetData> and <sst>.
inline QByteArray xlsxOf(const QByteArray& rows, const QByteArray& strings = {}) {
    return zipOf({{"xl/workbook.xml", R"(<workbook xmlns:r="r"><sheet name="A" r:id="a"/></workbook>)"},
                  {"xl/_rels/workbook.xml.rels", R"(<Relationship Id="a" Target="/xl/a.xml"/>)"},
                  {"xl/sharedStrings.xml", "<sst>" + strings + "</sst>"},
                  {"xl/a.xml", "<sheetData>" + rows + "</sheetData>"}});
}

// From what stands inside <spreadsheet>. The reader takes no notice of prefixes.
inline QByteArray odsOf(const QByteArray& tables) {
    return zipOf({{"mimetype", "application/vnd.oasis.opendocument.spreadsheet"},
                  {"content.xml", "<spreadsheet>" + tables + "</spreadsheet>"}});
}

} // namespace numberyard::test
