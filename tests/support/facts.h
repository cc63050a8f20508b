#pragma once

#include "learning/topics.h"

namespace numberyard::test {

// `shown + ? = 10`
inline Question friendOfTen(int shown) {
    return factsOf(TopicId::BondsOfTen).at(static_cast<std::size_t>(shown));
}

inline int wholeAnswer(const Question& fact) {
    return std::stoi(fact.answer());
}

} // namespace numberyard::test
