#include "gamekit/show_me_board.h"

#include "base/snapshot.h"
#include "platform/audio/audio.h"

using namespace Qt::StringLiterals;

namespace numberyard {

ShowMeBoard::ShowMeBoard(const GameContext& context, int mostBars, int level)
    : m_context(context), m_mostBars(mostBars), m_level(level) {
    context.audio.prepare({u"common/sounds"_s});
}

QList<Showing> ShowMeBoard::spread() const {
    if (m_stage < Stage::Spread)
        return {};
    std::map<std::pair<qint64, QString>, Showing> counts;
    for (const Showing& given : m_given)
        ++counts.try_emplace({given.rank, given.text}, given).first->second.count;
    QList<Showing> bars;
    for (const auto& [place, bar] : counts)
        bars << bar;
    if (bars.size() > m_mostBars) {
        std::ranges::stable_sort(bars, std::greater(), &Showing::count);
        // A true answer keeps its bar, however few gave it.
        if (const auto right = std::ranges::find(bars, true, &Showing::correct); right != bars.end())
            std::rotate(bars.begin(), right, right + 1);
        Showing others;
        while (bars.size() >= m_mostBars)
            others.count += bars.takeLast().count;
        std::ranges::sort(bars, {}, [](const Showing& bar) { return std::pair(bar.rank, bar.text); });
        bars << others;
    }
    for (Showing& bar : bars)
        bar.correct = bar.correct && m_stage == Stage::Explaining;
    return bars;
}

void ShowMeBoard::advance() {
    if (m_stage == Stage::Asking) {
        become(Stage::Spread);
    } else if (m_stage == Stage::Spread) {
        m_context.audio.play(u"common/sounds/sparkle"_s, 0.6);
        become(Stage::Explaining);
    } else {
        ask();
    }
}

void ShowMeBoard::cycleLevel() {
    m_level = m_level + 1 < levels().size() ? m_level + 1 : 0;
    emit levelChanged();
}

void ShowMeBoard::pose() {
    ++m_number;
    m_given.clear();
    become(Stage::Asking);
}

void ShowMeBoard::become(Stage stage) {
    m_stage = stage;
    emit changed();
    emit counted();
    emit partsChanged();
}

void ShowMeBoard::hear(const QString& pupil, const QJsonObject& report) {
    constexpr std::size_t longestAnswer = 1000;
    const ShowMeReport told = snapshot::load<ShowMeReport>(report).value_or(ShowMeReport{});
    m_here << pupil;
    // A child's first answer stands, even if a slow link brings it after the spread is up.
    if (told.run == m_number && m_number > 0 && !m_given.contains(pupil) && !told.given.empty() &&
        told.given.size() <= longestAnswer) {
        if (const std::optional<Showing> shown = weigh(told.given))
            m_given[pupil] = *shown;
    }
    emit counted();
}

void ShowMeBoard::miss(const QString& pupil) {
    m_here.remove(pupil);
    emit counted();
}

QJsonObject ShowMeBoard::partFor(const QString& pupil) const {
    QJsonObject part = m_number > 0 ? asked() : QJsonObject();
    // Whoever has answered, and comes back on another device, is not asked again.
    const QJsonObject own = snapshot::save(ShowMePart{
        m_number, m_stage >= Stage::Spread || m_given.contains(pupil), m_stage == Stage::Explaining});
    for (auto each = own.begin(); each != own.end(); ++each)
        part.insert(each.key(), each.value());
    return part;
}

std::optional<Showing> showingOfNumber(const std::string& given, qint64 answer) {
    bool sound = false;
    const qint64 number = QString::fromStdString(given).toLongLong(&sound);
    if (!sound || number < 0)
        return std::nullopt;
    return Showing{QString::number(number), number == answer, number};
}

} // namespace numberyard
