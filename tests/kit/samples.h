#pragma once

#include "kit/drawing/figures.h"
#include "learning/topics.h"

#include <QString>

// What the kit's suites and its contact sheets both draw.
namespace numberyard::test {

// One of each kind, or two of the topic's facts.
inline std::vector<Question> samplesOf(TopicId topic, Random& random) {
    std::vector<Question> items = itemsOf(topic);
    if (!factsOf(topic).empty()) {
        random.shuffle(items);
        items.resize(2);
    }
    for (Question& item : items)
        item = item.another(random);
    return items;
}

inline std::vector<Question> samplesOfEveryTopic(int rounds, std::uint64_t seed) {
    Random random(seed);
    std::vector<Question> questions;
    for (const TopicId topic : allStations()) {
        for (int round = 0; round < rounds; ++round)
            std::ranges::copy(samplesOf(topic, random), std::back_inserter(questions));
    }
    return questions;
}

inline QString tagOf(const Question& question) {
    return QString::fromStdString(question.item() + ' ' + question.id());
}

// Its usual slip.
inline Term wrongAnswerTo(const Question& question) {
    for (const Parts::Pitfall& slip : question.parts().slips) {
        if (!question.accepts(slip.given))
            return slip.given;
    }
    return numberIn(question.answer()).value_or(0) + 1;
}

// As the child first sees a model, or as they leave it.
inline kit::Handling handlingOf(const Figure& model, bool built, bool outlined = true) {
    kit::Handling handling{.counts = {}, .outlined = outlined};
    for (const Amount& amount : model.amounts)
        handling.counts.push_back(built || amount.given ? amount.count : 0);
    return handling;
}

} // namespace numberyard::test
