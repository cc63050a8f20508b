#include "games/race/model/train_model.h"

namespace numberyard::race {

QList<QColor> TrainModel::sky() const {
    QList<QColor> colours;
    for (const QRgb colour : skyAt(day()))
        colours << QColor::fromRgb(colour);
    return colours;
}

int TrainModel::remaining() const {
    const double total = m_round && isCounted() ? m_round->state().course.goal * m_round->lanes()
                                                : toSeconds(Race::sprintTime);
    // Rounding error must not turn exactly 12 left into 13.
    return static_cast<int>(std::ceil((total * (1 - day())) - 1e-6));
}

void TrainModel::refresh() {
    if (m_round && std::exchange(m_train, m_round->state().train) != m_round->state().train)
        emit changed();
}

void TrainModel::notice(const Event& event) {
    if (event.kind == Event::Kind::Station)
        emit calledAt(event.who, event.value, event.extra);
    else if (event.kind == Event::Kind::RouteEnded || event.kind == Event::Kind::Started)
        emit whistled();
}

} // namespace numberyard::race
