#include "games/race/model/line_up_model.h"

#include "base/snapshot.h"
#include "gamekit/pupil_cards.h"
#include "games/race/rules/team.h"

#include <QPointingDevice>

namespace numberyard::race {
namespace {

bool hasMultiTouch() {
    return std::ranges::any_of(QInputDevice::devices(), [](const QInputDevice* device) {
        const auto* pointer = qobject_cast<const QPointingDevice*>(device);
        return pointer && pointer->type() == QInputDevice::DeviceType::TouchScreen &&
               pointer->maximumPoints() > 1;
    });
}

} // namespace

void PlaceModel::setPlayer(const Player& player) {
    m_player = player;
    emit playerChanged();
}

LineUpModel::LineUpModel(const GameContext& context, DocumentKey key, const SetUpModel& setUp)
    : m_records(context.records), m_key(std::move(key)), m_classmates(context.classmates),
      m_admitted{context.pupil}, m_askPassword(context.askPassword), m_followed(setUp.settings()) {
    LineUp lineUp = snapshot::load<LineUp>(m_records.own->read(m_key).body).value_or(LineUp{});
    m_count = std::clamp(static_cast<int>(lineUp.places.size()), fewestLanes, mostLanes);
    m_turns = lineUp.turns;
    lineUp.places.resize(mostLanes, {{}, m_followed});
    for (const Place& stored : lineUp.places) {
        auto* place = m_places.emplace_back(new PlaceModel(context.schoolClass));
        place->setParent(this);
        place->choose(stored.settings);
        const QString pupil = QString::fromStdString(stored.pupil);
        place->setPlayer(Player::among(m_classmates, admits(pupil) ? pupil : QString()));
        connect(place, &ChoiceModel::changed, this, &LineUpModel::keep);
    }
    connect(&setUp, &ChoiceModel::changed, this, [this, &setUp] { follow(setUp.settings()); });
}

bool LineUpModel::turns() const {
    return m_turns == Turns::Automatic ? !hasMultiTouch() : m_turns == Turns::Always;
}

std::vector<Place> LineUpModel::places() const {
    std::vector<Place> places;
    places.reserve(static_cast<std::size_t>(m_count));
    for (const PlaceModel* place : m_places.first(m_count))
        places.push_back({place->player().pupil.toStdString(), place->settings()});
    return places;
}

QList<SharedRecords> LineUpModel::records() const {
    QList<SharedRecords> all;
    for (const PlaceModel* place : m_places.first(m_count))
        all << m_records.classmate(place->player().pupil);
    return all;
}

bool LineUpModel::admits(const QString& pupil) const {
    return std::ranges::any_of(m_classmates, [&](const Pupil& each) {
        return each.ids.contains(pupil) && (each.password.isEmpty() || m_admitted.contains(each.id));
    });
}

PlaceModel* LineUpModel::place(int lane) const {
    return m_places[std::clamp(lane, 0, mostLanes - 1)];
}

QList<Card> LineUpModel::candidates() const {
    const Player guest = Player::among({}, {});
    return QList{Card{guest.pupil, guest.name, guest.picture}} + cardsOf(m_classmates);
}

void LineUpModel::seat(int lane, const QString& pupil) {
    const Player player = Player::among(m_classmates, pupil);
    if (player.pupil != guestPupil && !admits(pupil)) {
        if (m_askPassword)
            m_askPassword(player.pupil, this, [this, lane, id = player.pupil] {
                m_admitted << id;
                seat(lane, id);
            });
        return;
    }
    const Player before = place(lane)->player();
    for (PlaceModel* other : m_places.first(m_count)) {
        if (player.pupil != guestPupil && other->player().pupil == player.pupil)
            other->setPlayer(before);
    }
    place(lane)->setPlayer(player);
    // So that they have been read by the time that Start is tapped.
    m_records.classmate(player.pupil);
    keep();
}

void LineUpModel::addLane() {
    if (m_count == mostLanes)
        return;
    place(m_count)->setPlayer(Player::among({}, {}));
    place(m_count)->choose(m_followed);
    ++m_count;
    keep();
}

void LineUpModel::removeLane(int lane) {
    if (m_count == fewestLanes || lane < 0 || lane >= m_count)
        return;
    for (int next = lane + 1; next < m_count; ++next) {
        place(next - 1)->setPlayer(place(next)->player());
        place(next - 1)->choose(place(next)->settings());
    }
    --m_count;
    keep();
}

void LineUpModel::setTurns(bool on) {
    m_turns = on ? Turns::Always : Turns::Never;
    keep();
}

void LineUpModel::follow(const Settings& setUp) {
    const Settings before = std::exchange(m_followed, setUp);
    for (PlaceModel* place : std::as_const(m_places)) {
        Settings own = place->settings();
        if (factsKey(own) == factsKey(before)) {
            own.set = setUp.set;
            own.mix = setUp.mix;
            own.tables = setUp.tables;
        }
        if (own.pace == before.pace)
            own.pace = setUp.pace;
        place->choose(own);
    }
    // A touch screen may have come to light since the view last asked.
    emit changed();
}

void LineUpModel::keep() {
    m_records.own->put(m_key, {LineUp::formatVersion, snapshot::save(LineUp{places(), m_turns})});
    emit changed();
}

} // namespace numberyard::race
