#pragma once

#include "school/print/worksheet.h"
#include "teacher/teacher_context.h"

namespace numberyard::teacher {

// Choosing a worksheet.
class PrintModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The teacher's area makes it.")
    Q_PROPERTY(QList<numberyard::Card> kinds READ kinds NOTIFY changed)
    Q_PROPERTY(QList<numberyard::Card> levels READ levels NOTIFY changed)
    Q_PROPERTY(QList<numberyard::Card> papers READ papers NOTIFY changed)

public:
    PrintModel(const TeacherContext& context, QList<paper::Worksheet> worksheets);

    [[nodiscard]] QList<Card> kinds() const;
    [[nodiscard]] QList<Card> levels() const { return cardsOf(m_sheet.levels(), {m_level}); }
    [[nodiscard]] QList<Card> papers() const;

    Q_INVOKABLE void chooseKind(const QString& id);
    Q_INVOKABLE void chooseLevel(const QString& level);
    Q_INVOKABLE void choosePaper(const QString& size);
    Q_INVOKABLE void save();

signals:
    void changed();

private:
    const TeacherContext& m_context;
    QList<paper::Worksheet> m_worksheets;
    paper::Worksheet m_sheet;
    QString m_level;
};

} // namespace numberyard::teacher
