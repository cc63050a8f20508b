#pragma once

#include "kit/model/faces.h"
#include "ui/input/contact_area.h"

namespace numberyard::kit {

// The line on which a child places an answer. The marker goes to the finger.
class MarkerLine : public ContactArea {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(numberyard::kit::QuestionView question READ question WRITE setQuestion NOTIFY moved)
    Q_PROPERTY(numberyard::kit::SceneItem* face READ face CONSTANT)
    // Empty until the marker has been put somewhere.
    Q_PROPERTY(QString value READ value NOTIFY moved)
    // Which place it is at, from 0 to `places`; or -1.
    Q_PROPERTY(int place MEMBER m_place NOTIFY moved)
    Q_PROPERTY(int places READ places NOTIFY moved)

public:
    explicit MarkerLine(QQuickItem* parent = nullptr) : ContactArea(parent) {}

    [[nodiscard]] QuestionView question() const { return m_question; }
    SceneItem* face() { return &m_face; }
    [[nodiscard]] QString value() const;
    [[nodiscard]] int places() const;
    [[nodiscard]] double xOf(Fraction value) const;

    void setQuestion(const QuestionView& question);
    // The first nudge puts it in the middle.
    Q_INVOKABLE void nudge(int by);

signals:
    void moved();

protected:
    void land(int id, QPointF position, quint64 /*time*/) override { slide(id, position); }
    void slide(int id, QPointF position) override;
    void lift(int /*id*/, quint64 /*time*/) override {}
    void cancel(int /*id*/) override {}

private:
    [[nodiscard]] Fraction valueAt(int place) const;
    void put(int place);

    FigureItem m_face{this};
    QuestionView m_question;
    int m_place = -1;
};

} // namespace numberyard::kit
