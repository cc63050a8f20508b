#include "games/photon/model/show_mirrors.h"

#include "base/snapshot.h"
#include "games/photon/model/photon_model.h"
#include "games/photon/model/sounds.h"
#include "games/photon/rules/generator.h"
#include "platform/audio/audio.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace numberyard::photon {
namespace {

struct MirrorWords {
    Q_DECLARE_TR_FUNCTIONS(ShowMe)
};

// Each needs two mirrors or more, since one leaves only one way.
constexpr std::array shownDifficulties{3, 5, 9};

QStringList difficultyNames() {
    return {MirrorWords::tr("Easy"), MirrorWords::tr("Medium"), MirrorWords::tr("Hard")};
}

// A character for each cell.
std::string notationOf(const Level& level, const Mirrors& mirrors) {
    std::string cells(static_cast<std::size_t>(level.cellCount()), '.');
    for (const Mirror& mirror : mirrors)
        cells.at(mirror.cell) = nameOf(mirror.tilt).front();
    return cells;
}

} // namespace

MirrorBoard::MirrorBoard(const GameContext& context, const LessonChoices& /*unused*/)
    : ShowMeBoard(context, 7), m_generator(context.executor) {}

QStringList MirrorBoard::levels() const {
    return difficultyNames();
}

void MirrorBoard::ask() {
    m_generator.run([recipe = Recipe::of(context().random.next(),
                                         shownDifficulties.at(level()))] { return generate(recipe); },
                    [this](const Puzzle& puzzle) {
                        m_puzzle = puzzle;
                        m_level = std::get<Level>(Level::fromRows(puzzle.rows));
                        pose();
                        emit posed();
                    });
}

QJsonObject MirrorBoard::asked() const {
    return snapshot::save(m_puzzle);
}

std::optional<Showing> MirrorBoard::weigh(const std::string& given) const {
    Mirrors mirrors;
    for (int cell = 0; cell < std::ssize(given); ++cell) {
        if (const auto tilt = fromName<Tilt>(given.substr(cell, 1)))
            mirrors.push_back({cell, *tilt});
    }
    const Light light = m_level.holds(mirrors) ? trace(m_level, mirrors) : Light();
    if (!light.wins)
        return std::nullopt;
    // A mirror that the light never meets does not make another solution.
    std::erase_if(mirrors,
                  [&](const Mirror& mirror) { return std::ranges::count(light.path, mirror.cell) == 0; });
    return Showing{sketchWith(mirrors), std::ssize(mirrors) <= par(), std::ssize(mirrors)};
}

QString MirrorBoard::sketchWith(const Mirrors& mirrors) const {
    QStringList rows;
    for (const std::string& row : m_puzzle.rows)
        rows << QString::fromStdString(row);
    for (const Mirror& mirror : mirrors)
        rows[mirror.cell / m_level.size()].replace(mirror.cell % m_level.size(), 1,
                                                   snapshot::textOf(mirror.tilt));
    return rows.join(u' ');
}

MirrorSeat::MirrorSeat(const GameContext& context)
    : ShowMeSeat(context, PhotonModel::gameId),
      m_bench({.tap = [this](int cell) { apply({Action::Kind::Tap, cell}); },
               .move =
                   [this](int from, int to) {
                       return std::ranges::count(apply({Action::Kind::Slide, from, to}), Event::Moved) > 0;
                   },
               .drop = [this] { apply({Action::Kind::Drop}); }}) {}

bool MirrorSeat::take(const QJsonObject& part) {
    const std::optional<Puzzle> puzzle = snapshot::load<Puzzle>(part);
    const std::optional<Round> round = puzzle ? Round::from({.puzzle = *puzzle}) : std::nullopt;
    if (!round)
        return false;
    m_round = *round;
    m_bench.wipe();
    m_bench.show(m_round.level(), m_round.mirrors());
    emit moved();
    return true;
}

Events MirrorSeat::apply(Action action) {
    if (!isOpen())
        return {};
    Events events = m_round.apply(action);
    m_bench.show(m_round.level(), m_round.mirrors());
    for (const Event event : events) {
        if (event == Event::Refused && action.kind != Action::Kind::Tap)
            continue;
        context().audio.play(u"photon/sounds/"_s + soundOf(event, m_round.light().litTargets.count()));
        if (event == Event::Refused)
            emit m_bench.refused(action.cell);
    }
    if (m_round.isWon())
        show(notationOf(m_round.level(), m_round.mirrors()), true,
             Attempt{TopicId::PlanningReflections, "code " + m_round.state().puzzle.code,
                     std::to_string(m_round.mirrors().size()), true});
    emit moved();
    return events;
}

} // namespace numberyard::photon
