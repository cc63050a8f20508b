#include "school/roster/table.h"

#include "school/roster/bundle.h"
#include "school/roster/cells.h"
#include "school/roster/columns.h"
#include "school/roster/encoding.h"
#include "school/roster/headings.h"
#include "school/roster/layout.h"
#include "school/roster/listing.h"
#include "school/roster/text.h"
#include "school/roster/workbook.h"
#include "school/roster/zip.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

#include <array>

using namespace Qt::StringLiterals;

namespace numberyard::roster {
namespace {

void refuseOtherFormats(const QByteArray& bytes) {
    static constexpr auto openings = std::to_array<std::pair<const char*, Cause>>({
        {"%PDF-", Cause::Pdf},
        {"{\\rtf", Cause::Document},
        {"\x89PNG", Cause::Picture},
        {"\xff\xd8\xff", Cause::Picture},
        {"GIF8", Cause::Picture},
        {"\x1f\x8b", Cause::Archive},
        {"7z\xbc\xaf", Cause::Archive},
        {"Rar!", Cause::Archive},
        {"PK\5\6", Cause::Archive},
    });
    for (const auto& [opening, cause] : openings) {
        if (bytes.startsWith(opening))
            refuse(cause);
    }
    if (bytes.mid(4, 8) == "ftypheic")
        refuse(Cause::Picture);
    if (!bytes.startsWith("\xd0\xcf\x11\xe0"))
        return;
    // Office's old container, which also wraps a new file that has a password. It names its parts in UTF-16.
    const QByteArray names = QByteArray(bytes).replace('\0', "");
    if (names.contains("EncryptedPackage"))
        refuse(Cause::Encrypted);
    if (names.contains("PowerPoint Document"))
        refuse(Cause::Slides);
    refuse(names.contains("WordDocument") ? Cause::Document : Cause::OldExcel);
}

// A CSV that a spreadsheet opened with the wrong separator has each whole line in its first column.
Sheet withLinesSplit(const Sheet& sheet) {
    QStringList lines;
    for (const QStringList& row : sheet.table) {
        if (row.size() > 1)
            return sheet;
        lines << row.value(0);
    }
    try {
        Sheet split = splitText(lines.join(u'\n'));
        for (Origin& origin : split.origins)
            origin = sheet.origins.value(static_cast<qsizetype>(origin.number) - 1, origin);
        return findHeader(split.table).known > 1 && !sheet.tooLong ? split : sheet;
    } catch (const Refusal&) {
        return sheet;
    }
}

// Gathers a workbook's sheets. The one to import is the first that has pupils under a header, or else the
// first that has any.
class SheetChoice {
public:
    [[nodiscard]] SheetTaker taker() {
        return [this](const QString& name, const Sheet& cells) {
            if (m_source.sheets.size() == mostSheets || m_rows > 4 * mostRows) {
                m_source.cutShort = true;
                return false;
            }
            if (!cells.table.isEmpty() || cells.tooLong)
                add(name, straightened(withLinesSplit(cells)));
            return true;
        };
    }

    [[nodiscard]] const Source& source() const { return m_source; }

private:
    enum class Worth : quint8 { Empty, NoPupils, Names, Headed };
    static constexpr int mostSheets = 60;

    void add(const QString& name, Sheet sheet) {
        sheet.name = cleaned(name);
        const Worth worth = worthOf(sheet);
        m_source.sheets.insert(worth > m_worth ? 0 : m_source.sheets.size(), sheet);
        m_source.cutShort = m_source.cutShort || sheet.tooLong;
        m_worth = std::max(m_worth, worth);
        m_rows += sheet.table.size();
    }

    static Worth worthOf(const Sheet& sheet) {
        try {
            const Columns columns = guessColumns(sheet.table);
            if (listingOf({{sheet}}, columns).pupils().isEmpty())
                return Worth::NoPupils;
            return columns.headerRow < 0 ? Worth::Names : Worth::Headed;
        } catch (const Refusal&) {
            // The reason is given again if this sheet is the best there is.
            return findHeader(sheet.table).known > 1 ? Worth::Names : Worth::NoPupils;
        }
    }

    Source m_source;
    Worth m_worth = Worth::Empty;
    qsizetype m_rows = 0;
};

Sheet readText(const QString& text) {
    static const QRegularExpression markup(
        uR"(^\s*(<(\?xml|!doctype|!--|html|head|meta|body|table)|MIME-Version:))"_s,
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression json(uR"(^\s*(\{\s*"|\[\s*["{\[]))"_s);
    const QString opening = text.left(200);
    if (opening.contains(markup))
        refuse(Cause::Markup);
    if (opening.contains(json))
        refuse(Cause::Json);
    return straightened(withLinesSplit(splitText(text)));
}

Cause kindOfOther(const Zip& zip, const QByteArray& mediaType) {
    if (zip.has(u"xl/workbook.bin"_s))
        return Cause::BinaryExcel;
    if (zip.has(u"word/document.xml"_s) || mediaType.contains("opendocument.text"))
        return Cause::Document;
    if (zip.has(u"ppt/presentation.xml"_s) || mediaType.contains("opendocument.presentation"))
        return Cause::Slides;
    return zip.has(u"Index/Document.iwa"_s) || zip.has(u"Index.zip"_s) ? Cause::Numbers : Cause::Archive;
}

Source readZip(const QByteArray& bytes, const QString& encoding) {
    Zip zip(bytes);
    if (const std::optional<Source> bundle = readBundle(zip, encoding))
        return *bundle;
    if (zip.has(u"encrypted-package"_s) || zip.unpack(u"META-INF/manifest.xml"_s).contains("encryption-data"))
        refuse(Cause::Encrypted);

    const QByteArray mediaType = zip.unpack(u"mimetype"_s);
    SheetChoice choice;
    if (!workbookPart(zip).isEmpty())
        readXlsx(zip, choice.taker());
    else if (zip.has(u"content.xml"_s) && (mediaType.isEmpty() || mediaType.contains("spreadsheet")))
        readOds(zip.unpack(u"content.xml"_s), choice.taker());
    else
        refuse(kindOfOther(zip, mediaType));
    return choice.source();
}

Source checked(Source source) {
    if (!source.sheets.isEmpty() && source.sheets.first().tooLong)
        refuse(Cause::TooManyRows);
    if (source.sheets.isEmpty() || source.table().isEmpty())
        refuse(Cause::Empty);
    return source;
}

} // namespace

QByteArray bytesOf(const QString& path) {
    QFile file(path);
    if (QFileInfo(path).isDir())
        refuseFolder(path);
    if (!file.open(QIODevice::ReadOnly))
        refuseUnreadable(path, file.errorString());
    // A pipe or a content provider may not know its size.
    QByteArray bytes = file.read(mostBytes + 1);
    if (file.error() != QFile::NoError)
        refuseUnreadable(path, file.errorString());
    return bytes;
}

Source readBytes(const QByteArray& bytes, const QString& encoding) {
    refuseOtherFormats(bytes);
    if (bytes.size() > mostBytes)
        refuse(Cause::TooBig);
    if (bytes.startsWith("PK\3\4"))
        return checked(readZip(bytes, encoding));
    const Decoded read = decoded(bytes, encoding);
    return checked({{readText(read.text)}, read.encoding});
}

Source readPasted(const QString& text) {
    if (text.size() > mostBytes)
        refuse(Cause::TooBig);
    return checked({{readText(text)}});
}

} // namespace numberyard::roster
