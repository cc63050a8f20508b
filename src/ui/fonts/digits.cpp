#include "ui/fonts/digits.h"

#include "ui/fonts/fonts.h"

#include <QRegularExpression>

#include <atomic>

using namespace Qt::StringLiterals;

namespace numberyard::digits {
namespace {

std::atomic<char16_t>& chosenZero() {
    static std::atomic<char16_t> zero = u'0';
    return zero;
}

// Whether the nearest letter or isolate before the place runs from right to left.
bool followsRightToLeft(const QString& text, qsizetype place) {
    for (int isolates = 0; place-- > 0;) {
        const QChar::Direction direction = text[place].direction();
        isolates += static_cast<int>(direction == QChar::DirPDI);
        if (direction == QChar::DirLRI && isolates-- == 0)
            return false;
        if (isolates == 0 && (direction == QChar::DirL || direction == QChar::DirAL))
            return direction == QChar::DirAL;
    }
    return text.isRightToLeft();
}

} // namespace

void useThoseFrom(QChar zero) {
    chosenZero() = zero.unicode();
    fonts::cover({&zero, 1});
}

bool areWestern() {
    return chosenZero() == u'0';
}

QChar shown(QChar character) {
    return character >= u'0' && character <= u'9' ? QChar(chosenZero() + character.digitValue()) : character;
}

QString shown(const QString& text) {
    if (areWestern())
        return text;
    // A code in groups of four; a word with capitals and digits; a path, a file or a host; and last, a
    // number.
    static const QRegularExpression codeOrNumber(
        uR"(\b(?=[0-9\s-]*[A-Z])(?:[0-9A-Z]{4}[\s-])+[0-9A-Z]{1,4}\b|)"
        uR"(\b[0-9.-]*[A-Z][!-~]*[0-9][!-~]*|\b[0-9]+[A-Z][!-~]*|[!-~]*(?:[a-z]{2}(?:[/\\]|[.:-]?[0-9])|:[:/\\]|[0-9]+(?:\.[0-9]+){3})[!-~]*|)"
        uR"(([0-9]+(?:[.,][0-9]+)*))"_s);
    const char16_t zero = chosenZero();
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : codeOrNumber.globalMatch(text)) {
        if (!match.hasCaptured(1))
            continue;
        // Arabic-Indic digits run a sum from right to left, unless a mark on each side stops them.
        const bool turns = QChar::direction(zero) == QChar::DirAN;
        const QString mark =
            turns && !followsRightToLeft(text, match.capturedStart()) ? u"\u200e"_s : QString();
        result += text.mid(done, match.capturedStart() - done) + mark;
        for (const QChar each : match.capturedView())
            result += shown(each);
        result += mark;
        done = match.capturedEnd();
    }
    return result + text.mid(done);
}

} // namespace numberyard::digits
