#include "school/roster/cells.h"

#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace numberyard::roster {

QString cleaned(const QString& cell) {
    // The two joiners spell words in Persian and the Indic scripts, so they stay between letters.
    static const QRegularExpression invisible(
        uR"([^\P{Cf}\x{200c}\x{200d}]|(?<![^\s\p{Z}\p{C}])[\x{200c}\x{200d}]+|[\x{200c}\x{200d}]+(?![^\s\p{Z}\p{C}]))"_s);
    // What exports put round a value to keep Excel from reading it as a number or a formula.
    static const QRegularExpression shielded(uR"re(^="(.*)"$|^'([-=+@].*))re"_s);
    if (cell.isEmpty())
        return {};
    QString text = cell.isValidUtf16() ? cell : QString::fromUtf8(cell.toUtf8());
    for (QChar& each : text) {
        if (each.category() == QChar::Other_Control)
            each = u' ';
    }
    text = text.remove(invisible).simplified();
    if (const auto match = shielded.match(text); match.hasMatch())
        text = (match.captured(1) + match.captured(2)).trimmed();
    return text.normalized(QString::NormalizationForm_C);
}

QString cellAt(const QStringList& row, qsizetype column) {
    return cleaned(row.value(column));
}

qsizetype filledCells(const QStringList& row) {
    return std::ranges::count_if(row, [](const QString& cell) { return !cell.isEmpty(); });
}

qsizetype filledRows(const Table& table) {
    return std::ranges::count_if(table, [](const QStringList& row) { return !row.isEmpty(); });
}

QStringList wordsOf(const QString& text) {
    constexpr QChar tatweel = u'\u0640';
    // Its capital is a plain I.
    constexpr QChar dotlessI = u'\u0131';
    QString plain;
    for (const QChar each : text.normalized(QString::NormalizationForm_KD).toCaseFolded()) {
        // Devanagari's marks are its vowels, and not accents.
        if (each.script() == QChar::Script_Devanagari && each.isMark())
            plain += each;
        else if (each == dotlessI)
            plain += u'i';
        else if (!each.isMark() && each != tatweel)
            plain += each.isLetterOrNumber() ? each : u' ';
    }
    return plain.split(u' ', Qt::SkipEmptyParts);
}

QString keyOf(const QString& text) {
    return wordsOf(text).join(QString());
}

QSet<QString> keysOf(QStringView list) {
    QSet<QString> keys;
    for (const QStringView item : list.split(u'|'))
        keys << keyOf(item.toString());
    return keys;
}

bool hasLetter(const QString& text) {
    return std::ranges::any_of(text.toUcs4(), [](char32_t each) { return QChar::isLetter(each); });
}

bool looksLikeName(const QString& text) {
    static const QRegularExpression form(
        uR"(^['’‘"]?\p{L}[\p{L}\p{M}\p{Pd}\p{Pi}\p{Pf}\p{So}\p{Cf} .,，،'"`´·・()*]*( \d\d?)?$)"_s);
    const qsizetype words = text.count(u' ') + 1;
    const bool sentence = words > 7 || (words > 4 && text.endsWith(u'.'));
    return !sentence && text.size() <= 80 && text.contains(form);
}

bool isPlaceholder(const QString& text) {
    static const QRegularExpression form(
        uR"(^([^\p{L}\p{N}]*|n/a|N/A|NULL|null|[Nn]one|TBC|0+|#[A-Z/0]+[!?]?)$)"_s);
    return text.contains(form);
}

QString unnumbered(QString text) {
    static const QRegularExpression marker(
        uR"(^(?:[#(]?\p{Nd}{1,4}(?: ?[.)、．:]+ ?| [-–] )(?=\p{L})|#\d{1,3} |[-–—*] |[•◦▪●·☐□\x{f0b7}] ?))"_s);
    return text.remove(marker);
}

} // namespace numberyard::roster
