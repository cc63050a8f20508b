#pragma once

#include "teacher/teacher_context.h"

namespace numberyard::teacher {

// What the class sees.
class OfferModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The teacher's area makes it.")
    Q_PROPERTY(QList<numberyard::Card> games READ games NOTIFY changed)
    // Of the games that are on.
    Q_PROPERTY(QList<numberyard::Card> parts READ parts NOTIFY changed)
    Q_PROPERTY(QString pace READ pace NOTIFY changed)

public:
    explicit OfferModel(const TeacherContext& context);

    [[nodiscard]] QList<Card> games() const;
    [[nodiscard]] QList<Card> parts() const;
    [[nodiscard]] QString pace() const;

    Q_INVOKABLE void toggle(const QString& key);
    Q_INVOKABLE void choosePace();

signals:
    void changed();

private:
    [[nodiscard]] QList<Card> paces() const;

    const TeacherContext& m_context;
};

} // namespace numberyard::teacher
