#include "games/algebra/model/show_line.h"

#include "core/names.h"
#include "gamekit/lesson_taking.h"
#include "games/algebra/model/algebra_model.h"
#include "games/algebra/words/algebra_words.h"
#include "games/algebra/words/equation_reader.h"
#include "games/algebra/words/play_words.h"

using namespace Qt::StringLiterals;

namespace numberyard::algebra {
namespace {

constexpr std::array shownLevels{Level::Easy, Level::Medium, Level::MediumToo};
constexpr std::size_t longestShown = 30;

bool isWritable(char symbol) {
    return notationOf(rainSymbols).find(symbol) != std::string::npos ||
           keyboardSymbols.find(symbol) != std::string_view::npos;
}

// In the notation of the record.
char symbolFor(QChar typed) {
    const char32_t plain = plainFor(typed.toUpper().unicode()).value_or(0);
    return plain == U':' ? '/' : QChar(plain).toLatin1();
}

Verdict verdictOnFirst(const Problem& problem, const std::string& line) {
    return judge(plainOf(problem.equation), plainOf(lineOf(line)), problem.answer);
}

bool isStep(const Verdict& verdict) {
    return verdict.isTrue() && verdict.kind != Verdict::Kind::Sound;
}

} // namespace

LineBoard::LineBoard(const GameContext& context, const LessonChoices& lesson)
    : ShowMeBoard(context, 5,
                  static_cast<int>(
                      fromName<Level>(chosenIn(lesson, u"deck"_s).toStdString()).value_or(Level::Easy))) {}

QString LineBoard::equation() const {
    return printed(m_problem.equation);
}

QString LineBoard::line() const {
    return m_problem.lines.empty() ? QString() : printed(m_problem.lines.front().text);
}

QString LineBoard::move() const {
    return m_problem.lines.empty() ? QString() : lettered(moveText(m_problem.lines.front()));
}

QString LineBoard::weight() const {
    return m_problem.lines.empty() ? QString() : lettered(weightOf(m_problem.lines.front()));
}

QString LineBoard::held() const {
    return QString::fromStdString(notationOf(m_problem.equation));
}

QStringList LineBoard::levels() const {
    QStringList names;
    for (const Level each : shownLevels)
        names << algebra::levelName(each);
    return names;
}

void LineBoard::ask() {
    std::vector<Problem> problems = problemsOf(shownLevels.at(level()));
    std::erase_if(problems, [this](const Problem& problem) {
        return problem.lines.empty() || problem.equation == m_problem.equation;
    });
    m_problem = problems.at(context().random.between(0, static_cast<int>(problems.size()) - 1));
    pose();
    emit posed();
}

QJsonObject LineBoard::asked() const {
    return {{u"equation"_s, QString::fromStdU32String(plainOf(m_problem.equation))}};
}

std::optional<Showing> LineBoard::weigh(const std::string& given) const {
    if (given.size() > longestShown || !std::ranges::all_of(given, isWritable))
        return std::nullopt;
    const Verdict verdict = verdictOnFirst(m_problem, given);
    if (!verdict.isTrue() && !verdict.isFalse())
        return std::nullopt;
    return Showing{printed(lineOf(given)), isStep(verdict)};
}

LineSeat::LineSeat(const GameContext& context) : ShowMeSeat(context, AlgebraModel::gameId) {}

QString LineSeat::equation() const {
    return printed(m_problem.equation);
}

QString LineSeat::draft() const {
    return printed(lineOf(m_draft));
}

bool LineSeat::take(const QJsonObject& part) {
    const auto read = problemFrom(part[u"equation"].toString().toStdU32String());
    const Problem* problem = std::get_if<Problem>(&read);
    if (!problem)
        return false;
    m_problem = *problem;
    m_draft.clear();
    m_refusal.clear();
    emit written();
    return true;
}

bool LineSeat::typeText(const QString& text) {
    const char symbol = text.size() == 1 ? symbolFor(text.front()) : '\0';
    if (!isOpen() || !isWritable(symbol) || m_draft.size() >= longestShown)
        return false;
    m_draft += symbol;
    m_refusal.clear();
    emit written();
    return true;
}

bool LineSeat::eraseTyping() {
    if (!isOpen() || m_draft.empty())
        return false;
    m_draft.pop_back();
    m_refusal.clear();
    emit written();
    return true;
}

void LineSeat::submit() {
    if (!isOpen() || m_draft.empty())
        return;
    const Verdict verdict = verdictOnFirst(m_problem, m_draft);
    const std::string equation = notationOf(m_problem.equation);
    if (m_draft == equation || (!verdict.isTrue() && !verdict.isFalse())) {
        m_refusal = m_draft == equation ? repeatedText() : verdictText(verdict);
        emit written();
        return;
    }
    // As in Write it: a leap to the answer is a topic of its own, and a true line that is no nearer is no
    // answer.
    const auto moves =
        std::ssize(m_problem.lines) - std::ranges::count(m_problem.lines, Move::Swap, &Line::move);
    const bool leapt =
        verdict.kind == Verdict::Kind::Solved && moves > 1 && std::ranges::count(m_draft, '=') == 1;
    const Attempt attempt{.topic = leapt ? TopicId::SolvingWithoutWorking : TopicId::SolvingWithWorking,
                          .item = equation,
                          .given = m_draft,
                          .right = isStep(verdict),
                          .slip = std::string(verdict.slip ? nameOf(*verdict.slip) : "")};
    show(m_draft, attempt.right,
         verdict.kind == Verdict::Kind::Sound ? std::nullopt : std::optional(attempt));
}

} // namespace numberyard::algebra
