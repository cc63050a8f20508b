#include "shell/map_model.h"

#include "gamekit/journeys.h"
#include "school/words/learning_words.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace numberyard {

namespace {

bool isWonOutOfTurn(TopicId station, const Journey& journey, const Guide& guide,
                    const Guide::Offered& offered) {
    return strandOf(station) != Strand::Branches && offered(station) && journey.hasWon(station) &&
           std::ranges::any_of(stationsOf(strandOf(station)), [&](TopicId each) {
               return levelOf(each) < levelOf(station) && offered(each) && !guide.knows(each);
           });
}

} // namespace

void MapModel::show(SharedRecords pupil, const SchoolClass& schoolClass) {
    m_class = schoolClass;
    if (std::exchange(m_pupil, std::move(pupil)) != m_pupil)
        setOpen(false);
    if (!m_open)
        return;
    const Journey before = m_journey;
    read();
    // A trip may have led on to other stations.
    if (before.at != m_journey.at || before.placed != m_journey.placed || before.won != m_journey.won)
        showNext();
    else
        showLeg(m_line, m_leg, m_at);
}

void MapModel::read() {
    m_journey = *journeyOf(*m_pupil);
    m_mastery = m_pupil->mastery();
}

Guide MapModel::guide() const {
    return {m_journey, m_mastery, offeredTo(m_class)};
}

std::vector<Leg> MapModel::legs() const {
    std::vector<Leg> legs = m_line == Strand::Branches ? std::vector<Leg>() : legsOf(m_line);
    std::erase_if(legs, [offered = offeredTo(m_class)](const Leg& leg) {
        return std::ranges::none_of(leg.stations, offered);
    });
    return legs;
}

QList<Card> MapModel::lines() const {
    QList<Card> cards;
    const auto add = [&](Strand line, qreal share) {
        cards << Card{snapshot::textOf(line),
                      strandName(line),
                      u"railway/icons/line-"_s + snapshot::textOf(line),
                      line == m_line,
                      {},
                      share};
    };
    const Guide guiding = guide();
    for (const Strand line : mainLines) {
        std::vector<TopicId> stations;
        std::ranges::copy_if(stationsOf(line), std::back_inserter(stations), offeredTo(m_class));
        const auto known =
            std::ranges::count_if(stations, [&guiding](TopicId station) { return guiding.knows(station); });
        if (!stations.empty())
            add(line, static_cast<qreal>(known) / static_cast<qreal>(stations.size()));
    }
    add(Strand::Branches, -1);
    return cards;
}

QString MapModel::country() const {
    const std::vector<Leg> all = legs();
    return snapshot::textOf(m_leg < std::ssize(all) ? all[m_leg].country : Country::Meadow);
}

QList<MapStop> MapModel::stationStops() const {
    constexpr std::array medals{""_L1, "bronze"_L1, "silver"_L1, "gold"_L1};
    const Leg leg = legs().at(static_cast<std::size_t>(m_leg));
    const Guide guiding = guide();
    const bool challenged = guiding.next() == Trip{Trip::Kind::Challenge, leg.stations.back()};
    const std::optional<TopicId> next = challenged ? std::nullopt : guiding.nextStation();
    QList<MapStop> stops;
    for (const TopicId station : leg.stations) {
        const auto medal = m_journey.medals.find(station);
        if (offeredTo(m_class)(station))
            stops << MapStop{
                .key = snapshot::textOf(station),
                .name = topicName(station),
                .emblem = emblemOf(station),
                .learnt = m_journey.hasLearnt(station),
                .medal = medals.at(medal == m_journey.medals.end() ? 0 : std::clamp(medal->second, 0, 3)),
                .won = m_journey.hasWon(station),
                .known = guiding.knows(station),
                .next = station == next,
                .stage = snapshot::textOf(guiding.stageAt(station)),
                .lesson = lessonFor({Trip::Kind::Race, station})};
    }
    const QString rival = leg.rival == 0 ? u"swift"_s : u"bot"_s;
    stops << MapStop{.key = u"challenge"_s,
                     .name = leg.rival == 0 ? QCoreApplication::translate("Shell", "Swift AI's challenge")
                                            : QCoreApplication::translate("Shell", "Math Bot's challenge"),
                     .rival = rival,
                     .won = m_journey.hasBeaten(leg),
                     .next = challenged,
                     .lesson = lessonFor({Trip::Kind::Challenge, leg.stations.back()})};
    return stops;
}

QList<MapStop> MapModel::branchStops() const {
    QList<MapStop> stops;
    QList<MapStop> sidings;
    for (const GameDescriptor& game : m_games) {
        if (!m_class.sees(game.id))
            continue;
        stops << MapStop{.key = game.id,
                         .name = game.name(),
                         .picture = game.picture,
                         .solved = game.solved(*m_pupil),
                         .lesson = {game.id}};
        for (const auto& [name, picture, choices] : game.sidings())
            sidings << MapStop{.key = picture.section(u'/', -1),
                               .name = name,
                               .picture = picture,
                               .lesson = {game.id, choices}};
    }
    return stops + sidings;
}

void MapModel::setOpen(bool open) {
    if (open == m_open || (open && !m_pupil))
        return;
    if (open) {
        read();
        showNext();
    }
    m_open = open;
    m_inShed = false;
    emit openChanged();
}

void MapModel::setInShed(bool inShed) {
    m_inShed = inShed && m_open;
    emit openChanged();
}

void MapModel::driveTo(int stop) {
    m_at = std::clamp(stop, 0, std::max(0, static_cast<int>(m_stops.size()) - 1));
    emit moved();
}

void MapModel::showNext() {
    // A child who has won a station out of turn wants to see it, wherever Go would lead.
    if (const std::optional<TopicId> at = m_journey.at;
        at && isWonOutOfTurn(*at, m_journey, guide(), offeredTo(m_class))) {
        showStation(*at);
        return;
    }
    const std::optional<Trip> trip = guide().next();
    const bool challenge = trip && trip->kind == Trip::Kind::Challenge;
    const std::optional<TopicId> station = challenge ? trip->topic : guide().nextStation();
    station ? showStation(*station) : showLeg(Strand::Branches, 0, 0);
    // The train pulls out of the station that was won, and on to the rival.
    if (challenge)
        driveTo(std::numeric_limits<int>::max());
}

void MapModel::showStation(TopicId station) {
    m_line = strandOf(station);
    const std::vector<Leg> all = legs();
    const auto leg = std::ranges::find(all, legOf(station).stations, &Leg::stations);
    const std::vector<TopicId>& stations = legOf(station).stations;
    const auto before =
        std::ranges::count_if(stations.begin(), std::ranges::find(stations, station), offeredTo(m_class));
    showLeg(m_line, static_cast<int>(leg - all.begin()), static_cast<int>(before));
}

void MapModel::showLeg(Strand line, int leg, int stop) {
    m_line = line;
    const auto count = static_cast<int>(legs().size());
    m_line = count == 0 ? Strand::Branches : line;
    m_leg = std::clamp(leg, 0, std::max(0, count - 1));
    m_stops = m_line == Strand::Branches ? branchStops() : stationStops();
    emit legChanged();
    driveTo(stop);
    emit arrived();
}

void MapModel::showLine(const QString& key) {
    const Strand line = fromName<Strand>(key.toStdString()).value_or(Strand::Branches);
    const Guide guiding = guide();
    const Guide::Offered offered = offeredTo(m_class);
    const std::vector<TopicId>& stations = stationsOf(line);
    const auto first =
        std::ranges::find_if(stations, [&](TopicId each) { return offered(each) && !guiding.knows(each); });
    line == Strand::Branches || first == stations.end() ? showLeg(line, 0, 0) : showStation(*first);
}

void MapModel::nextLeg() {
    if (m_leg + 1 < std::ssize(legs())) {
        showLeg(m_line, m_leg + 1, 0);
        return;
    }
    const QList<Card> all = lines();
    const qsizetype next = (std::ranges::find_if(all, &Card::on) - all.begin() + 1) % all.size();
    showLeg(fromName<Strand>(all[next].key.toStdString()).value_or(Strand::Branches), 0, 0);
}

void MapModel::previousLeg() {
    showLeg(m_line, m_leg - 1, std::numeric_limits<int>::max());
}

void MapModel::start(const QString& stage) {
    if (m_at >= m_stops.size())
        return;
    Lesson lesson = m_stops[m_at].lesson;
    if (!stage.isEmpty())
        lesson.choices[u"style"_s] = QStringList{stage};
    emit wanted(lesson);
}

} // namespace numberyard
