#pragma once

#include "gamekit/class_game.h"

namespace numberyard {

// What the board tells every device in Show me. The game's own fields for the question lie beside these.
struct ShowMePart {
    // The number of the question, from 1; 0 before the first.
    int run = 0;
    // The spread is up, so an answer given now could be a copy.
    bool closed = false;
    // It has been explained.
    bool over = false;

    static void fields(auto& self, auto&& field) {
        field("run", self.run);
        field("closed", self.closed);
        field("over", self.over);
    }
};

struct ShowMeReport {
    int run = 0;
    // In the game's own notation; empty until they have answered.
    std::string given = {};

    static void fields(auto& self, auto&& field) {
        field("run", self.run);
        field("given", self.given);
    }
};

// One answer that was shown, and by how many.
struct Showing {
    Q_GADGET
    QML_VALUE_TYPE(showing)
    // Empty for all the rarest ones together.
    Q_PROPERTY(QString text MEMBER text CONSTANT)
    Q_PROPERTY(int count MEMBER count CONSTANT)
    // False for all until the question is explained.
    Q_PROPERTY(bool correct MEMBER correct CONSTANT)

public:
    QString text = {};
    bool correct = false;
    // They stand in its order, and then by their text.
    qint64 rank = 0;
    int count = 0;
};

// The board in Show me: a question, then the spread of answers with no names, and then why. Each game that
// offers it says what is asked, and what an answer comes to.
class ShowMeBoard : public BoardGame {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The live view makes it.")
    Q_PROPERTY(Stage stage READ stage NOTIFY changed)
    // How hard the next question is to be; empty if the game has its own way to choose.
    Q_PROPERTY(QString levelName READ levelName NOTIFY levelChanged)
    Q_PROPERTY(int here READ here NOTIFY counted)
    Q_PROPERTY(int answered READ answered NOTIFY counted)
    // It is empty while they are answering.
    Q_PROPERTY(QList<numberyard::Showing> spread READ spread NOTIFY counted)

public:
    enum class Stage : quint8 { Choosing, Asking, Spread, Explaining };
    Q_ENUM(Stage)

    [[nodiscard]] Stage stage() const { return m_stage; }
    [[nodiscard]] QString levelName() const { return levels().value(m_level); }
    [[nodiscard]] int here() const { return static_cast<int>(m_here.size()); }
    [[nodiscard]] int answered() const { return static_cast<int>(m_given.size()); }
    [[nodiscard]] QList<Showing> spread() const;

    // To the next stage, and from the last to the next question.
    Q_INVOKABLE void advance();
    Q_INVOKABLE void cycleLevel();

    void hear(const QString& pupil, const QJsonObject& report) override;
    void miss(const QString& pupil) override;
    [[nodiscard]] QJsonObject partFor(const QString& pupil) const override;
    void setHeld(bool /*unused*/) override {}

signals:
    void changed();
    void levelChanged();
    void counted();

protected:
    ShowMeBoard(const GameContext& context, int mostBars, int level = 0);

    [[nodiscard]] virtual QStringList levels() const { return {}; }
    // Makes the next question, and calls pose() once it has it.
    virtual void ask() = 0;
    // The question, for the devices.
    [[nodiscard]] virtual QJsonObject asked() const = 0;
    // Nothing if it is no answer to the question. It comes from a device, so it may be anything.
    [[nodiscard]] virtual std::optional<Showing> weigh(const std::string& given) const = 0;

    void pose();
    [[nodiscard]] int level() const { return m_level; }
    GameContext& context() { return m_context; }

private:
    void become(Stage stage);

    GameContext m_context;
    int m_mostBars;
    int m_level;
    Stage m_stage = Stage::Choosing;
    int m_number = 0;
    QSet<QString> m_here;
    QHash<QString, Showing> m_given;
};

// For an answer that is a whole number.
std::optional<Showing> showingOfNumber(const std::string& given, qint64 answer);

} // namespace numberyard
