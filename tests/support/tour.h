#pragma once

#include "support/rig.h"

namespace numberyard::test {

using Visit = std::function<void(const QString& screen)>;

// Plays from a first launch through every screen, and calls `visit` with the name of each.
void tour(Rig& rig, const Visit& visit);

// Each can be played alone, from a first launch.
struct TourPart {
    QString name;
    void (*play)(Rig&, const Visit&) = nullptr;
};
QList<TourPart> tourParts();

// Each game's part of it, from home and back.
void tourRace(Rig& rig, const Visit& visit);
void tourSoroban(Rig& rig, const Visit& visit);
void tourPhoton(Rig& rig, const Visit& visit);
void tourAlgebra(Rig& rig, const Visit& visit);
void tourSquad(Rig& rig, const Visit& visit);
// These two come last, since the first leaves a PIN and a class, which the second plays with.
void tourClassroom(Rig& rig, const Visit& visit);
void tourBoard(Rig& rig, const Visit& visit);
// What the teacher of the tour types and pastes.
QString typedInTour();

} // namespace numberyard::test
