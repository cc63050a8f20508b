#pragma once

#include "window/app_fixture.h"

namespace numberyard::test {

using Visit = std::function<void(const QString& screen)>;

// Plays from a first launch through every screen, and calls `visit` with the name of each.
void tour(AppFixture& app, const Visit& visit);

// Each can be played alone, from a first launch. A game's goes from home and back.
struct TourPart {
    QString name;
    void (*play)(AppFixture&, const Visit&) = nullptr;
    // Those of its screens that have a picture in tests/fixtures/pictures.
    QStringList referenceScreens = {};
};
// All of them, or the one that NUMBERYARD_TOUR names. It throws if that names none.
QList<TourPart> tourParts();

// A guest is placed, wins a station, tries every kind of pad, the kit and the tables check.
void tourJourney(AppFixture& app, const Visit& visit);
// A pupil gives a password and does an assignment. It leaves no class behind.
void tourPupil(AppFixture& app, const Visit& visit);
// These two come last, since the first leaves a PIN and a class, which the second plays with.
void tourClassroom(AppFixture& app, const Visit& visit);
void tourBoard(AppFixture& app, const Visit& visit);
// As a board with thirty tablets, and then as a tablet.
void tourRoom(AppFixture& app, const Visit& visit);
// The desk's figures and its plan, in a small invented school, which it leaves behind.
void tourDesk(AppFixture& app, const Visit& visit);
// Its first class is then the one in hand.
void mergeInventedSchool(AppFixture& app, int classes, int weeks, int classSize);
// What the teacher of the tour types and pastes.
QString typedInTour();

} // namespace numberyard::test

namespace numberyard {

// From each game's tests/games/ID/window. The build writes this function.
QList<test::TourPart> toursOfGames();

} // namespace numberyard
