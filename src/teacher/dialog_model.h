#pragma once

#include "gamekit/card.h"
#include "gamekit/worker.h"

namespace numberyard::teacher {

// The one question that the teacher is being asked. An answer may ask the next.
class DialogModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The teacher's area makes it.")
    Q_PROPERTY(Kind kind MEMBER m_kind NOTIFY changed)
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed)
    // The message, what the field starts with, or the pictures above a choice.
    Q_PROPERTY(QString text MEMBER m_text NOTIFY changed)
    // On the key that agrees.
    Q_PROPERTY(QString verb MEMBER m_verb NOTIFY changed)
    Q_PROPERTY(QString refusal MEMBER m_refusal NOTIFY refused)
    Q_PROPERTY(Look look MEMBER m_look NOTIFY cardsChanged)
    Q_PROPERTY(QList<numberyard::Card> cards READ cards NOTIFY cardsChanged)

public:
    enum class Kind : quint8 { None, Text, One, Several, Confirm, Message, Busy };
    Q_ENUM(Kind)
    // What the cards are: names, pupils' pictures, rounds of play, or two large alternatives.
    enum class Look : quint8 { Names, Faces, Rounds, Pair };
    Q_ENUM(Look)

    using Answer = std::function<void(const QString&)>;
    // Returns why a text will not do, or nothing.
    using Check = std::function<QString(const QString&)>;

    explicit DialogModel(Executor& executor) : m_worker(executor) {}

    [[nodiscard]] const QList<Card>& cards() const { return m_cards; }

    void askText(const QString& title, const QString& text, Check check, Answer answer);
    // `pictures` are those of a device that is asking to join.
    void askOne(const QString& title, Look look, const QList<Card>& cards, Answer answer,
                const QString& pictures = {});
    // `answer` hears of every change. The last card that is on stays on.
    void askSeveral(const QString& title, const QList<Card>& cards,
                    std::function<void(const QStringList&)> answer);
    void confirm(const QString& title, const QString& text, const QString& verb,
                 std::function<void()> agreed);
    void tell(const QString& title, const QString& text);
    // It cannot be cancelled, and stays until something else is shown, or close() is called.
    void wait(const QString& title);
    void close();
    // Runs `job` off the GUI thread, and tells its result.
    void work(const QString& title, Steps<QString> job);

    // With the text, or the card's key.
    Q_INVOKABLE void answer(const QString& value = {});
    // Returns whether one was open. Work in hand is left to finish.
    Q_INVOKABLE bool cancel();

signals:
    void changed();
    void cardsChanged();
    void refused();
    // Even when it looks like the last.
    void asked();

private:
    void show(Kind kind, const QString& title, const QString& text, Answer answer);
    void toggle(const QString& key);

    Kind m_kind = Kind::None;
    Look m_look = Look::Names;
    QString m_title;
    QString m_text;
    QString m_verb;
    QString m_refusal;
    QList<Card> m_cards;
    Check m_check;
    Answer m_answer;
    std::function<void(const QStringList&)> m_toggled;
    Worker<QString> m_worker;
};

using Look = DialogModel::Look;

} // namespace numberyard::teacher
