#include "games/photon/model/worlds_model.h"

#include "games/photon/model/forge_views.h"
#include "games/photon/words/forge_words.h"
#include "games/photon/words/world_levels.h"

using namespace Qt::StringLiterals;

namespace numberyard::photon {

WorldsModel::WorldsModel(RecordsModel& records, const KeptSettings<Settings>& setUp)
    : m_records(records), m_setUp(setUp) {
    connect(&records, &RecordsModel::changed, this, &WorldsModel::changed);
}

QList<Card> WorldsModel::worlds() const {
    QList<Card> cards;
    for (const forge::World world : forge::allWorlds()) {
        int stars = 0;
        for (int number = 1; number <= forge::levelsInAWorld; ++number)
            stars += starsOf({world, number});
        const QString key = snapshot::textOf(world);
        cards << Card{key,
                      forge::worldName(world),
                      u"photon/worlds/"_s + key,
                      isBeaten(world),
                      QString::number(stars),
                      stars / (3.0 * forge::levelsInAWorld)};
    }
    return cards;
}

QList<LevelCard> WorldsModel::levels() const {
    QList<LevelCard> cards;
    for (const forge::WorldLevel& level : forge::levelsOf(m_world))
        cards << LevelCard{level.place.number, forge::worldName(m_world), mapOf(level.puzzle.text),
                           starsOf(level.place), isOpen(level.place)};
    return cards;
}

forge::World WorldsModel::nextWorld() const {
    const std::vector<forge::World> all = forge::allWorlds();
    return *std::find_if_not(all.begin(), all.end() - 1,
                             [this](forge::World world) { return isBeaten(world); });
}

forge::InWorld WorldsModel::nextIn(forge::World world) const {
    forge::InWorld next{world};
    for (int number = 2; number <= forge::levelsInAWorld; ++number) {
        if (starsOf({world, number}) < starsOf(next))
            next.number = number;
    }
    return next;
}

bool WorldsModel::isOpen(forge::InWorld level) const {
    return m_setUp.settings().allOpen || level.number == 1 || starsOf(level) > 0 ||
           starsOf({level.world, level.number - 1}) > 0;
}

void WorldsModel::open(int place) {
    m_world = static_cast<forge::World>(std::clamp(place, 0, forge::worldCount - 1));
    emit changed();
}

} // namespace numberyard::photon
