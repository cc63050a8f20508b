#include "window/endless_race.h"

#include "devices/tablet.h"
#include "games/race/model/race_model.h"
#include "support/facts.h"
#include "window/fakes.h"

#include <QCoreApplication>
#include <QTextStream>
#include <QTimer>

namespace numberyard::test {

int raceUntilKilled(const QString& dataFolder) {
    Tablet tablet({dataFolder, Machine::current(), systemClock, Executors::Threads::Some});
    const GameRecords records = GameRecords::of(tablet.records, theGuest());
    tablet.records.keepUp();
    tablet.settle();
    ManualTicker ticker;
    RecordingAudio audio;
    race::RaceModel game({records, tablet.executors.work(), ticker, audio, guestPupil, {}, Random(1)});
    game.open();
    game.closeHelp();
    game.resume();
    QTimer pupil;
    QObject::connect(&pupil, &QTimer::timeout, &pupil, [&] {
        game.start();
        ticker.advance(1000);
        if (game.stage() != GameModel::Stage::Playing ||
            game.lane()->phase() != race::LaneModel::Phase::Asking)
            return;
        game.lane()->give(game.lane()->question().answer());
        QTextStream(stdout) << "answered" << Qt::endl;
    });
    pupil.start(40);
    return QCoreApplication::exec();
}

} // namespace numberyard::test
