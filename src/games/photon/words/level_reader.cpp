#include "games/photon/words/level_reader.h"

#include "games/photon/words/photon_words.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QStringDecoder>

using namespace Qt::StringLiterals;

namespace numberyard::photon {
namespace {

QString decoded(const QByteArray& bytes) {
    // With no byte-order mark, UTF-16 gives itself away by its zeros.
    const auto wide = bytes.startsWith('\0') ? QStringDecoder::Utf16BE : QStringDecoder::Utf16LE;
    QStringDecoder decoder(
        QStringDecoder::encodingForData(bytes).value_or(bytes.contains('\0') ? wide : QStringDecoder::Utf8));
    const QString text = decoder(bytes);
    return decoder.hasError() ? QString::fromLatin1(bytes).replace(QChar(0x85), u'…') : text;
}

QString cellsOf(QString line) {
    static const QRegularExpression separator(u"[,;\t]"_s);
    static const QRegularExpression padding(uR"([\s"\x{1a}\p{Cf}])"_s,
                                            QRegularExpression::UseUnicodePropertiesOption);
    // Word processors join three stops, and phones change the case of letters.
    line = line.normalized(QString::NormalizationForm_KC).replace(u't', u'T').replace(u'V', u'v');
    QStringList cells = line.split(separator);
    for (QString& cell : cells)
        cell.remove(padding);
    // In a spreadsheet, an empty cell is an empty cell.
    const bool aCellEach =
        cells.size() > 2 && std::ranges::all_of(cells, [](const QString& cell) { return cell.size() < 2; });
    for (QString& cell : cells)
        cell = aCellEach && cell.isEmpty() ? u"."_s : cell;
    return cells.join(QString());
}

} // namespace

LevelFile readLevel(const QByteArray& bytes) {
    const auto refusal = [](const QString& message) { return LevelFile{Level(), {}, message}; };
    if (bytes.size() > mostLevelBytes)
        return refusal(QCoreApplication::translate("Photon", "The file is too big to be a level."));
    static const QRegularExpression lineEnd(uR"(\R)"_s);
    static const QRegularExpression mirrorLine(uR"(^(\d\d?) (\d\d?) ([/\\])$)"_s);

    QStringList lines;
    QList<QRegularExpressionMatch> mirrors;
    bool afterGap = false;
    for (const QString& line : decoded(bytes).split(lineEnd)) {
        const QString cells = line.trimmed().isEmpty() && !line.contains(u'\t') ? QString() : cellsOf(line);
        if (const auto mirror = mirrorLine.match(line.simplified()); afterGap && mirror.hasMatch())
            mirrors << mirror;
        else if (!cells.isEmpty())
            lines << cells;
        afterGap = afterGap || (cells.isEmpty() && !lines.isEmpty());
    }

    Rows rows;
    for (const QString& line : std::as_const(lines))
        rows.push_back(line.toLatin1().toStdString());
    const auto parsed = Level::fromRows(rows);
    if (const Flaw* flaw = std::get_if<Flaw>(&parsed))
        return refusal(flawText(*flaw, lines));
    LevelFile file{std::get<Level>(parsed), {}, {}};
    if (const std::optional<Flaw> flaw = file.level.missingPiece())
        return refusal(flawText(*flaw, lines));
    for (const QRegularExpressionMatch& mirror : std::as_const(mirrors)) {
        file.solution.push_back(
            {(mirror.captured(1).toInt() * file.level.size()) + mirror.captured(2).toInt(),
             mirror.captured(3) == u'/' ? Tilt::Slash : Tilt::Backslash});
    }
    return file;
}

} // namespace numberyard::photon
