#pragma once

#include "gamekit/show_me_seat.h"

// Show me, with a number to set on the soroban.
namespace numberyard::soroban {

class NumberBoard : public ShowMeBoard {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The live view makes it.")
    Q_PROPERTY(int number MEMBER m_number NOTIFY posed)
    Q_PROPERTY(int rods READ rods NOTIFY posed)

public:
    NumberBoard(const GameContext& context, const LessonChoices& lesson);

    [[nodiscard]] int rods() const;

signals:
    void posed();

protected:
    [[nodiscard]] QStringList levels() const override;
    void ask() override;
    [[nodiscard]] QJsonObject asked() const override;
    [[nodiscard]] std::optional<Showing> weigh(const std::string& given) const override {
        return showingOfNumber(given, m_number);
    }

private:
    int m_number = 0;
};

class NumberSeat : public ShowMeSeat {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell makes it.")
    Q_PROPERTY(int number MEMBER m_number NOTIFY moved)
    Q_PROPERTY(int rods READ rods NOTIFY moved)
    // What the beads stand at, as Abacus takes it.
    Q_PROPERTY(QString value READ value NOTIFY moved)

public:
    explicit NumberSeat(const GameContext& context);

    [[nodiscard]] int rods() const;
    [[nodiscard]] QString value() const { return QString::number(m_value); }

    Q_INVOKABLE void set(const QString& value);
    Q_INVOKABLE void click();
    Q_INVOKABLE void submit();
    void typeDigit(int digit) override { emit digitTyped(digit); }

signals:
    void moved();
    // For the rod under the keyboard's cursor.
    void digitTyped(int digit);

protected:
    bool take(const QJsonObject& part) override;

private:
    int m_number = 0;
    int m_value = 0;
    int m_clicks = 0;
};

} // namespace numberyard::soroban
