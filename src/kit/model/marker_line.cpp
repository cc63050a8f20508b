#include "kit/model/marker_line.h"

namespace numberyard::kit {

int MarkerLine::places() const {
    const Parts& parts = m_question.question.parts();
    return parts.snap == 0 ? 0
                           : static_cast<int>(((parts.shown.to - parts.shown.from) / parts.snap).numerator());
}

Fraction MarkerLine::valueAt(int place) const {
    const Parts& parts = m_question.question.parts();
    return parts.shown.from + (parts.snap * place);
}

QString MarkerLine::value() const {
    return m_place < 0 ? QString()
                       : QString::fromStdString(m_question.question.parts().shown.written(valueAt(m_place)));
}

double MarkerLine::xOf(Fraction value) const {
    return placeOnLine(m_question.question.parts().shown, m_face.room(), value);
}

void MarkerLine::setQuestion(const QuestionView& question) {
    if (std::exchange(m_question, question) != question)
        put(-1);
}

void MarkerLine::nudge(int by) {
    put(m_place < 0 ? places() / 2 : std::clamp(m_place + by, 0, places()));
}

void MarkerLine::slide(int /*id*/, QPointF position) {
    if (places() == 0)
        return;
    const double share = (position.x() - xOf(valueAt(0))) / (xOf(valueAt(places())) - xOf(valueAt(0)));
    if (const int place = std::clamp(qRound(share * places()), 0, places()); place != m_place)
        put(place);
}

void MarkerLine::put(int place) {
    m_place = places() > 0 ? place : -1;
    Figure line = places() > 0 ? m_question.question.parts().shown : Figure();
    if (m_place >= 0)
        line.pins = {valueAt(m_place)};
    m_face.show(line);
    emit moved();
}

} // namespace numberyard::kit
