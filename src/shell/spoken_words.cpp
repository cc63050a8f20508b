#include "shell/spoken_words.h"

#include <QCoreApplication>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace numberyard {
namespace {

struct SpokenWords {
    Q_DECLARE_TR_FUNCTIONS(SpokenWords)
};

QString apart(const QString& word) {
    return u' ' + word + u' ';
}

} // namespace

QString spokenForm(QString text) {
    // A voice may not know the digits that the school shows.
    for (QChar& each : text.remove(u'\u200e'))
        each = each.isDigit() ? QChar(u'0' + each.digitValue()) : each;
    // The narrow spaces of a long number would make it several short ones.
    static const QRegularExpression grouping(uR"((?<=\d)[\x{202f}\x{2009}](?=\d{3}))"_s);
    static const QRegularExpression blank(uR"((?<!\S)\?)"_s);
    static const QRegularExpression coefficient(uR"((?<=\d)(?=\p{L}\b))"_s);
    static const QRegularExpression product(uR"((?<=[\d)X])(?=\())"_s);
    text.remove(grouping);
    text.replace(blank, apart(SpokenWords::tr("what")));
    // Elsewhere brackets are only punctuation, unless one stands alone, as the name of its key.
    static const QRegularExpression loneBracket(uR"((?<!\S)[()](?!\S))"_s);
    if (text.contains(u'=') || text.contains(loneBracket)) {
        text.replace(product, u"×"_s);
        text.replace(u'(', apart(SpokenWords::tr("open bracket")));
        text.replace(u')', apart(SpokenWords::tr("close bracket")));
    }
    text.replace(u'①', apart(SpokenWords::tr("equation %1").arg(1)));
    text.replace(u'②', apart(SpokenWords::tr("equation %1").arg(2)));
    text.replace(coefficient, u" "_s);
    text.replace(u'+', apart(SpokenWords::tr("plus")));
    text.replace(u'−', apart(SpokenWords::tr("minus")));
    text.replace(u'×', apart(SpokenWords::tr("times")));
    text.replace(u'÷', apart(SpokenWords::tr("divided by")));
    text.replace(u'=', apart(SpokenWords::tr("equals")));
    return text.simplified();
}

} // namespace numberyard
