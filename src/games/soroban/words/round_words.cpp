#include "games/soroban/words/round_words.h"

#include "games/soroban/rules/grades.h"
#include "games/soroban/words/lesson_words.h"
#include "games/soroban/words/method_words.h"
#include "games/soroban/words/written_words.h"
#include "ui/abacus/words/place_words.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace numberyard::soroban {
namespace {

using abacus::grouped;

// In characters: what can be read from the back of the room.
constexpr qsizetype longestLine = 56;

qsizetype lengthOf(const QList<Piece>& pieces) {
    qsizetype length = 0;
    for (const Piece& piece : pieces)
        length += piece.text.size() + 1;
    return length;
}

QList<Piece> termsOf(const Move& move, const Guide& guide, Value beads) {
    QList<Piece> terms;
    for (const Step& step : move.steps) {
        const Piece::Kind other = isDone(step, beads) ? Piece::Kind::Done : Piece::Kind::Later;
        terms << Piece{termText(step.amount < 0, step.size()),
                       terms.size() == guide.step ? Piece::Kind::Now : other};
    }
    return terms;
}

QList<Piece> bracketed(QList<Piece> terms) {
    if (terms.size() < 2 || !terms.first().text.startsWith(u'+'))
        return terms;
    terms.first().text.remove(0, 2);
    return QList<Piece>{{u"+ ("_s}} + terms + QList<Piece>{{u")"_s}};
}

QList<Piece> around(const QList<Piece>& terms, qsizetype now) {
    qsizetype first = 0;
    qsizetype end = terms.size();
    while (end - first > 1 && lengthOf(terms.mid(first, end - first)) > longestLine) {
        if (now - first > end - 1 - now)
            ++first;
        else
            --end;
    }
    const QList<Piece> more{{u"…"_s}};
    return (first > 0 ? more : QList<Piece>()) + terms.mid(first, end - first) +
           (end < terms.size() ? more : QList<Piece>());
}

QList<Piece> decomposition(const Move& move, const Guide& guide, Value beads) {
    const QList<Piece> terms = termsOf(move, guide, beads);
    const QString start = grouped(move.before());
    const QString left =
        terms.size() == 1 ? start : u"%1 %2 = %1"_s.arg(start, termText(move.subtracts, move.size()));
    const QList<Piece> whole = QList<Piece>{{left}} + (move.subtracts ? terms : bracketed(terms));
    return lengthOf(whole) <= longestLine ? whole : around(terms, guide.step);
}

// 347 = 300 + 40 + 5 + 2
QList<Piece> partsToSet(const Round& round, const Guide& guide) {
    QList<Piece> parts;
    for (int index = 0; const Move& move : round.moves()) {
        const int ahead = index++ - round.work().move;
        for (Piece part : termsOf(move, guide, round.work().judged)) {
            if (ahead != 0)
                part.kind = ahead < 0 ? Piece::Kind::Done : Piece::Kind::Later;
            parts << part;
        }
    }
    parts.first().text.remove(0, 2);
    return parts.size() > 1 ? QList<Piece>{{grouped(round.task().sum.result()) + u" ="_s}} + parts
                            : QList<Piece>();
}

// 7 × 6 = 42, 30 × 6. Or 85 − 4 × 20 + 20, in which no product is given away before it is guessed.
QList<Piece> productsOf(const Task& task, int now) {
    QList<Piece> facts;
    qsizetype reached = 0;
    for (int index = 0; index < std::ssize(task.stages); ++index) {
        const Stage& stage = task.stages.at(index);
        const Operand& term = task.sum.operands.at(index);
        const bool isFact = stage.kind == Stage::Kind::Multiply || stage.kind == Stage::Kind::Take;
        if ((!isFact && stage.kind != Stage::Kind::PutBack) || (task.product.divides && index > now))
            continue;
        if (index > now) {
            facts << Piece{factText(stage), Piece::Kind::Later};
            continue;
        }
        reached = facts.size();
        const QString fact = task.product.divides ? u"− "_s + factText(stage)
                                                  : factText(stage) + u" = "_s + grouped(term.size);
        facts << Piece{isFact ? fact : termText(false, term.size),
                       index == now ? Piece::Kind::Now : Piece::Kind::Done};
    }
    if (task.product.divides && !facts.isEmpty())
        return around(QList<Piece>{{grouped(task.product.worked())}} + facts, reached + 1);
    return around(facts, reached);
}

// 1 + 4 = 5, 2 + 3 = 5
QList<Piece> friendsFor(Rule rule) {
    const int whole = rule == Rule::Five ? 5 : 10;
    QList<Piece> pairs;
    for (int part = 1; rule != Rule::Direct && 2 * part <= whole; ++part)
        pairs << Piece{u"%1 + %2 = %3"_s.arg(part).arg(whole - part).arg(whole), Piece::Kind::Done};
    return pairs;
}

// Where the beads went on their way to the answer. Only with arrows throughout is that the method's way.
std::vector<Value> wayOf(const Round& round) {
    std::vector<Value> way;
    if (round.plan().mode == Mode::Practice) {
        way = round.work().trail;
    } else {
        for (const Move& move : round.moves())
            std::ranges::transform(move.steps, std::back_inserter(way), &Step::after);
    }
    way.push_back(round.task().sum.result());
    return way;
}

// Every term of the sum, once it is done.
QList<Piece> recap(const Round& round) {
    Value last = round.task().sum.start;
    QList<Piece> pieces{{grouped(last)}};
    for (const Value beads : wayOf(round)) {
        if (beads != last)
            pieces << Piece{termText(beads < last, std::max(beads, last) - std::min(beads, last)),
                            Piece::Kind::Done};
        last = beads;
    }
    return pieces.size() > 2 && lengthOf(pieces) <= longestLine ? pieces : QList<Piece>();
}

class Narrator {
    Q_DECLARE_TR_FUNCTIONS(Narrator)

public:
    explicit Narrator(const Round& round) : m_round(round), m_work(round.work()), m_task(round.task()) {}

    [[nodiscard]] QString headline() const {
        if (m_round.plan().mode == Mode::Explore)
            return grouped(m_work.beads);
        if (m_work.phase == Phase::Opening)
            return lessonTitle(m_round.plan().lesson);
        const QString result = answerText(m_task.answer());
        const bool done = m_round.isSolved() && !m_round.isPaper();
        switch (m_task.kind) {
        case TaskKind::Read: return done ? result : tr("What number is this?");
        case TaskKind::Set: return done ? result : tr("Make %1").arg(result);
        case TaskKind::Flash:
            if (!done)
                return m_work.phase == Phase::Working ? tr("What is the total?") : tr("Add them up!");
            break;
        case TaskKind::Column: return done ? tr("The total is %1.").arg(result) : tr("What is the total?");
        case TaskKind::Sum:
        case TaskKind::Product: break;
        }
        return done ? solvedText(m_task) : questionText(m_task) + u" = ?"_s;
    }

    [[nodiscard]] Speech speech() const {
        if (m_round.plan().mode == Mode::Explore)
            return {tr("Only beads at the bar count. A heaven bead is worth 5 and an earth bead 1."),
                    tr("Tap or slide the beads. Sweep along the bar to clear.")};
        if (m_work.phase == Phase::Opening)
            return {idea(), tr("Press Next to try it.")};
        if (m_round.isSolved() && !m_round.isPaper())
            return whenDone();
        if (const std::optional<Guide> guide = m_round.guide())
            return whenGuiding(*guide);
        switch (m_task.kind) {
        case TaskKind::Read: return whenReading();
        case TaskKind::Set: return {{}, tr("Make it on the beads, then press Check.")};
        case TaskKind::Sum:
            // Once they have moved, their number would be the answer, which is for the pupil to read.
            return {m_work.beads == m_task.sum.start
                        ? tr("The beads show %1.").arg(grouped(m_work.beads))
                        : tr("The beads began at %1.").arg(grouped(m_task.sum.start)),
                    tr("Work the sum on the beads, then press Check.")};
        case TaskKind::Column:
        case TaskKind::Product: return {termsOfPaper(), whenWriting()};
        case TaskKind::Flash: break;
        }
        if (m_work.phase == Phase::Working)
            return {{}, tr("Type the total.")};
        return {{},
                m_round.plan().fade == Fade::Heard ? tr("Add each number as it comes.")
                                                   : tr("Watch the numbers, and add them in your head.")};
    }

    static QString answerLabel() { return tr("Answer"); }

private:
    [[nodiscard]] QString idea() const { return lessonIdea(m_round.plan().lesson); }

    // A paper that was assigned opens with no sheet before it.
    [[nodiscard]] QString termsOfPaper() const {
        if (!m_round.isPaper() || &m_task != m_round.tasks().data())
            return {};
        const Grade& grade = gradeOf(m_round.plan().kyu);
        return kyuName(m_round.plan().kyu) + u" · "_s +
               Kyu::tr("Pass with %1 of %2 marks.").arg(grade.pass).arg(grade.fullMarks());
    }

    [[nodiscard]] QString whenWriting() const {
        if (m_round.plan().fade >= Fade::Head)
            return tr("Picture the beads, move them in your head, and type the total.");
        if (m_round.plan().fade != Fade::None)
            return tr("Move the beads even where you cannot see them, and type the total.");
        if (m_task.kind == TaskKind::Product && m_task.product.hasDecimals())
            return tr("Round to three decimal places, if there are more.");
        if (m_round.sign() == 'r' && m_task.product.divides)
            return tr("Type the answer, and then any remainder.");
        return tr("Work it on the beads, then type the answer.");
    }

    [[nodiscard]] Speech whenFingering(const Move& move, const Guide& guide) const {
        if (m_round.isPinching())
            return {reasonFor(move, 0),
                    tr("Pinch: %1.").arg(beadsText(move.place, m_work.judged, guide.target))};
        const int earth = abacus::activeOn(guide.target, move.place, abacus::Deck::Earth) -
                          abacus::activeOn(m_work.judged, move.place, abacus::Deck::Earth);
        const QString finger = earth < 0 ? tr("Your first finger brings earth beads down.")
                                         : tr("Your first finger moves the heaven bead.");
        return {earth > 0 ? tr("Your thumb pushes earth beads up.") : finger,
                instructionFor(move.steps.at(guide.step), m_work.judged, guide.target)};
    }

    [[nodiscard]] Speech whenGuiding(const Guide& guide) const {
        if (guide.astray) {
            const int place = abacus::highestChange(m_work.judged, guide.target);
            return {place >= bandOf(m_round).place
                        ? tr("Not quite.")
                        : tr("Not quite. Look at the %1 rod.").arg(abacus::placeName(place)),
                    tr("Follow the arrows to put it right.")};
        }
        const Move& move = m_round.moves().at(m_work.move);
        if (m_round.plan().fingers)
            return whenFingering(move, guide);
        // Her words fade with the arrows.
        if (m_round.strengthOf(Fade::Arrows) < 0.6)
            return {{}, (move.subtracts ? tr("Take %1.") : tr("Add %1.")).arg(grouped(move.number))};
        QString reason = reasonFor(m_task, move, guide.step);
        const bool atStart = m_work.move == 0 && m_work.judged == m_task.sum.start;
        if (reason.isEmpty())
            reason =
                m_round.plan().mode == Mode::Lesson || !atStart ? idea() : tr("Only beads at the bar count.");
        if (atStart && m_work.recorded)
            reason = tr("Not %1.").arg(answerText(m_round.attempt().given)) + u' ' + reason;
        return {reason, instructionFor(m_task, move, guide.step, m_work.judged, guide.target)};
    }

    [[nodiscard]] Speech whenReading() const {
        if (!m_work.guided)
            return {idea(), tr("What are the beads at the bar worth? Type the number.")};
        const QString count = tr("The beads at the bar make %1.").arg(beadWorthText(m_task.sum.start));
        return {m_work.missed ? tr("Not %1.").arg(grouped(m_work.given)) + u' ' + count : count,
                tr("Press the gold keys.")};
    }

    [[nodiscard]] Speech whenDetoured() const {
        if (m_work.detour == Detour::Unworked)
            return {tr("Right answer! But the beads did not get there."),
                    tr("Next time, work all of it on the beads.")};
        const Move& move = m_round.moves().at(std::min<std::size_t>(m_work.move, m_round.moves().size() - 1));
        if (m_work.detour == Detour::WrongEnd)
            return {tr("Right answer! But a soroban is worked from the left."),
                    tr("Next time, begin with %1.").arg(termText(move.subtracts, move.size()))};
        QString way = grouped(move.before());
        for (const Step& step : move.steps)
            way += u' ' + termText(step.amount < 0, step.size());
        return {tr("Right answer! But the beads took a detour."), tr("The short way is %1.").arg(way)};
    }

    [[nodiscard]] Speech whenDone() const {
        if (m_work.detour != Detour::None)
            return whenDetoured();
        const QString result = grouped(m_task.sum.result());
        if (m_task.kind == TaskKind::Flash && m_work.missed)
            return {tr("Not %1.").arg(grouped(m_work.given)), tr("The total is %1.").arg(result)};
        const QString parts = beadWorthText(m_task.sum.result());
        const bool explains = parts != result && parts.size() <= longestLine;
        const QString reading = explains ? tr("The beads at the bar make %1 = %2.").arg(parts, result)
                                         : tr("The beads show %1.").arg(result);
        const std::array praise{tr("That's it!"), tr("Well done!"), tr("Just right!"), tr("You've got it!")};
        return {m_task.isWritten() ? readingOf(m_task) : reading,
                m_round.plan().mode == Mode::ShowMe ? tr("That is the answer!")
                                                    : praise.at(m_round.state().at.task % praise.size())};
    }

    const Round& m_round;
    const Work& m_work;
    const Task& m_task;
};

} // namespace

Band bandOf(const Round& round) {
    if (round.task().kind != TaskKind::Product || round.isPaper())
        return {};
    const Product& product = round.task().product;
    if (round.isSolved() && (product.divides || product.hasDecimals()))
        return {product.divides ? product.shift() : 0, decimalText(product.found()), true};
    const Stage* stage = round.stage();
    if (!stage || (product.divides && stage->kind == Stage::Kind::Set))
        return {};
    const int place = stage->place + product.shift();
    if (product.divides)
        return {place, Narrator::answerLabel(), true};
    const Value waiting = product.first.digits - (product.first.digits % abacus::worthOf(stage->place));
    return {place, grouped(waiting) + u" × "_s + grouped(product.second.digits)};
}

QString headlineOf(const Round& round) {
    return Narrator(round).headline();
}

QList<Piece> workingOf(const Round& round) {
    const Work& work = round.work();
    const TaskKind kind = round.task().kind;
    const bool done = round.isSolved() && !round.isPaper();
    if (work.phase == Phase::Opening)
        return friendsFor(round.task().isWritten() ? Rule::Direct : hardestOf(round.moves()));
    if (round.strengthOf(Fade::Arrows) < 0.6)
        return {};
    if (round.stage() && kind == TaskKind::Product)
        return productsOf(round.task(), round.moves().at(work.move).operand);
    if (done && kind == TaskKind::Product)
        return productsOf(round.task(), static_cast<int>(round.task().stages.size()));
    if (const std::optional<Guide> guide = round.guide())
        return kind == TaskKind::Set ? partsToSet(round, *guide)
                                     : decomposition(round.moves().at(work.move), *guide, work.judged);
    if (done && kind == TaskKind::Sum)
        return recap(round);
    if (round.plan().mode != Mode::Explore && (!done || kind == TaskKind::Flash || kind == TaskKind::Column))
        return {};
    const QString expanded = expandedText(work.beads);
    return expanded.contains(u'+') ? QList<Piece>{{expanded}} : QList<Piece>();
}

Speech speechOf(const Round& round) {
    return Narrator(round).speech();
}

} // namespace numberyard::soroban
