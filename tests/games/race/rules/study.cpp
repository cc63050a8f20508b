#include "games/race/rules/study.h"

#include "games/race/rules/sample_races.h"

#include <set>

namespace numberyard::race {
namespace {

constexpr double knownChance = 0.97;
constexpr double weakChance = 0.15;
constexpr std::size_t mostQuestions = 20000;

// What the pupil really knows, which the estimate has to find out.
class Memory {
public:
    Memory(std::vector<Question> facts, const LearningPupil& pupil, Random& random)
        : m_learning(pupil.learning) {
        const auto known =
            static_cast<std::size_t>(std::lround(pupil.known * static_cast<double>(facts.size())));
        for (const Question& fact : facts)
            m_chances[fact.id()] = knownChance;
        while (facts.size() > known) {
            const auto weak = facts.begin() + random.between(0, static_cast<int>(facts.size()) - 1);
            m_chances[weak->id()] = weakChance;
            m_unasked.insert(weak->id());
            facts.erase(weak);
        }
        m_weakFacts = m_unasked.size();
    }

    bool answer(const std::string& id, Random& random) {
        double& chance = m_chances[id];
        const bool right = random.chance(chance);
        chance = std::lerp(chance, knownChance, m_learning);
        m_unasked.erase(id);
        m_asked.insert(id);
        return right;
    }

    [[nodiscard]] bool allAsked() const { return m_asked.size() == m_chances.size(); }
    [[nodiscard]] bool weakFactsFound() const { return 10 * m_unasked.size() <= m_weakFacts; }

private:
    double m_learning;
    std::map<std::string, double> m_chances;
    std::set<std::string> m_asked;
    // Of the weak facts.
    std::set<std::string> m_unasked;
    std::size_t m_weakFacts = 0;
};

void runRace(const Picker& picker, Memory& memory, Mastery& mastery, Study& study, Random& random) {
    QuestionQueue queue;
    Tally tally;
    while (tally.right < Course::enduranceGoal) {
        const Question fact = queue.next(picker, {{}, mastery, tally}, random);
        study.foundAfter += memory.weakFactsFound() ? 0 : 1;
        const bool settled = memory.allAsked();
        const bool right = memory.answer(fact.id(), random);
        study.settled.answers += settled ? 1 : 0;
        study.settled.right += settled && right ? 1 : 0;
        tally.add({fact, right ? Outcome::Right : Outcome::Wrong, test::answerTo(fact, right)});
        if (!right)
            queue.bringBack(tally, random);
        study.history.push_back({fact.attempt(tally.answers.back().given, 0)});
        mastery.notice(study.history.back());
    }
}

} // namespace

Study study(TopicId topic, const LearningPupil& pupil, bool guided, Random random) {
    const std::vector<Question> facts = numberyard::factsOf(topic);
    Memory memory(facts, pupil, random);
    Study study;
    const SharedPicker picker = guided ? masteryPicker(facts) : difficultyPicker(facts);
    for (Mastery mastery; !mastery.hasMastered(topic) && study.history.size() < mostQuestions;)
        runRace(*picker, memory, mastery, study, random);
    return study;
}

StudyFigures studyMany(TopicId topic, const LearningPupil& pupil, bool guided, int pupils,
                       std::uint64_t seed) {
    Random random(seed);
    StudyFigures figures;
    Form settled;
    for (int count = 0; count < pupils; ++count) {
        const Study one = study(topic, pupil, guided, random.fork());
        settled.answers += one.settled.answers;
        settled.right += one.settled.right;
        figures.foundAfter += static_cast<double>(one.foundAfter) / pupils;
        figures.masteredAfter += static_cast<double>(one.history.size()) / pupils;
    }
    figures.success = settled.success();
    return figures;
}

} // namespace numberyard::race
