#include "school/print/facts_worksheet.h"

#include "core/names.h"
#include "learning/topics.h"
#include "school/print/paper_words.h"
#include "school/print/practice.h"
#include "school/print/question_cell.h"
#include "school/words/learning_words.h"
#include "school/words/question_words.h"

#include <set>

using namespace Qt::StringLiterals;

namespace numberyard::paper {
namespace {

constexpr std::size_t questions = 20;
constexpr std::size_t mostAskedTwice = 5;
constexpr int mostTries = 500;
constexpr QLatin1StringView chosenTables("chosen-tables");

std::vector<Question> factsToAsk(const Practice& practice, Random& random) {
    const std::size_t twice = std::min(practice.weak, mostAskedTwice);
    std::vector<Question> asked(practice.facts.begin(), practice.facts.begin() + static_cast<int>(twice));
    for (std::size_t index = 0; asked.size() < questions; ++index)
        asked.push_back(practice.facts[index % practice.facts.size()]);
    // A fact that follows itself is only copied.
    for (int tries = 0; tries == 0 || (tries < mostTries && std::ranges::adjacent_find(asked) != asked.end());
         ++tries)
        random.shuffle(asked);
    return asked;
}

// It has no words, picture or choices.
bool isBare(const Question& question) {
    const Parts& parts = question.parts();
    return !parts.shown && parts.prompt == Prompt::None && parts.choices.empty();
}

bool needsWorking(const Question& question) {
    constexpr double mostEffortInTheHead = 6;
    return isBare(question) && topicOf(question.topic()).effort() > mostEffortInTheHead;
}

// As many as leave a child room to write.
std::size_t countFor(TopicId topic) {
    constexpr double mostEffortInFiveRows = 12;
    const std::vector<Question>& kinds = itemsOf(topic);
    if (std::ranges::any_of(kinds, needsWorking))
        return topicOf(topic).effort() > mostEffortInFiveRows ? 6 : 8;
    if (!std::ranges::all_of(kinds, isBare))
        return 10;
    const auto isTall = [](const Question& kind) {
        return kind.parts().text.find_first_of("/;") != std::string::npos;
    };
    return std::ranges::any_of(kinds, isTall) ? 14 : questions;
}

void addExercises(Sheet& sheet, std::span<const Question> asked) {
    const int digits = digitsFor(asked);
    for (const Question& question : asked) {
        const auto draw = [question, digits](Page& page, QRectF cell, bool solved) {
            drawQuestionCell(page, cell, question, {digits, needsWorking(question)}, solved);
        };
        sheet.exercises.push_back({draw, notationText(question.answer())});
    }
    const auto isWide = [digits](const Question& question) { return needsWholeWidth(question, {digits}); };
    const auto needsHeight = [](const Question& question) {
        return question.parts().shown || !question.parts().choices.empty() || isStory(question) ||
               needsWorking(question);
    };
    if (asked.size() <= questions / 2 && std::ranges::any_of(asked, isWide) &&
        std::ranges::none_of(asked, needsHeight))
        sheet.columns = 1;
}

// Its kinds in turn, so that the sheet grows harder.
Sheet sheetOfKinds(TopicId topic, Random& random) {
    const std::vector<Question>& kinds = itemsOf(topic);
    const std::size_t count = countFor(topic);
    std::vector<Question> asked;
    for (int tries = 0; asked.size() < count; ++tries) {
        const Question question = kinds[asked.size() * kinds.size() / count].another(random);
        if (std::ranges::count(asked, question) == 0 || tries > mostTries)
            asked.push_back(question);
    }
    Sheet sheet{Paper::tr("Write each answer in its box. Ring a choice, or draw an arrow on a line."),
                Paper::tr("An equal answer is right too, unless the question asks for one form."),
                {topic}};
    if (strandOf(topic) != Strand::Branches)
        sheet.title = strandName(strandOf(topic));
    addExercises(sheet, asked);
    return sheet;
}

Sheet sheetOfFacts(const Practice& practice, Random& random) {
    Sheet sheet{Paper::tr("Write the missing number in each box. Say the whole fact as you go."),
                Paper::tr("A fact that needs more practice comes up more than once."),
                {}};
    std::map<std::string, int> times;
    std::set<TopicId> topics;
    std::vector<Question> asked;
    for (const Question& fact : factsToAsk(practice, random)) {
        // A fact that comes again is asked in another form.
        asked.push_back(Question::named(fact.topic(), fact.item(), times[fact.item()]++ % 2));
        topics.insert(fact.topic());
    }
    addExercises(sheet, asked);
    sheet.topics.assign(topics.begin(), topics.end());
    return sheet;
}

QList<Choice> operations() {
    return {{u"multiply"_s, Paper::tr("Multiplying")},
            {u"divide"_s, Paper::tr("Dividing")},
            {u"both"_s, Paper::tr("Multiplying and dividing")}};
}

QList<Option> options(const QString& level) {
    if (level != chosenTables)
        return {};
    QList<Choice> tables;
    for (int table = firstTable; table <= lastTable; ++table)
        tables << Choice{QString::number(table), QString::number(table)};
    return {{u"tables"_s, Paper::tr("Tables"), tables, {u"2"_s, u"5"_s, u"10"_s}, true},
            {u"operation"_s, Paper::tr("Questions"), operations(), {u"multiply"_s}}};
}

Sheet sheetOfTables(const LessonChoices& choices, const Learner& learner, Random& random) {
    const QString operation = choices[u"operation"_s].value(0);
    std::vector<TopicId> sets;
    if (operation != u"divide")
        sets.push_back(TopicId::TimesTables);
    if (operation != u"multiply")
        sets.push_back(TopicId::Divisions);
    std::set<int> tables;
    for (const QString& table : choices[u"tables"_s])
        tables.insert(table.toInt());
    Sheet sheet = sheetOfFacts(ofTables(practiceFor(learner, sets, random), tables, mostAskedTwice), random);
    // Not the sets that happened to come up, which may differ from pupil to pupil.
    sheet.topics = sets;
    sheet.title = topicName(TopicId::TimesTables);
    for (const Choice& choice : operations()) {
        if (choice.value == operation)
            sheet.subtitle = dotted({choice.name, choices[u"tables"_s].join(u", "_s)});
    }
    return sheet;
}

Sheet compose(const Request& request, const Learner& learner, Random& random) {
    if (request.level == chosenTables)
        return sheetOfTables(request.choices, learner, random);
    const auto set = fromName<TopicId>(request.level.toStdString());
    if (set && !topicOf(*set).facts)
        return sheetOfKinds(*set, random);
    return sheetOfFacts(practiceFor(learner, set ? std::vector{*set} : setsFor(learner), random), random);
}

// Any topic that has written questions.
QString levelFor(TopicId topic) {
    return topicOf(topic).facts || topicOf(topic).kinds.front().make ? textOf(nameOf(topic)) : QString();
}

QList<Choice> levels() {
    QList<Choice> choices{{u"own"_s, Paper::tr("My own facts")}, {chosenTables, Paper::tr("Chosen tables")}};
    for (const TopicId topic : allTopics()) {
        if (const QString level = levelFor(topic); !level.isEmpty())
            choices << Choice{level, topicName(topic)};
    }
    return choices;
}

} // namespace

Worksheet factsWorksheet() {
    return {.id = u"facts"_s,
            .name = [] { return Paper::tr("Number facts"); },
            .picture = u"race/cards/home"_s,
            .levels = levels,
            .personal = true,
            .compose = compose,
            .levelFor = levelFor,
            .options = options};
}

} // namespace numberyard::paper
