#include "app/cli/topic_commands.h"

#include "app/cli/games.h"
#include "app/cli/prediction.h"
#include "app/cli/samples.h"
#include "learning/topics.h"
#include "school/words/learning_words.h"
#include "school/words/question_words.h"

#include <QJsonArray>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace numberyard::cli {
namespace {

QString textOf(std::string_view text) {
    return QString::fromUtf8(QByteArrayView(text));
}

// What the screen shows as a figure.
QString pictureText(const Figure& figure) {
    const auto text = [](Fraction number) { return textOf(Term(number)); };
    if (figure.kind == Figure::Kind::Line) {
        const Fraction step = (figure.to - figure.from) / figure.divisions;
        const QString line = u"a line from %1 to %2 in %3 steps"_s.arg(text(figure.from), text(figure.to))
                                 .arg(figure.divisions);
        return figure.pins.empty()
                   ? line
                   : line +
                         u", with the arrow %1 along"_s.arg(text((figure.pins.front() - figure.from) / step));
    }
    QStringList amounts;
    for (const Amount& amount : figure.amounts) {
        const QString pieces = amount.unit == 1
                                   ? QString::number(amount.count)
                                   : u"%1 of %2"_s.arg(amount.count).arg(textOf(amount.unit.text()));
        if (amount.count > 0)
            amounts << (amount.label == "?" ? u"?"_s : pieces) +
                           (amount.tone == Amount::Tone::TakenAway ? " crossed out"_L1 : ""_L1);
    }
    return amounts.join(u" and "_s);
}

QString wholeText(const Question& question) {
    const Parts& parts = question.parts();
    QString text = askedText(question, Signs::Fixed);
    if (parts.shown && equationOf(parts.text).empty())
        text += u" [%1]"_s.arg(pictureText(parts.shown));
    QStringList choices;
    for (const Term& choice : parts.choices)
        choices << notationText(choice, Signs::Fixed);
    return choices.isEmpty() ? text : u"%1 (%2)"_s.arg(text, choices.join(u" | "_s));
}

// A number is written so that a program can read it, with a mixed one as a fraction.
QString answerText(const Question& question) {
    const std::optional<Fraction> value = numberIn(question.answer());
    if (!value || question.answer().find(' ') != std::string::npos)
        return notationText(question.answer(), Signs::Fixed);
    return textOf(question.answer().find('_') == std::string::npos ? question.answer() : Term(value->text()));
}

Output list(const Arguments& /*unused*/) {
    QStringList lines;
    QJsonArray json;
    for (const TopicId id : allTopics()) {
        const Topic& topic = topicOf(id);
        QStringList needs;
        for (const std::string_view key : entriesIn(topic.needs))
            needs << textOf(key);
        const QStringList england = englandCodes(topic.id);
        const QStringList commonCore = commonCoreCodes(topic.id);
        json << QJsonObject{{u"id"_s, textOf(topic.key)},
                            {u"game"_s, textOf(topic.game)},
                            {u"name"_s, topicName(topic.id)},
                            {u"needs"_s, QJsonArray::fromStringList(needs)},
                            {u"england"_s, QJsonArray::fromStringList(england)},
                            {u"commonCore"_s, QJsonArray::fromStringList(commonCore)}};
        lines << u"%1 %2 %3 %4"_s
                     .arg(textOf(topic.key).leftJustified(18), textOf(topic.game).leftJustified(8),
                          topicName(topic.id).leftJustified(36), (commonCore + england).join(u", "_s))
                     .trimmed();
    }
    return {lines.join(u'\n'), json};
}

Output sample(const Arguments& arguments) {
    if (arguments.subject().isEmpty())
        throw BadInput(u"Name a topic. See numberyard-cli topics list."_s);
    const std::optional<TopicId> id = fromName<TopicId>(arguments.subject().toStdString());
    if (!id)
        throw BadInput(
            u"There is no topic \"%1\". See numberyard-cli topics list."_s.arg(arguments.subject()));
    for (const QList<Command>& commands : commandsOfGames()) {
        const auto own =
            std::ranges::find(commands, textOf(topicOf(*id).game) + u" sample"_s, &Command::name);
        if (own != commands.end())
            return own->run(arguments);
    }
    return samplesOf(arguments, [&](Random& random) {
        const std::optional<Question> question = askAbout(*id, random);
        if (!question)
            throw BadInput(
                u"%1 is played on a game's board, and has no written questions."_s.arg(arguments.subject()));
        return Sample{wholeText(*question), answerText(*question),
                      textOf(equationOf(question->parts().text))};
    });
}

} // namespace

QList<Command> topicCommands() {
    return {
        {u"topics list"_s, {}, u"List every topic, with what it needs and its curriculum codes"_s, {}, list},
        {u"topics sample"_s, u"ID"_s, u"Make questions of one topic, with their answers"_s, sampleOptions(),
         sample},
        {u"mastery predict"_s,
         u"FILE"_s,
         u"Give the chance that the estimate had for each answer of a CSV with pupil,topic,item,correct"_s,
         {},
         predict}};
}

} // namespace numberyard::cli
