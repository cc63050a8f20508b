#include "games/soroban/model/task_model.h"

#include "base/snapshot.h"
#include "games/soroban/words/round_words.h"
#include "games/soroban/words/written_words.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace numberyard::soroban {

TaskModel::ShownMode TaskModel::mode() const {
    return static_cast<ShownMode>(m_round.plan().mode);
}

TaskModel::ShownPhase TaskModel::phase() const {
    return static_cast<ShownPhase>(m_round.work().phase);
}

QString TaskModel::headline() const {
    return headlineOf(m_round);
}

QList<WorkingPiece> TaskModel::working() const {
    QList<WorkingPiece> pieces;
    for (const auto& [text, kind] : workingOf(m_round))
        pieces << WorkingPiece{text, kind != Piece::Kind::Plain, kind == Piece::Kind::Done,
                               kind == Piece::Kind::Now};
    return pieces;
}

QString TaskModel::unbrokenReason() const {
    static const QRegularExpression sums(QStringLiteral(u"\\d+( [+−=×÷] \\d+)+"));
    constexpr int longest = 18;
    QString text = reason();
    for (const QRegularExpressionMatch& sum : sums.globalMatch(reason())) {
        if (sum.capturedLength() <= longest)
            text.replace(sum.capturedStart(), sum.capturedLength(), sum.captured().replace(u' ', u'\u00a0'));
    }
    return text;
}

QString TaskModel::reason() const {
    return speechOf(m_round).reason;
}

QString TaskModel::instruction() const {
    return speechOf(m_round).instruction;
}

TaskModel::SignKey TaskModel::signKey() const {
    switch (m_round.sign()) {
    case '-': return SignKey::Minus;
    case '.': return SignKey::Point;
    case 'r': return SignKey::Remainder;
    default: return SignKey::NoSign;
    }
}

QString TaskModel::sign() const {
    return m_round.sign() == 0 ? QString() : answerText(std::string(1, m_round.sign()));
}

QStringList TaskModel::rows() const {
    QStringList texts;
    for (const Operand& number : m_round.task().column)
        texts << (number.subtracts ? u"− "_s : QString()) + decimalText({number.size});
    return texts;
}

int TaskModel::row() const {
    const Stage* stage = m_round.stage();
    return stage ? stage->digit : -1;
}

QString TaskModel::typed() const {
    const std::string& typed = m_round.work().typed;
    return m_round.task().isWritten() ? answerText(typed) : QString::fromStdString(typed);
}

TaskModel::GoldKey TaskModel::goldKey() const {
    const std::optional<Action> key = m_round.keyToPress();
    if (!key)
        return GoldKey::NoKey;
    if (key->kind == Action::Kind::Type)
        return GoldKey::Digit;
    return key->kind == Action::Kind::Erase ? GoldKey::Erase : GoldKey::Enter;
}

QString TaskModel::goldDigit() const {
    const std::optional<Action> key = m_round.keyToPress();
    return key && key->kind == Action::Kind::Type ? QString::number(key->value) : QString();
}

QString TaskModel::flashed() const {
    const std::optional<Value> number = m_round.flashedNumber();
    return number ? QString::number(*number) : QString();
}

} // namespace numberyard::soroban
