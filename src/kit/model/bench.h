#pragma once

#include "kit/drawing/tools.h"
#include "kit/model/faces.h"
#include "ui/input/contact_area.h"

namespace numberyard::kit {

// An amount that can be changed with keys, for those who cannot drag.
struct Dial {
    Q_GADGET
    QML_VALUE_TYPE(kitDial)
    Q_PROPERTY(int amount MEMBER amount CONSTANT)
    Q_PROPERTY(int count MEMBER count CONSTANT)
    // In the notation.
    Q_PROPERTY(QString unit MEMBER unit CONSTANT)
    Q_PROPERTY(QColor tone MEMBER tone CONSTANT)
    Q_PROPERTY(bool resizable MEMBER resizable CONSTANT)
    // It changes ten of one place for one of the next.
    Q_PROPERTY(bool exchanges MEMBER exchanges CONSTANT)

public:
    int amount = 0;
    int count = 0;
    QString unit;
    QColor tone;
    bool resizable = false;
    bool exchanges = false;
};

// A figure in the hands of several fingers. Each takes hold of the amount that it lands nearest, which then
// fills up to it. It is either a question's model, to be built, or one of the kit's tools.
class Bench : public ContactArea {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(numberyard::kit::QuestionView question READ question WRITE setQuestion NOTIFY changed)
    // -1 while it has a question.
    Q_PROPERTY(int tool READ tool WRITE setTool NOTIFY changed)
    Q_PROPERTY(bool outlined READ isOutlined WRITE setOutlined NOTIFY changed)
    Q_PROPERTY(numberyard::kit::SceneItem* face READ face CONSTANT)
    Q_PROPERTY(QList<numberyard::kit::Dial> dials READ dials NOTIFY changed)
    Q_PROPERTY(bool built READ isBuilt NOTIFY changed)
    // What a tool shows, in the notation.
    Q_PROPERTY(QString reading READ reading NOTIFY changed)
    Q_PROPERTY(bool exchangeable READ isExchangeable NOTIFY changed)

public:
    explicit Bench(QQuickItem* parent = nullptr) : ContactArea(parent) {}

    [[nodiscard]] QuestionView question() const { return m_question; }
    [[nodiscard]] int tool() const { return m_toolNumber; }
    [[nodiscard]] bool isOutlined() const { return m_handling.outlined; }
    SceneItem* face() { return &m_face; }
    [[nodiscard]] QList<Dial> dials() const;
    [[nodiscard]] bool isBuilt() const;
    [[nodiscard]] QString reading() const { return QString::fromStdString(readingOf(m_tool.figure)); }
    [[nodiscard]] bool isExchangeable() const;
    [[nodiscard]] Slots places() const { return m_face.places(); }
    // Where a finger should go next.
    Q_INVOKABLE [[nodiscard]] QPointF nextSpot() const;

    void setQuestion(const QuestionView& question);
    void setTool(int number);
    void setOutlined(bool outlined);
    Q_INVOKABLE void add(int amount, int count);
    // To the next unit that the tool has, and round to its first.
    Q_INVOKABLE void resize(int amount, int by);
    Q_INVOKABLE void clear();
    Q_INVOKABLE void exchange();

signals:
    void changed();
    // A piece has come or gone.
    void handled();

protected:
    void land(int id, QPointF position, quint64 time) override;
    void slide(int id, QPointF position) override;
    void lift(int id, quint64 /*time*/) override { m_holds.remove(id); }
    void cancel(int id) override { m_holds.remove(id); }

private:
    struct Hold {
        // The amount that the finger landed on, and the one that it has come to.
        int first = 0;
        int amount = 0;
        int slot = 0;
        // Until the finger has moved from there.
        std::optional<QPointF> landed;
    };

    [[nodiscard]] bool isLoose(std::size_t amount) const;
    [[nodiscard]] bool isReady(std::size_t amount) const;
    [[nodiscard]] Dial dialOf(std::size_t amount) const;
    // Where a finger that lands there takes hold.
    [[nodiscard]] std::optional<Hold> holdAt(const Slots& all, QPointF position) const;
    // That amount, and those that a drag from it may go on into.
    [[nodiscard]] std::vector<int> runFrom(int amount) const;
    void setCount(int amount, int count);
    void take(const Figure& figure);
    void show();

    FigureItem m_face{this};
    QuestionView m_question;
    int m_toolNumber = -1;
    Tool m_tool;
    Handling m_handling;
    QHash<int, Hold> m_holds;
};

} // namespace numberyard::kit
