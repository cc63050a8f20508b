#include "teacher/print_model.h"

#include <QRandomGenerator>

using namespace Qt::StringLiterals;

namespace numberyard::teacher {

PrintModel::PrintModel(const TeacherContext& context, QList<paper::Worksheet> worksheets)
    : m_context(context), m_worksheets(std::move(worksheets)) {
    chooseKind(m_worksheets.first().id);
}

QList<Card> PrintModel::kinds() const {
    QList<Card> cards;
    for (const paper::Worksheet& sheet : m_worksheets)
        cards << Card{sheet.id, sheet.name(), sheet.picture, sheet.id == m_sheet.id};
    return cards;
}

QList<Card> PrintModel::papers() const {
    return cardsOf({{snapshot::textOf(paper::Size::A4), u"A4"_s},
                    {snapshot::textOf(paper::Size::Letter), Words::tr("US Letter")}},
                   {snapshot::textOf(m_context.paperSize())});
}

void PrintModel::chooseKind(const QString& id) {
    m_sheet = *std::ranges::find(m_worksheets, id, &paper::Worksheet::id);
    chooseLevel(m_sheet.levels().value(0).value);
}

void PrintModel::chooseLevel(const QString& level) {
    m_level = level;
    emit changed();
}

void PrintModel::choosePaper(const QString& size) {
    m_context.setPaperSize(fromName<paper::Size>(size.toStdString()).value_or(paper::Size::A4));
    emit changed();
}

void PrintModel::save() {
    m_context.save(
        m_sheet.name(), m_context.classroom.current().name + u' ' + m_sheet.name(), u"pdf"_s,
        m_context.pupils(),
        [sheet = m_sheet, size = m_context.paperSize(), level = m_level](const ClassRecords& records) {
            return paper::pdfOf(sheet,
                                {records, size, level, QRandomGenerator::global()->bounded(1000U, 10000U)});
        });
}

} // namespace numberyard::teacher
