#pragma once

#include "gamekit/card.h"
#include "games/photon/model/records_model.h"
#include "games/photon/rules/forge/worlds.h"

namespace numberyard::photon {

// The worlds' menus, and how far this pupil has got.
class WorldsModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game makes it.")
    // Those that are beaten are `on`.
    Q_PROPERTY(QList<numberyard::Card> worlds READ worlds NOTIFY changed)
    Q_PROPERTY(int levelCount READ levelCount CONSTANT)
    // The first that is not beaten, and the one that is open.
    Q_PROPERTY(int nextWorld READ nextWorldPlace NOTIFY changed)
    Q_PROPERTY(int world READ worldPlace WRITE open NOTIFY changed)
    Q_PROPERTY(QList<numberyard::photon::LevelCard> levels READ levels NOTIFY changed)
    Q_PROPERTY(int nextLevel READ nextLevel NOTIFY changed)

public:
    explicit WorldsModel(RecordsModel& records, const KeptSettings<Settings>& setUp);

    [[nodiscard]] QList<Card> worlds() const;
    static int levelCount() { return forge::worldCount * forge::levelsInAWorld; }
    [[nodiscard]] int nextWorldPlace() const { return static_cast<int>(nextWorld()); }
    [[nodiscard]] int worldPlace() const { return static_cast<int>(m_world); }
    [[nodiscard]] forge::World world() const { return m_world; }
    [[nodiscard]] QList<LevelCard> levels() const;
    [[nodiscard]] int nextLevel() const { return nextIn(m_world).number; }

    [[nodiscard]] forge::World nextWorld() const;
    // The first that is not won, or else the first with the fewest stars.
    [[nodiscard]] forge::InWorld nextIn(forge::World world) const;
    [[nodiscard]] bool isOpen(forge::InWorld level) const;
    void open(int place);

signals:
    void changed();

private:
    [[nodiscard]] int starsOf(forge::InWorld level) const { return m_records.recordOf(level.name()).stars; }
    [[nodiscard]] bool isBeaten(forge::World world) const { return starsOf(nextIn(world)) > 0; }

    const RecordsModel& m_records;
    const KeptSettings<Settings>& m_setUp;
    forge::World m_world = forge::World::Lenses;
};

} // namespace numberyard::photon
