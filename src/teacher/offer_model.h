#pragma once

#include "teacher/page_model.h"

namespace numberyard::teacher {

// What the class sees.
class OfferModel : public PageModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The teacher's area makes it.")
    Q_PROPERTY(QString pace READ pace NOTIFY changed)

public:
    explicit OfferModel(const TeacherContext& context);

    [[nodiscard]] QString pace() const;

    Q_INVOKABLE void choosePace();

protected:
    void fill() override;
    void open(const QString& row, const QString& column) override;

private:
    [[nodiscard]] QList<Card> paces() const;
    [[nodiscard]] QList<Row> partsOf(const GameDescriptor& game);

    // The offerings of each line, by the key of the row that stands for them all.
    QHash<QString, QStringList> m_lines;
};

} // namespace numberyard::teacher
