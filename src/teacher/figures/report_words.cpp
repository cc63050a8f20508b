#include "teacher/figures/report_words.h"

#include "school/words/figure_words.h"
#include "school/words/learning_words.h"
#include "school/words/question_words.h"
#include "teacher/teacher_context.h"

#include <set>
#include <unordered_set>

using namespace Qt::StringLiterals;

namespace numberyard::teacher {

namespace {

QString fromTheLeft(const QString& sum) {
    return u'\u2066' + sum + u'\u2069';
}

QString lineText(const std::string& line) {
    return QString::fromStdString(line).replace(u'*', u'×').replace(u'/', u'÷').replace(u'-', u'−');
}

// Only algebra's are sums. Another game may name a level.
QString branchText(const Attempt& attempt, const std::string& text) {
    return attempt.item.find('=') == std::string::npos ? QString::fromStdString(text) : lineText(text);
}

// Only where help has not been enough.
QString helpText(const Totals& totals) {
    const int answers = totals.helped + totals.helpedWrong;
    return 3 * totals.helpedWrong > answers
               ? u' ' + Words::tr("With help, %1 of %2.").arg(totals.helped).arg(answers)
               : QString();
}

} // namespace

QString itemName(const Question& item) {
    const QString sum = fromTheLeft(solvedText(item));
    return item.isFact() ? sum : Words::tr("%1: questions like %2").arg(topicName(item.topic()), sum);
}

QString askedIn(const Attempt& attempt) {
    if (const std::optional<Question> question = Question::askedIn(attempt)) {
        const Term& text = question->parts().text;
        return (promptText(*question) + u' ' + (text == "?" ? QString() : fromTheLeft(notationText(text))))
            .trimmed();
    }
    return fromTheLeft(strandOf(attempt.topic) == Strand::Branches ? branchText(attempt, attempt.item)
                                                                   : itemText(attempt.item));
}

QString givenIn(const Attempt& attempt) {
    if (attempt.given.empty())
        return attempt.right ? QString() : Words::tr("No answer");
    return fromTheLeft(strandOf(attempt.topic) == Strand::Branches ? branchText(attempt, attempt.given)
                                                                   : notationText(attempt.given));
}

QString correctionOf(const Attempt& attempt) {
    const std::optional<Question> question = attempt.right ? std::nullopt : Question::askedIn(attempt);
    return question ? Words::tr("The answer is %1").arg(fromTheLeft(notationText(question->answer())))
                    : QString();
}

Cell slipCell(const Attempt& example, int times) {
    const std::optional<Question> question = Question::askedIn(example);
    const QString sample =
        question ? Words::tr("%1 instead of %2, for “%3”")
                       .arg(givenIn(example), fromTheLeft(notationText(question->answer())), askedIn(example))
                 : Words::tr("%1, for “%2”").arg(givenIn(example), askedIn(example));
    return {.text = example.slip.empty() ? topicName(example.topic)
                                         : u"%1: %2"_s.arg(topicName(example.topic), slipName(example.slip)),
            .note = Words::tr("%n time(s), such as %1", nullptr, times).arg(sample)};
}

std::vector<Reteaching> worthReteaching(std::span<const Learner> learners, Dates dates) {
    constexpr int fewestAnswers = 8;
    constexpr std::size_t most = 3;
    std::map<TopicId, std::map<int, int>> answers;
    for (int place = 0; const Learner& learner : learners) {
        for (const Ledger::Entry& entry : learner.ledger.entriesOf(dates))
            answers[entry.topic][place] += entry.totals.answers;
        ++place;
    }
    std::vector<Question> items;
    std::unordered_set<std::string> listed;
    for (const auto& [topic, counts] : answers) {
        for (const Question& item : itemsOf(topic)) {
            if (listed.insert(item.item()).second)
                items.push_back(item);
        }
    }
    std::vector<Reteaching> worst = toReteach(learners, items, items.size());
    for (Reteaching& each : worst)
        std::erase_if(each.pupils,
                      [&](int place) { return answers[each.fact.topic()][place] < fewestAnswers; });
    std::ranges::stable_sort(worst, std::greater{},
                             [](const Reteaching& each) { return each.pupils.size(); });
    // A topic's kinds of question would all be retaught together, so the worst stands for them.
    std::set<TopicId> seen;
    std::erase_if(worst, [&](const Reteaching& each) {
        return each.pupils.empty() || (!seen.insert(each.fact.topic()).second && !each.fact.isFact());
    });
    worst.resize(std::min(worst.size(), most));
    return worst;
}

Cell reasonCell(const Finding& finding, const Ledger& ledger) {
    // They may only just have joined.
    if (!ledger.lastDay())
        return {.text = Words::tr("Not started"), .tone = Tone::Quiet};
    switch (finding.kind) {
    case Finding::Kind::Guessing: return {.text = Words::tr("Guessing"), .tone = Tone::Fair};
    case Finding::Kind::Stuck: return {.text = Words::tr("Stuck"), .tone = Tone::Poor};
    case Finding::Kind::Slipping: return {.text = Words::tr("Slipping"), .tone = Tone::Poor};
    case Finding::Kind::Absent: return {.text = Words::tr("Not practising"), .tone = Tone::Quiet};
    }
    return {};
}

QString evidenceOf(const Finding& finding, const Ledger& ledger) {
    const Totals& totals = finding.totals;
    const QString since = dayText(finding.dates.from);
    switch (finding.kind) {
    case Finding::Kind::Guessing:
        return Words::tr("%1 of %2 answers since %3 were wrong and too quick to be thought out.")
            .arg(numberText(totals.hasty), numberText(totals.answers), since);
    case Finding::Kind::Stuck:
        return Words::tr("%1 right over %n day(s) of trying, since %2.", nullptr, finding.days)
                   .arg(percentText(totals.accuracy()), since) +
               helpText(totals);
    case Finding::Kind::Slipping:
        return Words::tr("%1 right since %2, on topics that were %3 right before.")
            .arg(percentText(totals.accuracy()), since, percentText(finding.before.accuracy()));
    case Finding::Kind::Absent: break;
    }
    const std::optional<int> last = ledger.lastDay();
    if (!last)
        return Words::tr("Has never played.");
    return Words::tr("Last played on %1. The class has played on %n day(s) since.", nullptr, finding.days)
        .arg(dayText(*last));
}

} // namespace numberyard::teacher
