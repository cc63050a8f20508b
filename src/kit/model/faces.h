#pragma once

#include "kit/drawing/cards.h"
#include "kit/model/question_view.h"

#include <QQuickPaintedItem>

// The items that show mathematics. Each is painted again only when it changes.
namespace numberyard::kit {

class SceneItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_ANONYMOUS
    // The width of a line, and the largest that text may be, in pixels.
    Q_PROPERTY(qreal pen MEMBER m_pen NOTIFY changed)
    Q_PROPERTY(qreal largest MEMBER m_largest NOTIFY changed)
    Q_PROPERTY(QColor ink MEMBER m_ink NOTIFY changed)

public:
    explicit SceneItem(QQuickItem* parent = nullptr);

    // What it shows, for the tests of layout too.
    [[nodiscard]] Scene scene() const;
    // What it draws in, which leaves room for outlines.
    [[nodiscard]] QRectF room() const { return boundingRect().adjusted(m_pen, m_pen, -m_pen, -m_pen); }
    void paint(QPainter* painter) override { m_scene.paint(*painter); }

signals:
    void changed();

protected:
    virtual void draw(Scene& scene, QRectF box) const = 0;
    void geometryChange(const QRectF& now, const QRectF& before) override;
    // The scene is made here, since the render thread may not measure text or translate.
    void updatePolish() override;

    [[nodiscard]] qreal pen() const { return m_pen; }
    [[nodiscard]] qreal largest() const { return m_largest; }

private:
    qreal m_pen = 2;
    qreal m_largest = 1000;
    QColor m_ink = colour::ink;
    Scene m_scene;
};

// Some notation, as large as fits. With a question, it is that question's figure and sum.
class FormulaItem : public SceneItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString notation MEMBER m_notation NOTIFY changed)
    Q_PROPERTY(numberyard::kit::QuestionView question MEMBER m_question NOTIFY changed)
    // As in Blank.
    Q_PROPERTY(QString filling MEMBER m_filling NOTIFY changed)
    Q_PROPERTY(QColor tone MEMBER m_tone NOTIFY changed)
    Q_PROPERTY(bool struck MEMBER m_struck NOTIFY changed)
    Q_PROPERTY(int digits MEMBER m_digits NOTIFY changed)
    // The line that an answer is placed on is not elsewhere on the screen.
    Q_PROPERTY(bool withLine MEMBER m_withLine NOTIFY changed)
    // Its width to its height, and how a voice would say it.
    Q_PROPERTY(qreal aspect READ aspect NOTIFY changed)
    Q_PROPERTY(QString spoken READ spoken NOTIFY changed)

public:
    using SceneItem::SceneItem;

    [[nodiscard]] qreal aspect() const;
    [[nodiscard]] QString spoken() const;

protected:
    void draw(Scene& scene, QRectF box) const override;

private:
    [[nodiscard]] Blank blank() const;

    QString m_notation;
    QuestionView m_question;
    QString m_filling;
    QColor m_tone = colour::blank;
    bool m_struck = false;
    int m_digits = 1;
    bool m_withLine = false;
};

// The figure and the steps that explain a question, starting from the answer that was given.
class StrategyItem : public SceneItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(numberyard::kit::QuestionView question MEMBER m_question NOTIFY changed)
    Q_PROPERTY(QString given MEMBER m_given NOTIFY changed)

public:
    using SceneItem::SceneItem;

    [[nodiscard]] Correction correction() const {
        return correctionOf(m_question.question, m_given.toStdString());
    }

protected:
    void draw(Scene& scene, QRectF box) const override;

private:
    QuestionView m_question;
    QString m_given;
};

// A figure that its parent item handles.
class FigureItem : public SceneItem {
public:
    explicit FigureItem(QQuickItem* parent);

    void show(Figure figure, std::optional<Handling> handling = {});
    [[nodiscard]] Slots places() const;

protected:
    void draw(Scene& scene, QRectF box) const override;

private:
    Figure m_figure;
    std::optional<Handling> m_handling;
};

} // namespace numberyard::kit
