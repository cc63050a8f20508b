#pragma once

#include "gamekit/show_me_seat.h"
#include "games/algebra/rules/working.h"

// Show me, with an equation whose next line everyone writes. Any true line that is nearer the answer is
// right.
namespace numberyard::algebra {

class LineBoard : public ShowMeBoard {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The live view makes it.")
    Q_PROPERTY(QString equation READ equation NOTIFY posed)
    // The solver's own next line, its move in words, and that move and the equation as Balance takes them.
    Q_PROPERTY(QString line READ line NOTIFY posed)
    Q_PROPERTY(QString move READ move NOTIFY posed)
    Q_PROPERTY(QString weight READ weight NOTIFY posed)
    Q_PROPERTY(QString held READ held NOTIFY posed)

public:
    LineBoard(const GameContext& context, const LessonChoices& lesson);

    [[nodiscard]] QString equation() const;
    [[nodiscard]] QString line() const;
    [[nodiscard]] QString move() const;
    [[nodiscard]] QString weight() const;
    [[nodiscard]] QString held() const;

signals:
    void posed();

protected:
    [[nodiscard]] QStringList levels() const override;
    void ask() override;
    [[nodiscard]] QJsonObject asked() const override;
    [[nodiscard]] std::optional<Showing> weigh(const std::string& given) const override;

private:
    Problem m_problem;
};

class LineSeat : public ShowMeSeat {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell makes it.")
    Q_PROPERTY(QString equation READ equation NOTIFY written)
    Q_PROPERTY(QString draft READ draft NOTIFY written)
    // Why the line cannot be shown yet. It never tells whether one is true.
    Q_PROPERTY(QString refusal MEMBER m_refusal NOTIFY written)

public:
    explicit LineSeat(const GameContext& context);

    [[nodiscard]] QString equation() const;
    [[nodiscard]] QString draft() const;

    Q_INVOKABLE void submit();
    void typeDigit(int digit) override { typeText(QString::number(digit)); }
    bool typeText(const QString& text) override;
    bool eraseTyping() override;

signals:
    void written();

protected:
    bool take(const QJsonObject& part) override;

private:
    Problem m_problem;
    // In the notation of the record.
    std::string m_draft;
    QString m_refusal;
};

} // namespace numberyard::algebra
