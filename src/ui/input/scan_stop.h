#pragma once

#include <QList>
#include <QRectF>
#include <QString>

#include <functional>
#include <vector>

class QQuickItem;

namespace numberyard {

// A place where one-switch scanning rests: something to press, or a group of more stops. It points
// into the screen, so it is good only until that changes.
struct ScanStop {
    // What it is, from one look at the screen to the next.
    struct Id {
        const QQuickItem* item = nullptr;
        int part = -1;

        bool operator==(const Id&) const = default;
    };

    Id id;
    // In the window's coordinates.
    QRectF area;
    // Called as the highlight arrives.
    std::function<QString()> name;
    std::function<void()> press = {};
    std::vector<ScanStop> within = {};
    // It is one of several choices, so a press finishes with its group.
    bool settles = false;

    // The most that are worth stepping through one by one.
    static constexpr std::size_t fewEnough = 6;

    // There must be at least one. A single one stands for itself.
    static ScanStop group(const QString& name, std::vector<ScanStop> stops);
    // Many stops are gathered into their rows, or else into runs.
    static std::vector<ScanStop> gathered(std::vector<ScanStop> stops);
    // The groups of all that can be pressed under `root`.
    static std::vector<ScanStop> under(QQuickItem* root);

    // One outline, or one for each member where they lie far apart.
    [[nodiscard]] QList<QRectF> outlines() const;
};

using ScanStops = std::vector<ScanStop>;

} // namespace numberyard
