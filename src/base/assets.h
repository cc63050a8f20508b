#pragma once

#include <QStringList>

// Drawings, sounds, fonts and translations. They are kept beside the program in packs: one for each game,
// language and font, and one of what all share. A pack is opened when something in it is first asked for.
// Any thread may call these, once there is an application object.
namespace numberyard::assets {

// What Qt can open for an asset or a folder of them, such as "race/sounds". The first part names the pack.
QString pathOf(const QString& asset);
QStringList openPacks();
// Which of these packs cannot be opened, as a sentence. Empty if all can.
QString complaintAbout(const QStringList& packs);

} // namespace numberyard::assets
