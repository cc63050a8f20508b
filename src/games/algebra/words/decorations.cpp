#include "games/algebra/words/decorations.h"

#include <QRegularExpression>

#include <utility>

using namespace Qt::StringLiterals;

namespace numberyard::algebra {
namespace {

QRegularExpression pattern(const QString& text) {
    return QRegularExpression(text, QRegularExpression::UseUnicodePropertiesOption);
}

// These mean more than the digits that normalising would make of them.
QString withShapesSpeltOut(QString text) {
    // ①, ⑴, ⒈ and ❶ number an exercise or label an equation. Anywhere else they are refused.
    static const QString ringed =
        uR"([\x{2460}-\x{24ff}\x{2776}-\x{2793}\x{3220}-\x{3229}\x{3251}-\x{325f}\x{32b1}-\x{32bf}])"_s;
    static const QRegularExpression label = pattern(uR"(^[\s\p{Cf}]*%1[):]?|%1[\s\p{Cf}]*$)"_s.arg(ringed));
    static const QRegularExpression shrunk =
        pattern(uR"([\x{2070}¹²³\x{2074}-\x{2079}]+[/\x{2044}\x{2215}][\x{2080}-\x{2089}]+)"_s);
    static const QRegularExpression stray = pattern(ringed + uR"(|[\x{2080}-\x{2089}])"_s);
    static const QRegularExpression space = pattern(uR"([\s\p{Cf}]+$)"_s);
    const auto fraction = [](const QString& before, QString parts) {
        parts = parts.normalized(QString::NormalizationForm_KC).replace(u'\u2044', u'/');
        const QString whole = QString(before).remove(space);
        return !whole.isEmpty() && whole.back().isDigit() ? whole + u' ' + parts
                                                          : before + u'(' + parts + u')';
    };
    // The invisible plus of a mixed number.
    text.remove(label).replace(u'\u2064', u' ');
    QString result;
    bool raised = false;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar character = text[at];
        const bool wasRaised = std::exchange(raised, character.decompositionTag() == QChar::Super);
        const QString small = raised ? shrunk
                                           .match(text, at, QRegularExpression::NormalMatch,
                                                  QRegularExpression::AnchorAtOffsetMatchOption)
                                           .captured()
                                     : QString();
        if (!small.isEmpty() || character.decompositionTag() == QChar::Fraction) {
            result = fraction(result, small.isEmpty() ? character : small);
            at += std::max<qsizetype>(0, small.size() - 1);
            raised = false;
        } else if (QString(character).contains(stray)) {
            result += u'\ufffd';
        } else {
            result += raised && !wasRaised ? u"^"_s + character : QString(character);
        }
    }
    return result;
}

} // namespace

QString normalised(const QString& text) {
    static const QRegularExpression unseenTimes = pattern(uR"((?<=\d)\x{2062}(?=\d))"_s);
    static const QRegularExpression unseen = pattern(uR"(\p{Cf})"_s);
    // Regular expressions match nothing in a string with half a surrogate pair.
    QString plain = withShapesSpeltOut(QString::fromUtf8(text.toUtf8()));
    return plain.replace(unseenTimes, u"*"_s)
        .remove(unseen)
        .normalized(QString::NormalizationForm_KC)
        .toLower();
}

QString undecorated(const QString& text) {
    // A tab or a run of spaces parts two cells, which otherReadingsOf() needs to know.
    static const QRegularExpression gap = pattern(uR"(\s{2,}|[^\S ])"_s);
    static const QRegularExpression opening = pattern(
        uR"(^(?:(?:[•◦▪●▶►☐□*]\s*|(?:q|question|ex|exercise|problem|no|nr|aufgabe|ejercicio|exercice|#)\.? ?\d{1,3}[a-z]?[.:)]?\s|)"
        uR"(\d{1,3}[a-z]?(?:\.\s|\.-\s?|\.?-?\)\s?|、\s?)|(?:[a-z]|[ivx]{2,4})(?:\.\s|\)\s?)|\((?:[a-w]|[ivx]{2,4})\)\s(?=[\p{Pd}−]?[\w(])|)"
        uR"([(\[]\d{1,3}[)\]]\s(?=\d))\s*)?)"
        uR"((?:(?:solve|find|resuelve|halla|résous|résoudre|löse|解方程)(?: the equation| for \p{L}[:,]?(?=\s)| \p{L}(?::| if| when))?\s?:?\s?)?)"_s);
    static const QRegularExpression closing = pattern(
        uR"([\s.,;\x{3002}]*(?:[(\[]\s?\d+(?:[.,]\d+)?\s?(?:marks?|points?|pts?|p|puntos?|punkte?|分)\.?\s?[)\]]|(?<=[\w)][\s.]|\.)\[\d\d?\])?[\s.,;_\x{3002}]*$)"_s);
    static const QRegularExpression dot = pattern(uR"((?<=\d)[⋅∙•](?=\d))"_s);
    QString plain = normalised(text).trimmed().replace(gap, u"\t"_s).replace(dot, u"·"_s);
    // Twice, for a number after an instruction.
    for (int pass = 0; pass < 2; ++pass)
        plain.remove(0, opening.match(plain).capturedLength());
    return plain.left(closing.match(plain).capturedStart());
}

QList<OtherReading> otherReadingsOf(const QString& text) {
    static const QList<std::pair<QRegularExpression, QString>> doubts{
        // The number of an exercise, or a dash in a list. Only (2)(X + 1) is surely a product.
        {pattern(uR"(^(?:[(\[]\d{1,3}[)\]](?!\()\s?|\d{1,3}(?:[:/]\s|\p{Pd}\s|\t)|\p{Pd}\s))"_s), u" "_s},
        // Its marks, its label, its page or its answer; or the next move, as German books note it.
        {pattern(
             uR"((?:(?<=[\w)])(?:\s\(|\s?\[)\(?[\p{Pd}−]?\d[\d.,/ ]*\)?[mp]?[)\]]|\t/?\s?\d{1,3}|\s/\d{1,3}|\t[/|].*)$)"_s),
         u" "_s},
        // The raised decimal point of British books.
        {pattern(uR"((?<=(?<![\d.,])0)·(?=\d)|(?<=\d)·(?=[27]5(?!\d)))"_s), u"."_s},
        // A recurring decimal, as much of Europe writes it.
        {pattern(uR"(\d[.,]\d+\(\d+\))"_s), {}},
        // A mixed number that has lost its shape: 51⁄2, 2-1/2 among spaced signs, or 2 100/200.
        {pattern(uR"(\d\d\x{2044}\d(?!\d)|(?<=^|\s)\d+-\d/\d+(?=\s|$|\p{L})|\d \d{3}/\d{3})"_s), {}},
        // A power that has fallen.
        {pattern(uR"(\dx[23](?![\d.,])(?=.*x)|(?<=x[\s+=-]).*\K\dx[23](?![\d.,]))"_s), {}},
    };
    QList<OtherReading> readings;
    for (const auto& [doubt, instead] : doubts) {
        const QRegularExpressionMatch match = doubt.match(text);
        // With no spaces anywhere, a dash is a minus.
        if (!match.hasMatch() || (match.captured().contains(u'-') && !match.captured().contains(u'[') &&
                                  text.simplified().count(u' ') == 0))
            continue;
        readings << OtherReading{match.captured().trimmed(),
                                 instead.isEmpty() ? QString()
                                                   : QString(text).replace(match.capturedStart(),
                                                                           match.capturedLength(), instead)};
    }
    return readings;
}

QList<OtherReading> typistsReadingsOf(const QString& text, bool british) {
    // The number of an exercise, if nothing else in the line is spaced.
    static const QRegularExpression number = pattern(uR"(^(\d{1,3}) ([\p{L}(]\S*)$)"_s);
    static const QRegularExpression raised = pattern(uR"(\d+\K·(?=\d))"_s);
    // As a product, each of these would be written another way.
    static const QRegularExpression decimal = pattern(uR"(\d·(?:5(?!\d)|0\d|\d+\p{L}|\d.*\d·\d))"_s);
    static const QRegularExpression digits = pattern(uR"(\d+·\d+)"_s);
    QList<OtherReading> readings;
    if (const QRegularExpressionMatch match = number.match(text); match.hasMatch())
        readings << OtherReading{match.captured(1), match.captured(2)};
    if (text.contains(british ? raised : decimal))
        readings << OtherReading{digits.match(text).captured(), QString(text).replace(raised, u"."_s)};
    return readings;
}

QStringList withoutNumbering(const QStringList& lines) {
    // Not the whole part of a mixed number, nor the first factor of 1 x 4.
    static const QRegularExpression form = pattern(uR"(^\s*(\d{1,3})\s+(?!\d+/|[xX]\s*\d)(?=[\p{L}\d(]))"_s);
    QStringList bare;
    for (const QString& line : lines) {
        const QRegularExpressionMatch match = form.match(line);
        if (match.captured(1).toInt() != bare.size() + 1)
            return lines;
        bare << line.mid(match.capturedEnd());
    }
    return bare;
}

QString doubtfulLabelOf(const QString& text) {
    static const QRegularExpression form =
        pattern(uR"(^\s*\K(?:[1-9]\d?．(?=\d)|\d{1,3}[.．]-(?=\S)|（\d{1,3}）(?=\s*[(（])))"_s);
    return form.match(text).captured();
}

bool hasRecurringDecimal(const QString& text) {
    static const QRegularExpression form = pattern(
        uR"(\d*[.,\x{66b}]\d+(?:\s?(?:\.\s?\.|[…⋯˙¯‾])|[\x{304}\x{305}\x{307}\x{311}]|['’](?!\d)|\s?(?:recurring|repeating)))"_s);
    return text.contains(form);
}

} // namespace numberyard::algebra
