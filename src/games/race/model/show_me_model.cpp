#include "games/race/model/show_me_model.h"

#include "base/snapshot.h"
#include "games/race/model/room_talk.h"
#include "games/race/model/set_up_model.h"
#include "platform/audio/audio.h"

using namespace Qt::StringLiterals;

namespace numberyard::race {

ShowMeModel::ShowMeModel(const GameContext& context, const LessonChoices& lesson)
    : m_context(context), m_choice(context.schoolClass) {
    m_choice.choose(withLesson({}, lesson));
    context.audio.prepare({u"common/sounds"_s});
}

QList<Showing> ShowMeModel::spread() const {
    constexpr qsizetype mostBars = 7;
    if (m_stage < Stage::Spread)
        return {};
    std::map<int, int> counts;
    for (const int given : m_given)
        ++counts[given];
    QList<Showing> bars;
    for (const auto& [given, count] : counts)
        bars << Showing{given, count};
    if (bars.size() <= mostBars)
        return bars;
    // The true answer keeps its bar, however few gave it.
    std::ranges::stable_sort(bars, std::greater(), [this](const Showing& bar) {
        return std::pair(bar.answer == m_quiz.question.wholeAnswer(), bar.count);
    });
    Showing others{-1, 0};
    while (bars.size() >= mostBars)
        others.count += bars.takeLast().count;
    std::ranges::sort(bars, {}, &Showing::answer);
    return bars << others;
}

void ShowMeModel::advance() {
    if (m_stage == Stage::Asking) {
        m_stage = Stage::Spread;
    } else if (m_stage == Stage::Spread) {
        m_stage = Stage::Explaining;
        m_quiz.advance();
        m_context.audio.play(u"common/sounds/sparkle"_s, 0.6);
    } else {
        if (m_stage == Stage::Choosing || m_quiz.settings != m_choice.settings())
            m_quiz = Quiz::start(m_choice.settings(), m_context.random.fork());
        else
            m_quiz.advance();
        m_stage = Stage::Asking;
        ++m_number;
        m_given.clear();
    }
    emit changed();
    emit counted();
    emit partsChanged();
}

void ShowMeModel::hear(const QString& pupil, const QJsonObject& report) {
    const SeatReport told = snapshot::load<SeatReport>(report).value_or(SeatReport{});
    m_here << pupil;
    // A child's first answer stands, even if a slow link brings it after the spread is up.
    if (told.run == m_number && m_number > 0 && told.given >= 0 && !m_given.contains(pupil))
        m_given[pupil] = told.given;
    emit counted();
}

void ShowMeModel::miss(const QString& pupil) {
    m_here.remove(pupil);
    emit counted();
}

QJsonObject ShowMeModel::partFor(const QString& /*unused*/) const {
    return snapshot::save(Part{.run = m_number,
                               .over = m_stage == Stage::Explaining,
                               .chosen = true,
                               .settings = m_quiz.settings,
                               .question = m_quiz.question});
}

} // namespace numberyard::race
