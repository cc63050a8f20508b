#include "games/soroban/model/entry_model.h"

#include "games/soroban/words/sum_reader.h"
#include "games/soroban/words/written_words.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace numberyard::soroban {
namespace {

// Four numbers or more stand in a column, if they fit one.
Task taskIn(const Reading& reading) {
    if (reading.product)
        return Task::of(*reading.product);
    const Task inLine{TaskKind::Sum, reading.sum};
    return reading.sum.operands.size() < 3 ? inLine
                                           : Task::fromId("column " + reading.sum.id()).value_or(inLine);
}

} // namespace

QString EntryModel::point() {
    return decimalMark();
}

QString EntryModel::text() const {
    static const QRegularExpression sign(u"([+−×÷])"_s);
    return QString(m_text)
        .replace(u'-', u'−')
        .replace(u'*', u'×')
        .replace(u'/', u'÷')
        .replace(sign, uR"( \1 )"_s)
        .simplified();
}

void EntryModel::ask(bool wantsSum, int rods) {
    m_open = true;
    m_wantsSum = wantsSum;
    m_rods = rods;
    show({});
}

void EntryModel::type(const QString& text) {
    const QString longer = m_text + text;
    if (longer.size() > mostSumCharacters)
        show(m_text, readSum(longer, m_rods).refusal);
    else
        show(longer);
}

// Spaces are not seen, so they go with the character before them.
void EntryModel::erase() {
    static const QRegularExpression last(uR"(\S\s*\z)"_s, QRegularExpression::UseUnicodePropertiesOption);
    show(QString(m_text).remove(last));
}

void EntryModel::clear() {
    show({});
}

void EntryModel::submit() {
    const Reading reading = (m_wantsSum ? readSum : readNumber)(m_text, m_rods);
    if (!m_open || !reading.refusal.isEmpty()) {
        show(m_text, reading.refusal);
        return;
    }
    close();
    if (m_wantsSum)
        emit taskEntered(taskIn(reading));
    else
        emit numberEntered(reading.sum.start);
}

void EntryModel::close() {
    m_open = false;
    emit changed();
}

void EntryModel::show(const QString& text, const QString& refusal) {
    m_text = text;
    m_refusal = refusal;
    emit changed();
}

} // namespace numberyard::soroban
