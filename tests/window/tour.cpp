#include "window/tour.h"

namespace numberyard::test {

namespace {

void tourHome(AppFixture& app, const Visit& visit) {
    visit("home");
    app.press("settings");
    visit("settings");
    app.press("about");
    visit("about");
    app.press("closeAbout");
    app.press("choosePin");
    app.press("digit-1");
    visit("pin");
    app.press("closeSheet");
    app.press("closeSettings");
}

void tourClass(AppFixture& app, const Visit& visit) {
    if (app.shows("pupilBand"))
        return;
    tourClassroom(app, visit);
    tourBoard(app, visit);
}

} // namespace

QList<TourPart> tourParts() {
    QList<TourPart> parts = toursOfGames();
    parts.prepend({"home", tourHome});
    parts.append({"journey", tourJourney});
    parts.append({"pupil", tourPupil});
    parts.append({"class", tourClass});
    parts.append({"room", tourRoom});
    parts.append({"desk", tourDesk});
    const QString only = qEnvironmentVariable("NUMBERYARD_TOUR");
    parts.removeIf([&](const TourPart& part) { return !only.isEmpty() && part.name != only; });
    if (parts.isEmpty())
        throw std::runtime_error("the tour has no part called " + only.toStdString());
    return parts;
}

void tour(AppFixture& app, const Visit& visit) {
    for (const TourPart& part : tourParts())
        part.play(app, visit);
}

} // namespace numberyard::test
