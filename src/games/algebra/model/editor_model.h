#pragma once

#include "games/algebra/model/decks_model.h"

namespace numberyard::algebra {

struct ListedEquation {
    Q_GADGET
    QML_VALUE_TYPE(listedEquation)
    Q_PROPERTY(QString text MEMBER text CONSTANT)
    Q_PROPERTY(QString answer MEMBER answer CONSTANT)
    Q_PROPERTY(QStringList lines MEMBER lines CONSTANT)
    Q_PROPERTY(QStringList moves MEMBER moves CONSTANT)

public:
    QString text;
    QString answer = {};
    // The working, and the move that makes each line of it.
    QStringList lines = {};
    QStringList moves = {};
};

// The screen on which a teacher types and pastes equations. Every change is stored at once.
class EditorModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game makes it.")
    // Among the sets. One past the last is a new one, which is stored with its first equation.
    Q_PROPERTY(int set READ set WRITE setSet NOTIFY changed)
    Q_PROPERTY(int mostSets READ mostSets CONSTANT)
    Q_PROPERTY(QList<numberyard::algebra::ListedEquation> equations READ equations NOTIFY changed)
    // Stands in for the chosen one while a set is empty.
    Q_PROPERTY(numberyard::algebra::ListedEquation example READ example NOTIFY changed)
    Q_PROPERTY(bool canPutBack READ canPutBack NOTIFY changed)
    Q_PROPERTY(Asking asking READ asking NOTIFY typingChanged)
    Q_PROPERTY(QString text READ text NOTIFY typingChanged)
    // How the text is being read, or what has just been added.
    Q_PROPERTY(QString advice READ advice NOTIFY typingChanged)
    // Why the text was not taken. It stays, to be mended.
    Q_PROPERTY(QString refusal READ refusal NOTIFY typingChanged)

public:
    enum class Asking : quint8 { Nothing, Equation, Change, Name };
    Q_ENUM(Asking)

    static constexpr int mostEquations = 50;
    static constexpr int longestName = 24;

    EditorModel(DecksModel& decks, Random random) : m_decks(decks), m_random(random) {}

    [[nodiscard]] int set() const { return m_set; }
    static int mostSets() { return 6; }
    [[nodiscard]] QList<ListedEquation> equations() const;
    [[nodiscard]] static ListedEquation example();
    [[nodiscard]] bool canPutBack() const { return !m_removed.isEmpty(); }
    [[nodiscard]] Asking asking() const { return m_asking; }
    [[nodiscard]] QString text() const {
        return m_asking == Asking::Equation ? m_lines.constFirst() : m_single;
    }
    [[nodiscard]] QString advice() const;
    [[nodiscard]] QString refusal() const { return m_refusal; }

    void setSet(int set);
    Q_INVOKABLE void remove(int equation);
    Q_INVOKABLE void putBack();
    Q_INVOKABLE void removeSet();

    Q_INVOKABLE void askEquation() { ask(Asking::Equation); }
    Q_INVOKABLE void askChange(int equation);
    Q_INVOKABLE void askName();
    Q_INVOKABLE void close() { ask(Asking::Nothing); }
    // Several lines are added at once. Those that cannot be then come up in turn, to be mended or cleared.
    Q_INVOKABLE void type(const QString& text);
    Q_INVOKABLE void paste();
    Q_INVOKABLE void erase();
    Q_INVOKABLE void clear();
    Q_INVOKABLE void submit();

signals:
    void changed();
    void typingChanged();

private:
    [[nodiscard]] EquationSet current() const;
    void store(EquationSet set);
    void ask(Asking asking);
    void show(const QString& refusal = {});
    // Returns why not, if it cannot be added.
    QString add(const QString& line);
    [[nodiscard]] QString objectionTo(const QString& line) const;
    void moveOn();

    DecksModel& m_decks;
    Random m_random;
    int m_set = 0;
    Asking m_asking = Asking::Nothing;
    // The one being typed, and then pasted ones that were refused.
    QStringList m_lines{QString()};
    // A name, or the equation at `m_changing`.
    QString m_single;
    int m_changing = -1;
    // With their places, newest last.
    QList<std::pair<int, std::string>> m_removed;
    QString m_refusal;
    int m_added = 0;
};

} // namespace numberyard::algebra
