#include "window/pretend_room.h"

#include "app/games.h"

namespace numberyard::test {

void until(AppFixture& app, const std::function<bool()>& condition, const char* what) {
    until(
        [&] {
            app.settle();
            return condition();
        },
        what);
    app.render();
}

PretendTablet::PretendTablet(const sync::Address& board, const QString& name)
    : Rogue(board, sync::KeyPair::random(), {.name = name, .version = "1.0", .knocks = true}) {
    // Or the board would take it for one that has fallen behind.
    connect(link, &sync::Link::received, this, [this](const sync::Message& message) {
        if (std::holds_alternative<sync::Download>(message))
            send(sync::Taken{});
    });
}

void PretendTablet::enter() {
    begin();
    send(sync::Upload{QJsonObject(), true});
    await<sync::Stored>();
    tell();
}

void PretendTablet::answer(const Attempt& attempt) {
    ++report.answers;
    report.recent.push_back(attempt);
    if (report.recent.size() > room::Report::mostRecent)
        report.recent.erase(report.recent.begin());
    tell();
}

PretendTablets knockAt(AppFixture& app, int count) {
    const sync::Hub& hub = *app.application().shell().room()->hub();
    PretendTablets tablets;
    while (std::ssize(tablets) < count) {
        tablets.push_back(
            std::make_unique<PretendTablet>(hub.address(), QString("T-%1").arg(tablets.size() + 1)));
        NUMBERYARD_AWAIT(app, hub.knocks().size() == std::ssize(tablets));
    }
    return tablets;
}

void signInAll(AppFixture& app, const PretendTablets& tablets) {
    const Classroom& classroom = app.application().shell().classroom();
    const QList<Pupil> pupils = classroom.school().pupilsOf(classroom.current().id);
    for (qsizetype place = 0; const auto& tablet : tablets) {
        tablet->report = {pupils.at(place++).id, "race", room::Stage::Playing};
        tablet->enter();
    }
}

PretendBoard::PretendBoard(const QList<Pupil>& pupils)
    : games(allGames()),
      context{
          GameRecords::of(records, theGuest()), executors.work(), ticker, audio, guestPupil, {}, Random(1)} {
    school.enrol("Oak", pupils);
    settle();
}

} // namespace numberyard::test
