#include "school/print/csv_table.h"

using namespace Qt::StringLiterals;

namespace numberyard::paper {
namespace {

// What may stand among digits and still be read as a date, a time or a number.
QRegularExpression dateWords(const QLocale& local) {
    QStringList words{u"sept"_s, u"[ap]m"_s, uR"((?<=\s)[ap])"_s, uR"((?<=\d)[et](?=[-+]?\d))"_s,
                      u"[年月日]"_s};
    for (const QLocale& locale : {QLocale::c(), local}) {
        for (int month = 1; month <= 12; ++month) {
            const QString name = locale.standaloneMonthName(month);
            words << QRegularExpression::escape(name) << QRegularExpression::escape(name.left(3));
        }
    }
    return QRegularExpression(uR"((?<!\p{L})(%1)(?!\p{L}))"_s.arg(words.join(u'|')),
                              QRegularExpression::CaseInsensitiveOption);
}

} // namespace

CsvTable::CsvTable(const QLocale& locale) : m_dateWords(dateWords(locale)) {
    m_decimalComma = locale.decimalPoint() == u',';
    // The Swiss write a point, but their spreadsheets part lists as their neighbours' do.
    const bool swiss =
        locale.territory() == QLocale::Switzerland || locale.territory() == QLocale::Liechtenstein;
    m_separator = m_decimalComma || swiss ? u';' : u',';
}

QString CsvTable::guarded(const QString& typed) const {
    static const QRegularExpression unseen(uR"([\p{Cc}\x{200b}\x{feff}])"_s);
    // Also after a separator, in case the spreadsheet expects the other one.
    static const QRegularExpression formula(uR"((^|[,;])([\s"]*[-=+@＝＋－＠]))"_s);
    static const QRegularExpression letter(uR"(\p{L})"_s);
    static const QRegularExpression digit(uR"(\p{Nd})"_s);
    static const QRegularExpression constant(u"^(true|false|#.*)$"_s,
                                             QRegularExpression::CaseInsensitiveOption);
    const QString text = QString(typed).replace(unseen, u" "_s).simplified().replace(formula, u"\\1'\\2"_s);
    const bool figure = text.contains(digit) && !QString(text).remove(m_dateWords).contains(letter);
    return !text.startsWith(u'\'') && (figure || text.contains(constant)) ? u'\'' + text : text;
}

QString CsvTable::decimal(double value) const {
    return QString::number(value, 'f', 1).replace(u'.', m_decimalComma ? u',' : u'.');
}

void CsvTable::add(QStringList cells) {
    for (QString& cell : cells) {
        if (cell.contains(u',') || cell.contains(u';') || cell.contains(u'"'))
            cell = u'"' + cell.replace(u'"', u"\"\""_s) + u'"';
    }
    m_bytes += cells.join(m_separator).toUtf8() + "\r\n";
}

} // namespace numberyard::paper
