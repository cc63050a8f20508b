#pragma once

#include "gamekit/card.h"
#include "gamekit/worker.h"
#include "teacher/widgets/table_model.h"

#include <QObject>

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
    // What there is to choose from. A row's key is "choice-" and its card's.
    Q_PROPERTY(numberyard::teacher::TableModel* list READ list CONSTANT)
    // Of several, those that are ticked, which may be scrolled out of sight.
    Q_PROPERTY(QString ticked READ ticked NOTIFY cardsChanged)
    // The key of the row to start at.
    Q_PROPERTY(QString start MEMBER m_start NOTIFY changed)

public:
    enum class Kind : quint8 { None, Text, One, Several, Day, Confirm, Message, Busy };
    Q_ENUM(Kind)

    struct Section {
        QString heading;
        QList<Card> cards;
    };

    using Answer = std::function<void(const QString&)>;
    using Ticks = std::function<void(const QStringList&)>;
    // Returns why a text will not do, or nothing.
    using Check = std::function<QString(const QString&)>;

    explicit DialogModel(Executor& executor);

    TableModel* list() { return &m_list; }
    [[nodiscard]] QList<Card> cards() const;
    [[nodiscard]] QString ticked() const;

    void askText(const QString& title, const QString& text, Check check, Answer answer);
    // `pictures` are those of a device that is asking to join.
    void askOne(const QString& title, const QList<Card>& cards, Answer answer, const QString& pictures = {});
    void askOneOf(const QString& title, const QList<Section>& sections, Answer answer);
    // `answer` hears of every change. The last card that is on stays on.
    void askSeveral(const QString& title, const QList<Section>& sections, Ticks answer);
    // From a calendar of the school's days between `first` and `last`.
    void askDay(const QString& title, int first, int last, int chosen, std::function<void(int)> answer);
    void confirm(const QString& title, const QString& text, const QString& verb,
                 std::function<void()> agreed);
    Q_INVOKABLE void tell(const QString& title, const QString& text);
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
    void offer(const QList<Section>& sections);
    void listCards();
    void toggle(const QString& key);

    Kind m_kind = Kind::None;
    QString m_title;
    QString m_text;
    QString m_verb;
    QString m_refusal;
    QString m_start;
    QList<Section> m_sections;
    TableModel m_list;
    Check m_check;
    Answer m_answer;
    Ticks m_toggled;
    Worker<QString> m_worker;
};

} // namespace numberyard::teacher
