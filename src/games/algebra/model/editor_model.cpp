#include "games/algebra/model/editor_model.h"

#include "games/algebra/words/algebra_words.h"
#include "games/algebra/words/decorations.h"
#include "games/algebra/words/editor_words.h"
#include "games/algebra/words/equation_reader.h"
#include "games/algebra/words/play_words.h"
#include "platform/host/host.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace numberyard::algebra {
namespace {

// Enough for any set, and little enough to show and to refuse at once.
constexpr qsizetype longestPaste = 20000;

std::variant<Problem, Fault> asTyped(const QString& text) {
    return readAsTyped(text, {QLocale(), QLocale::system()});
}

ListedEquation listed(const QString& text, const std::variant<Problem, Fault>& read) {
    const Problem* problem = std::get_if<Problem>(&read);
    // One that an earlier release took may now be in doubt.
    if (!problem)
        return {text, {}, {u"?"_s}, {faultText(std::get<Fault>(read))}};
    const QChar letter = letterOf(*problem);
    ListedEquation shown{printed(problem->equation, letter),
                         slashed(printed(U"X = " + textOf(Term{problem->answer}), letter))};
    for (const Line& line : problem->lines) {
        shown.lines << printed(line.text, letter);
        shown.moves << lettered(moveText(line), letter);
    }
    return shown;
}

// Once it is kept, an equation reads the same in every language.
ListedEquation listed(const QString& text) {
    return listed(text, readEquation(text));
}

} // namespace

QList<ListedEquation> EditorModel::equations() const {
    QList<ListedEquation> list;
    for (const std::string& equation : current().equations)
        list << listed(QString::fromStdString(equation));
    return list;
}

ListedEquation EditorModel::example() {
    return listed(u"2(x + 3) = 14"_s);
}

QString EditorModel::advice() const {
    if (m_asking == Asking::Name)
        return textOf(EditorNote::NameAdvice);
    if (const ListedEquation read = listed(text(), asTyped(text())); !read.answer.isEmpty())
        return textOf(EditorNote::Reading).arg(read.text, read.answer);
    if (text().isEmpty() && m_added > 0)
        return textOf(EditorNote::Added).arg(m_added);
    return textOf(EditorNote::EquationAdvice);
}

void EditorModel::setSet(int set) {
    // A merge can bring more sets than may be made here.
    const int stored = static_cast<int>(m_decks.sets().size());
    m_set = std::clamp(set, 0, stored < mostSets() ? stored : stored - 1);
    m_removed.clear();
    emit changed();
}

void EditorModel::remove(int equation) {
    EquationSet set = current();
    if (equation < 0 || equation >= std::ssize(set.equations))
        return;
    m_removed.emplace_back(equation, set.equations.at(static_cast<std::size_t>(equation)));
    set.equations.erase(set.equations.begin() + equation);
    store(set);
}

void EditorModel::putBack() {
    if (m_removed.isEmpty())
        return;
    EquationSet set = current();
    const auto [place, equation] = m_removed.takeLast();
    if (objectionTo(QString::fromStdString(equation)).isEmpty())
        set.equations.insert(
            set.equations.begin() + std::min<std::ptrdiff_t>(place, std::ssize(set.equations)), equation);
    store(set);
}

void EditorModel::removeSet() {
    if (m_set >= std::ssize(m_decks.sets()))
        return;
    m_decks.remove(current().id);
    setSet(m_set - 1);
}

void EditorModel::askChange(int equation) {
    if (equation < 0 || equation >= std::ssize(current().equations))
        return;
    m_changing = equation;
    m_single = QString::fromStdString(current().equations.at(static_cast<std::size_t>(equation)));
    ask(Asking::Change);
}

void EditorModel::askName() {
    m_single.clear();
    ask(Asking::Name);
}

void EditorModel::type(const QString& text) {
    static const QRegularExpression lineBreak(uR"(\R)"_s);
    if (m_asking != Asking::Equation) {
        m_single = (m_single + (text == u" " ? text : text.simplified()))
                       .left(m_asking == Asking::Name ? longestName : longestPaste);
        m_single.chop(!m_single.isEmpty() && m_single.back().isHighSurrogate() ? 1 : 0);
        show();
        return;
    }
    if (text.size() + m_lines.constFirst().size() > longestPaste) {
        show(textOf(EditorNote::TooMuch).arg(mostEquations));
        return;
    }
    QStringList lines = (m_lines.constFirst() + text).split(lineBreak);
    if (lines.size() == 1) {
        m_lines.first() = lines.constFirst();
        show();
        return;
    }
    m_added = 0;
    lines.removeIf([](const QString& line) { return line.trimmed().isEmpty(); });
    lines = withoutNumbering(lines);
    lines.removeIf([this](const QString& line) { return add(line).isEmpty(); });
    m_lines = QStringList{QString()} + lines + m_lines.mid(1);
    moveOn();
}

void EditorModel::paste() {
    host::readClipboard(this, [this](const QString& text) {
        if (text.trimmed().isEmpty())
            show(textOf(EditorNote::NothingToPaste));
        else
            type(text);
    });
}

void EditorModel::erase() {
    QString& typed = m_asking == Asking::Equation ? m_lines.first() : m_single;
    if (typed.isEmpty() && m_asking == Asking::Equation) {
        moveOn();
        return;
    }
    typed.chop(!typed.isEmpty() && typed.back().isLowSurrogate() ? 2 : 1);
    show();
}

void EditorModel::clear() {
    m_single.clear();
    m_asking == Asking::Equation ? moveOn() : show();
}

void EditorModel::submit() {
    if (m_asking == Asking::Name) {
        EquationSet set = current();
        set.name = m_single.trimmed().isEmpty() ? set.name : m_single.simplified().toStdString();
        store(set);
        close();
    } else if (const QString why = add(text()); why.isEmpty()) {
        m_asking == Asking::Change ? close() : moveOn();
    } else {
        show(why);
    }
}

EquationSet EditorModel::current() const {
    return m_set < std::ssize(m_decks.sets()) ? m_decks.sets()[static_cast<std::size_t>(m_set)]
                                              : EquationSet{};
}

void EditorModel::store(EquationSet set) {
    const std::vector<EquationSet>& sets = m_decks.sets();
    while (set.id.empty()) {
        const std::string id = u"set-%1"_s.arg(m_random.next()).toStdString();
        set.id = m_decks.hasUsed(id) ? std::string() : id;
    }
    for (int number = 1; set.name.empty(); ++number) {
        const std::string name = setName(number).toStdString();
        set.name = std::ranges::count(sets, name, &EquationSet::name) == 0 ? name : std::string();
    }
    m_decks.keep(set);
    emit changed();
}

void EditorModel::ask(Asking asking) {
    m_asking = asking;
    m_added = 0;
    show();
}

void EditorModel::show(const QString& refusal) {
    m_refusal = refusal;
    emit typingChanged();
}

QString EditorModel::add(const QString& line) {
    if (QString why = objectionTo(line); !why.isEmpty())
        return why;
    EquationSet set = current();
    if (m_asking == Asking::Change)
        set.equations.at(static_cast<std::size_t>(m_changing)) = line.trimmed().toStdString();
    else
        set.equations.push_back(line.trimmed().toStdString());
    store(set);
    ++m_added;
    return {};
}

QString EditorModel::objectionTo(const QString& line) const {
    const auto read = asTyped(line);
    if (const Fault* fault = std::get_if<Fault>(&read))
        return faultText(*fault);
    if (std::get<Problem>(read).lines.empty())
        return textOf(EditorNote::Solved);
    QList<ListedEquation> all = equations();
    if (m_asking == Asking::Change)
        all.removeAt(m_changing);
    if (std::ranges::count(all, listed(line).text, &ListedEquation::text) > 0)
        return textOf(EditorNote::Repeated);
    return all.size() < mostEquations ? QString() : textOf(EditorNote::Full).arg(mostEquations);
}

// Drops the line in hand, and brings up the next that was refused.
void EditorModel::moveOn() {
    m_lines.removeFirst();
    if (m_lines.isEmpty()) {
        m_lines << QString();
        show();
    } else if (const QString why = objectionTo(m_lines.constFirst()); why.isEmpty()) {
        show();
    } else {
        show(textOf(EditorNote::ToMend).arg(m_added).arg(m_lines.size()) + u' ' + why);
    }
}

} // namespace numberyard::algebra
