#include "school/roster/encoding.h"

#include "school/roster/code_page.h"
#include "school/roster/refusals.h"

#include <QStringDecoder>

#include <algorithm>
#include <array>
#include <memory>
#include <uchardet.h>

using namespace Qt::StringLiterals;

namespace numberyard::roster {
namespace {

struct Known {
    CodePage page;
    // uchardet's other names that are read as this page.
    const char* alsoFor = "";
};

// uchardet names a Windows page by the ISO one that it extends. And it takes a third of English lists with
// one Zoë in them for the Central European pages of DOS and old Macs, which no school's system writes.
constexpr auto knownEncodings = std::to_array<Known>({
    {{"windows-1252", 1252}, "ISO-8859-1 ISO-8859-3 ISO-8859-15 IBM852 IBM865 MAC-CENTRALEUROPE"},
    {{"windows-1250", 1250}},
    {{"windows-1251", 1251}},
    {{"windows-1253", 1253}, "ISO-8859-7"},
    {{"windows-1254", 1254}, "ISO-8859-9"},
    {{"windows-1255", 1255}, "ISO-8859-8"},
    {{"windows-1256", 1256}},
    {{"windows-1257", 1257}, "ISO-8859-13"},
    {{"windows-1258", 1258}},
    {{"ISO-8859-2", 28592}},
    {{"KOI8-R", 20866}},
    {{"TIS-620", 874}, "ISO-8859-11"},
    {{"GB18030", 54936}},
    {{"Big5", 950}},
    {{"Shift_JIS", 932, true}},
    {{"EUC-KR", 949, true}, "UHC"},
    {{"macintosh", 10000}},
    {{"IBM850", 850}},
});

QString detected(const QByteArray& bytes) {
    const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), bytes.constData(), static_cast<std::size_t>(bytes.size()));
    uchardet_data_end(detector.get());
    return QString::fromLatin1(uchardet_get_charset(detector.get()));
}

CodePage pageNamed(const QString& name) {
    const auto* const found = std::ranges::find_if(knownEncodings, [&](const Known& each) {
        return name.compare(QLatin1StringView(each.page.name), Qt::CaseInsensitive) == 0 ||
               QString::fromLatin1(each.alsoFor).split(u' ', Qt::SkipEmptyParts).contains(name);
    });
    // A list with a single accent may give uchardet nothing to go on.
    return (found == knownEncodings.end() ? knownEncodings.front() : *found).page;
}

// Excel opens UTF-8 with no mark as Windows-1252, and then saves "Chloé" as "ChloÃ©".
QString mended(const QString& line) {
    static const QString upperHalf = [] {
        QString letters;
        for (int byte = 0x80; byte <= 0xff; ++byte)
            letters += textIn(QByteArray(1, static_cast<char>(byte)), knownEncodings.front().page)
                           .value_or(QChar(byte));
        return letters;
    }();
    QByteArray bytes;
    for (const QChar letter : line) {
        const qsizetype place = letter.unicode() < 0x80 ? letter.unicode() - 0x80 : upperHalf.indexOf(letter);
        if (letter.unicode() >= 0x80 && place < 0)
            return line;
        bytes += static_cast<char>(0x80 + place);
    }
    return bytes.isValidUtf8() ? QString::fromUtf8(bytes) : line;
}

Decoded inAnyEncoding(const QByteArray& bytes, const QString& encoding) {
    // With no mark, UTF-16 shows in a first character of two bytes, one of them zero.
    const QByteArray first = bytes.left(2).replace('\0', "");
    const auto unicode =
        QStringConverter::encodingForData(bytes, first.size() == 1 ? static_cast<uchar>(first[0]) : 0);
    if (unicode.value_or(QStringConverter::Utf8) != QStringConverter::Utf8 || bytes.isValidUtf8())
        return {QStringDecoder(unicode.value_or(QStringConverter::Utf8))(bytes)};

    const QByteArray unmarked = bytes.mid(unicode ? 3 : 0);
    const CodePage page = pageNamed(encoding.isEmpty() ? detected(unmarked) : encoding);
    const std::optional<QString> text = textIn(unmarked, page);
    if (!text)
        refuse(bytes.contains('\0') ? Cause::Binary : Cause::OtherEncoding);
    return {*text, QString::fromLatin1(page.name)};
}

} // namespace

QStringList encodings() {
    QStringList names;
    for (const Known& each : knownEncodings)
        names << QString::fromLatin1(each.page.name);
    return names;
}

Decoded decoded(const QByteArray& bytes, const QString& encoding) {
    Decoded read = inAnyEncoding(bytes, encoding);
    const auto controls =
        std::ranges::count_if(read.text, [](QChar each) { return each.unicode() < 0x20 && !each.isSpace(); });
    if (controls > 2 + (read.text.size() / 50) || !read.text.isValidUtf16())
        refuse(Cause::Binary);
    // Line by line, as an editor may have added to a file in another encoding.
    QStringList lines = read.text.split(u'\n');
    std::ranges::transform(lines, lines.begin(), mended);
    read.text = lines.join(u'\n');
    return read;
}

} // namespace numberyard::roster
