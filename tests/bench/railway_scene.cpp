#include "bench/scene.h"

#include <QTimer>

namespace numberyard::test {

// The train never stands still: it is driven on through every country, a stop at a time.
Scene railwayScene() {
    const auto start = [](const Stage& stage) {
        QTimer::singleShot(1500, &stage.application,
                           [&shell = stage.application.shell()] { shell.map()->setOpen(true); });
    };
    const auto drive = [](const Stage& stage, int /*turn*/) {
        for (const QQuickItem* key : itemsCalled(stage, "driveOn")) {
            stage.hands.land(0, boundsOf(key).center());
            stage.hands.lift(0);
        }
    };
    return {"railway", {}, 30, start, 700, drive};
}

} // namespace numberyard::test
