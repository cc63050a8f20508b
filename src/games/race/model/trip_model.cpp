#include "games/race/model/trip_model.h"

#include "gamekit/journeys.h"
#include "games/race/rules/trips.h"
#include "school/words/learning_words.h"

namespace numberyard::race {

QString TripModel::title() const {
    return titleOf(trip());
}

QString TripModel::topic() const {
    return topicName(trip().topic);
}

QString TripModel::emblem() const {
    return emblemOf(trip().topic);
}

QString TripModel::country() const {
    return snapshot::textOf(legOf(trip().topic).country);
}

QList<bool> TripModel::marks() const {
    QList<bool> marks;
    if (m_round) {
        for (const Answer& answer : m_round->race.lane(0).tally.answers)
            marks << (answer.right() || kind() == Kind::Placement);
    }
    return marks;
}

int TripModel::passMark() const {
    return m_round ? passMarkOf(m_round->state().course) : 0;
}

QString TripModel::nextTitle() const {
    return m_next ? titleOf(*m_next) : QString();
}

QString TripModel::nextEmblem() const {
    return m_next ? emblemOf(m_next->topic) : QString();
}

void TripModel::end(bool won, std::optional<Trip> next) {
    m_won = won;
    m_next = next;
    emit changed();
}

} // namespace numberyard::race
