#include "gamekit/lesson_taking.h"
#include "games/squad/model/squad_model.h"

using namespace Qt::StringLiterals;

// The parts of the game that teach: lessons, the guided match, the coach's questions and the ladder.
namespace numberyard::squad {

void SquadModel::connectTeaching() {
    connect(&m_asking, &AskingModel::answered, this, &SquadModel::notePrediction);
    connect(&m_asking, &AskingModel::acted, this, &SquadModel::act);
    connect(&m_asking, &AskingModel::changed, this, &SquadModel::refresh);
    connect(&m_luck, &LuckModel::answered, this, &SquadModel::record);
    connect(&m_ladder, &LadderModel::begun, this, [this](const QJsonObject& settings) {
        setClimbing(true);
        beginRound(settings);
    });
    connect(&m_ladder, &LadderModel::touched, this, [this] {
        noteActivity();
        if (!m_ladder.bout().winner())
            save();
    });
    connect(&m_ladder, &LadderModel::sounded, this, &SquadModel::cue);
    connect(&m_ladder, &LadderModel::answered, this, &SquadModel::record);
    connect(&m_ladder, &LadderModel::finished, this, &SquadModel::finishRound);
}

void SquadModel::setClimbing(bool climbing) {
    if (std::exchange(m_climbing, climbing) != climbing)
        emit climbingChanged();
}

void SquadModel::takeLesson(const LessonChoices& choices) {
    chooseFrom(choices, m_setUp);
    const QString questions = chosenIn(choices, u"questions"_s);
    m_depth = fromName<Depth>(questions.toStdString());
    if (!questions.isEmpty())
        m_setUp.choose(u"asks"_s, questions != u"none");
    // For the help, which comes first.
    setClimbing(chosenIn(choices, u"rival"_s) == u"ladder");
    afterHelp(*this,
              [this, rival = chosenIn(choices, u"rival"_s), rung = chosenIn(choices, u"rung"_s).toInt()] {
                  if (rival == u"guided")
                      startGuided();
                  else if (rival == u"ladder")
                      m_ladder.open(rung > 0 ? rung - 1 : m_ladder.nextRung());
                  else
                      start();
              });
}

void SquadModel::startGuided() {
    show(Match({.guided = true}), {});
    settle();
    beginRound({{u"rival"_s, u"guided"_s}});
}

void SquadModel::roundEnded(bool /*finished*/) {
    m_mind.cancel();
    m_asking.close();
}

bool SquadModel::ask(const Action& action) {
    const std::optional<Odds> odds = asksFirst() && action.kind == Action::Kind::Move
                                         ? oddsOf(m_board.view(), action.from, action.to)
                                         : std::nullopt;
    if (!odds || std::ranges::count(m_sitting.told, itemOf(*odds)) > 0)
        return false;
    // Not by the computer's whim, which a question must not hint at. Putting it off brings the same one back.
    const Random chance =
        Random(m_match.record().actions.size(), static_cast<std::uint64_t>(odds->wins())).fork();
    const Depth depth = m_sitting.depth.value_or(m_profile->insight.depth);
    const Prediction prediction = predictionFor(*odds, depth, chance);
    // A fighter on show is no question for a pupil who is past the words.
    if (prediction.depth == Depth::Words && depth != Depth::Words) {
        m_sitting.told.push_back(itemOf(*odds));
        return false;
    }
    m_asking.ask(prediction, m_match.progress().rules, action);
    return true;
}

void SquadModel::notePrediction(const Attempt& attempt) {
    noteActivity();
    m_sitting.told.push_back(itemOf(m_asking.asked().odds));
    Profile profile = *m_profile;
    profile.insight.note(m_asking.asked().depth, attempt.right);
    m_profile.set(profile);
    attempt.right ? play(u"common/sounds/sparkle"_s) : cue(u"shuffle"_s);
    record(attempt);
}

} // namespace numberyard::squad
