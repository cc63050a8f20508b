#include "support/tour.h"

namespace numberyard::test {

namespace {

void tourHome(Rig& rig, const Visit& visit) {
    visit("home");
    rig.press("settings");
    visit("settings");
    rig.press("about");
    visit("about");
    rig.press("closeAbout");
    rig.press("choosePin");
    rig.press("digit-1");
    visit("pin");
    rig.press("closeSheet");
    rig.press("closeSettings");
}

void tourClass(Rig& rig, const Visit& visit) {
    if (rig.shows("pupilBand"))
        return;
    tourClassroom(rig, visit);
    tourBoard(rig, visit);
}

} // namespace

QList<TourPart> tourParts() {
    return {{"home", tourHome},       {"race", tourRace},   {"soroban", tourSoroban}, {"photon", tourPhoton},
            {"algebra", tourAlgebra}, {"squad", tourSquad}, {"class", tourClass}};
}

void tour(Rig& rig, const Visit& visit) {
    // NUMBERYARD_TOUR=soroban keeps to one part, while its screens are being worked on.
    const QString only = qEnvironmentVariable("NUMBERYARD_TOUR");
    for (const TourPart& part : tourParts()) {
        if (only.isEmpty() || only == part.name)
            part.play(rig, visit);
    }
}

} // namespace numberyard::test
