#include "games/race/window/traveller.h"

#include "base/snapshot.h"
#include "kit/model/bench.h"
#include "kit/model/marker_line.h"

namespace numberyard::test {

using race::LaneModel;

const LaneModel& Traveller::lane() const {
    return *m_app.item("question")->property("lane").value<LaneModel*>();
}

void Traveller::hit(const QString& key) {
    m_press ? m_press(key) : m_app.hit(key);
}

void Traveller::driveTo(TopicId station) {
    const MapModel& map = *m_app.application().shell().map();
    m_app.press("line-" + snapshot::textOf(strandOf(station)));
    for (int stops = 0; map.stops().at(map.at()).key != snapshot::textOf(station); ++stops) {
        if (stops > 60)
            throw std::runtime_error("the train does not come to that station");
        const std::optional<TopicId> here = fromName<TopicId>(map.stops().at(map.at()).key.toStdString());
        const std::optional<TopicId> last = fromName<TopicId>(map.stops().constFirst().key.toStdString());
        m_app.hit(levelOf(here.value_or(last.value_or(station))) > levelOf(station) ? "driveBack"
                                                                                    : "driveOn");
        m_app.advance(50);
    }
    m_app.advance(1500);
}

void Traveller::startStage(const QString& stage) {
    m_app.press("stage-" + stage);
    if (m_app.shows("closeHelp"))
        m_app.press("closeHelp");
    m_player.awaitQuestion();
    m_app.advance(400);
}

QString Traveller::wrongAnswer() const {
    const Question asked = question();
    const Parts& parts = asked.parts();
    std::vector<Term> tries = parts.choices;
    if (asked.input() == AnswerInput::Line)
        tries = {parts.shown.from, parts.shown.to};
    if (lane().input() == LaneModel::Input::Keypad) {
        for (const Parts::Pitfall& slip : parts.slips)
            tries.push_back(slip.given);
    }
    tries.insert(tries.end(), {1, 2});
    return QString::fromStdString(
        *std::ranges::find_if(tries, [&asked](const Term& each) { return !asked.accepts(each); }));
}

void Traveller::build() {
    for (int moves = 0; m_app.shows("hint"); ++moves) {
        if (moves > 400)
            throw std::runtime_error("the picture of " + question().id() + " cannot be built");
        const auto* bench = qobject_cast<kit::Bench*>(m_app.item("bench"));
        if (m_press || m_app.input() == Input::Keyboard) {
            const std::vector<Amount> amounts = question().parts().model.amounts;
            const QList<kit::Dial> dials = bench->dials();
            const auto dial = std::ranges::find_if(dials, [&amounts](const kit::Dial& each) {
                return each.count < amounts.at(static_cast<std::size_t>(each.amount)).count;
            });
            hit(QStringLiteral("more-%1").arg(dial->amount));
        } else {
            m_app.tapAt(bench->mapToScene(bench->nextSpot()));
        }
        m_app.advance(300);
    }
}

void Traveller::place(const QString& answer) {
    const auto* line = qobject_cast<kit::MarkerLine*>(m_app.item("markerLine"));
    const Fraction wanted = numberIn(answer.toStdString()).value_or(0);
    if (!m_press && m_app.input() == Input::Touch) {
        m_app.tapAt(line->mapToScene({line->xOf(wanted), line->height() / 2}));
        return;
    }
    hit("nudgeRight");
    const auto off = [&] { return numberIn(line->value().toStdString()).value_or(0) - wanted; };
    for (const Fraction snap = question().parts().snap; off() >= snap || off() <= -snap;)
        hit(off() > 0 ? "nudgeLeft" : "nudgeRight");
}

QString Traveller::prepare(const QString& answer) {
    if (lane().input() == LaneModel::Input::Tiles)
        return "tile-" + answer;
    if (lane().input() == LaneModel::Input::Choice)
        return QStringLiteral("choice-%1").arg(lane().question().choices().indexOf(answer));
    if (lane().input() == LaneModel::Input::Line) {
        place(answer);
        return "enter";
    }
    // A mixed number goes in as the fraction that it equals.
    const QString typed = answer.contains('_')
                              ? QString::fromStdString(numberIn(answer.toStdString()).value_or(0).text())
                              : answer;
    const QMap<QChar, QString> signs{{'-', "minus"}, {'.', "point"}, {'/', "fraction"}};
    for (const QChar key : typed)
        hit(signs.value(key, QString("digit-") + key));
    return "enter";
}

void Traveller::answer(bool rightly, Millis thinking) {
    m_app.advance(thinking);
    build();
    if (!m_app.shows("question") || lane().phase() != LaneModel::Phase::Asking)
        return;
    if (!rightly && m_app.shows("notYet"))
        hit("notYet");
    else
        give(rightly ? QString::fromStdString(question().answer()) : wrongAnswer());
}

std::vector<Question> Traveller::travel(const Knows& knows) {
    std::vector<Question> asked;
    for (m_player.awaitQuestion(); m_player.playing(); m_player.awaitQuestion()) {
        if (asked.size() > 200)
            throw std::runtime_error("the trip did not end");
        asked.push_back(question());
        answer(knows(asked.back()));
    }
    m_player.awaitResults();
    return asked;
}

} // namespace numberyard::test
