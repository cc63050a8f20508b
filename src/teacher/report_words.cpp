#include "teacher/report_words.h"

#include "learning/topics.h"
#include "school/words/learning_words.h"
#include "school/words/question_words.h"
#include "teacher/teacher_context.h"

using namespace Qt::StringLiterals;

namespace numberyard::teacher {
namespace {

// The line above, and what the pupil wrote under it. The isolate keeps them in order in Arabic.
QString linesOf(const Slip& slip) {
    if (strandOf(slip.example.topic) != Strand::Branches)
        return u'\u2066' + itemText(slip.example.item) + u" » "_s + notationText(slip.example.given) +
               u'\u2069';
    QString lines = QString::fromStdString(slip.example.item + " » " + slip.example.given);
    return u'\u2066' + lines.replace(u'*', u'×').replace(u'/', u'÷').replace(u'-', u'−') + u'\u2069';
}

} // namespace

QString itemName(const Question& item) {
    return item.isFact() ? solvedText(item)
                         : topicName(item.topic()) + u": \u2066"_s + solvedText(item) + u'\u2069';
}

QString codesText(TopicId topic) {
    return (commonCoreCodes(topic) + englandCodes(topic)).join(QStringLiteral(", "));
}

qreal progressOf(const Mastery& mastery, TopicId topic) {
    const std::vector<Question> facts = factsOf(topic);
    if (facts.empty())
        return mastery.of(topic).share();
    return mastery.count(topic, Standing::Fluent) / static_cast<qreal>(facts.size());
}

QString progressText(const Mastery& mastery, TopicId topic) {
    const qreal share = progressOf(mastery, topic);
    const auto facts = static_cast<int>(factsOf(topic).size());
    return facts == 0 ? Words::tr("%1% right").arg(qRound(100 * share))
                      : Words::tr("%1 of %2 fluent").arg(qRound(share * facts)).arg(facts);
}

Card cardOf(const Slip& slip) {
    const QString given = QString::fromStdString(slip.example.given);
    if (topicOf(slip.example.topic).facts)
        return {.text = itemText(slip.example.item),
                .detail = Words::tr("Answered %1, %n time(s)", nullptr, slip.times).arg(given)};
    return {.text = linesOf(slip),
            .detail = Words::tr("%1 (%2×)").arg(slipName(slip.example.slip)).arg(slip.times)};
}

QString slipsText(const std::vector<Slip>& slips) {
    QStringList lines;
    for (const Slip& slip : slips) {
        if (topicOf(slip.example.topic).facts)
            lines << Words::tr("%1 answered %2 (%3×)")
                         .arg(itemText(slip.example.item), QString::fromStdString(slip.example.given),
                              QString::number(slip.times));
        else
            lines << cardOf(slip).detail << linesOf(slip);
    }
    return lines.join(u'\n');
}

} // namespace numberyard::teacher
