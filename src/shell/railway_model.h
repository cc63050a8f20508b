#pragma once

#include "learning/railway.h"
#include "records/kept.h"

#include <QtQmlIntegration/qqmlintegration.h>

namespace numberyard {

// What the pupil, or the guest, has earned on the railway. The pieces are given by their numbers.
class RailwayModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell makes it.")
    Q_PROPERTY(int carriages READ carriages NOTIFY changed)
    Q_PROPERTY(int stations READ stations NOTIFY changed)
    Q_PROPERTY(int outfits READ outfits NOTIFY changed)
    // 0 for none.
    Q_PROPERTY(int outfit READ outfit WRITE wear NOTIFY changed)
    // There is a piece that the pupil has not seen.
    Q_PROPERTY(bool grown READ hasGrown NOTIFY changed)
    // The next piece's Art name, or nothing once all are earned; how far off it is; and how near, to 1.
    Q_PROPERTY(QString next READ next NOTIFY changed)
    Q_PROPERTY(int pointsToGo READ pointsToGo NOTIFY changed)
    Q_PROPERTY(double nearness READ nearness NOTIFY changed)

public:
    // The railway never shrinks, whatever `points` may do.
    void show(SharedRecords pupil, int points);

    [[nodiscard]] int carriages() const { return count(Reward::Kind::Carriage); }
    [[nodiscard]] int stations() const { return count(Reward::Kind::Station); }
    [[nodiscard]] int outfits() const { return count(Reward::Kind::Outfit); }
    [[nodiscard]] int outfit() const { return std::clamp(m_now.outfit, 0, outfits()); }
    [[nodiscard]] bool hasGrown() const { return earned() > m_now.seen; }
    [[nodiscard]] QString next() const;
    [[nodiscard]] int pointsToGo() const { return std::max(0, pointsFor(earned()) - m_now.points); }
    [[nodiscard]] double nearness() const;

    void wear(int outfit);
    Q_INVOKABLE void admire();

signals:
    void changed();
    // A piece has just been earned. An outfit is put on at once.
    void rewarded(const QString& picture);

private:
    struct Railway {
        static constexpr int formatVersion = 1;

        int points = 0;
        int seen = 0;
        int outfit = 0;

        void absorb(const Railway& earlier) {
            points = std::max(points, earlier.points);
            seen = std::max(seen, earlier.seen);
        }

        bool operator==(const Railway&) const = default;

        static void fields(auto& self, auto&& field) {
            field("points", self.points);
            field("seen", self.seen);
            field("outfit", self.outfit);
        }
    };

    [[nodiscard]] Kept<Railway> kept() const;
    [[nodiscard]] QString pictureAt(int place) const;
    [[nodiscard]] int earned() const;
    [[nodiscard]] int count(Reward::Kind kind) const;
    // 0 for a place that has no reward.
    [[nodiscard]] int pointsFor(int place) const;
    void change(const Railway& railway);

    SharedRecords m_pupil;
    Railway m_now;
    std::vector<Reward> m_rewards = railwayRewards();
};

} // namespace numberyard
