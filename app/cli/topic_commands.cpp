#include "app/cli/topic_commands.h"

#include "learning/topics.h"
#include "school/words/learning_words.h"

#include <QJsonArray>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace numberyard::cli {
namespace {

QString textOf(std::string_view text) {
    return QString::fromUtf8(QByteArrayView(text));
}

Output list(const Arguments& /*unused*/) {
    QStringList lines;
    QJsonArray json;
    for (const Topic& topic : allTopics()) {
        QStringList needs;
        for (const std::string_view key : topic.needs)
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
                          topicName(topic.id).leftJustified(24), (commonCore + england).join(u", "_s))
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
    const std::uint64_t count = arguments.whole(u"count"_s, 1, 100000);
    Random random(arguments.whole(u"seed"_s, 0, std::numeric_limits<std::uint64_t>::max()));
    QStringList lines;
    QJsonArray json;
    while (std::cmp_less(json.size(), count)) {
        const std::optional<Question> question = askAbout(*id, random);
        if (!question)
            throw BadInput(u"%1 is played on the board of %2, and has no written questions."_s.arg(
                arguments.subject(), textOf(topicOf(*id).game)));
        const QString answer = textOf(question->answer().text());
        json << QJsonObject{{u"text"_s, askedText(*question)},
                            {u"answer"_s, answer},
                            {u"equation"_s, textOf(question->id())}};
        lines << askedText(*question).leftJustified(24) + u' ' + answer;
    }
    return {lines.join(u'\n'), json};
}

} // namespace

QList<Command> topicCommands() {
    return {
        {u"topics list"_s, {}, u"List every topic, with what it needs and its curriculum codes"_s, {}, list},
        {u"topics sample"_s,
         u"ID"_s,
         u"Make questions of one topic, with their answers"_s,
         {{u"count"_s, u"How many"_s, u"N"_s, u"10"_s},
          {u"seed"_s, u"The same seed gives the same questions"_s, u"N"_s, u"1"_s}},
         sample}};
}

} // namespace numberyard::cli
