#include "app/cli/algebra/commands.h"

#include "app/cli/samples.h"
#include "base/snapshot.h"
#include "games/algebra/words/algebra_words.h"
#include "games/algebra/words/chapter_words.h"
#include "games/algebra/words/equation_reader.h"
#include "games/algebra/words/play_words.h"
#include "games/algebra/words/problems.h"
#include "games/algebra/words/route_words.h"
#include "learning/topics.h"

#include <QJsonArray>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace numberyard::cli {
namespace {

using namespace algebra;

Output outputOf(const Problem& problem) {
    const QString equation = QString::fromStdU32String(problem.equation);
    std::size_t width = 0;
    for (const Line& line : problem.lines)
        width = std::max(width, line.text.size());
    QStringList lines{equation};
    QJsonArray steps;
    for (const Line& line : problem.lines) {
        const QString text = QString::fromStdU32String(line.text);
        steps << QJsonObject{{u"line"_s, text}, {u"why"_s, moveText(line)}};
        lines << u"  %1    %2"_s.arg(text.leftJustified(static_cast<qsizetype>(width)), moveText(line));
    }
    return {lines.join(u'\n'), QJsonObject{{u"equation"_s, equation},
                                           {u"answer"_s, QString::fromStdString(problem.answer.text())},
                                           {u"steps"_s, steps}}};
}

Problem problemIn(const QString& text) {
    const auto read = readAsTyped(text, {QLocale::system()});
    if (const Fault* fault = std::get_if<Fault>(&read))
        throw BadInput(faultText(*fault));
    return std::get<Problem>(read);
}

Output solve(const Arguments& arguments) {
    return outputOf(problemIn(arguments.subject()));
}

QString wordFor(const Verdict& verdict) {
    switch (verdict.kind) {
    case Verdict::Kind::Solved: return u"solved"_s;
    case Verdict::Kind::Nearer: return u"nearer"_s;
    case Verdict::Kind::Unreadable: return u"unreadable"_s;
    default: return verdict.isFalse() ? u"false"_s : u"true"_s;
    }
}

// `algebra solve` writes every unknown as X, so that is never another letter.
std::variant<std::u32string, Fault> lineOf(const QString& text, const Problem& problem) {
    const QString own = QString::fromStdU32String(problem.letter) + u"x\u0445\u03c7"_s;
    for (const QChar letter : text.normalized(QString::NormalizationForm_KC)) {
        if (letter.isLetter() && !own.contains(letter, Qt::CaseInsensitive))
            return Fault{Fault::Cause::TwoUnknowns, (QString(letterOf(problem)) + letter).toStdU32String()};
    }
    return readLine(text);
}

Output check(const Arguments& arguments) {
    if (arguments.subjects().size() != 2)
        throw BadInput(u"Give the equation and then the line, each in quotes: \"12+2x=16\" \"2x=4\"."_s);
    const Problem problem = problemIn(arguments.subjects().first());
    const auto line = lineOf(arguments.subjects().last(), problem);
    const Fault* fault = std::get_if<Fault>(&line);
    const Verdict verdict =
        fault ? Verdict{.kind = Verdict::Kind::Unreadable, .fault = *fault}
              : judge(plainOf(problem.equation), std::get<std::u32string>(line), problem.answer);
    return {
        verdictText(verdict),
        QJsonObject{{u"verdict"_s, wordFor(verdict)},
                    {u"slip"_s, verdict.slip ? QJsonValue(snapshot::textOf(*verdict.slip)) : QJsonValue()},
                    {u"text"_s, verdictText(verdict)}}};
}

Course workedOut(Course course) {
    const Route route = course.route();
    for (std::size_t step = 0; step < route.moves.size(); ++step)
        course.add(route.moves[step], route.lines[step]);
    return course;
}

Sample sampleOf(Chapter chapter, Random& random) {
    std::optional<Course> course;
    while (!course)
        course = Course::of(taskOf(chapter, random.between(0, gradeCount - 1), random));
    const Task& task = course->task;
    QStringList lines;
    for (const std::string& line : task.plot ? std::vector<std::string>() : task.given)
        lines << printed(line, letterOf(task));
    const QString prompt =
        task.plot || task.isFormula() ? lettered(promptOf(task), letterOf(task)) : QString();
    const bool isANumber = isPlain(chapter) || task.plot || !task.botched.empty();
    return {(prompt + u' ' + lines.join(u"; "_s)).trimmed(),
            isANumber ? QString::fromStdString(course->witness()['X'].text()) : answerOf(workedOut(*course))};
}

Output sample(const Arguments& arguments) {
    const std::optional<TopicId> topic = fromName<TopicId>(arguments.subject().toStdString());
    if (!topic || topicOf(*topic).game != "algebra")
        throw BadInput(u"Name one of MathMaster's topics. See numberyard-cli topics list."_s);
    if (const std::optional<Chapter> chapter = chapterFor(*topic))
        return samplesOf(arguments, std::bind_front(sampleOf, *chapter));
    // The rest are steps, or ways of playing, in the problems of the levels.
    const std::vector<Problem> problems = problemsOf(Level::Medium);
    return samplesOf(arguments, [&](Random& random) {
        const Problem problem = random.anyOf(problems);
        return Sample{printed(problem.equation, letterOf(problem)),
                      QString::fromStdString(problem.answer.text())};
    });
}

Output list(const Arguments& arguments) {
    QStringList texts;
    QJsonArray all;
    for (const Problem& problem : problemsOf(arguments.choice<Level>(u"level"_s))) {
        const Output each = outputOf(problem);
        texts << u"%1. %2"_s.arg(texts.size() + 1).arg(each.text);
        all << each.json;
    }
    return {texts.join(u"\n\n"_s), all};
}

} // namespace

QList<Command> algebraCommands() {
    return {{u"algebra solve"_s,
             u"EQUATION"_s,
             u"Work a linear equation such as \"2(x+3)=14\", line by line"_s,
             {},
             solve},
            {u"algebra check"_s,
             u"EQUATION LINE"_s,
             u"Mark a line of working as Write it does, and name its move or its slip"_s,
             {},
             check},
            {u"algebra sample"_s, u"ID"_s, u"Make problems of one topic, as topics sample does"_s,
             sampleOptions(), sample},
            {u"algebra list"_s,
             {},
             u"List a level's fifty equations, each with its working"_s,
             {{u"level"_s, Arguments::choices<Level>(), u"NAME"_s, u"easy"_s}},
             list}};
}

} // namespace numberyard::cli
