pragma Singleton
import QtQuick
import Numberyard.GameKit

// Who plays the pupil's part: their own animal, in their outfit, with the carriages that they have earned.
QtObject {
    // With none, or a guest who has earned nothing to wear, it is Pip.
    property GameModel game
    readonly property int outfit: game?.outfit ?? 0
    readonly property string driver: game?.driver || (outfit > 0 ? "pupils/fox" : "")
    readonly property int carriages: game?.carriages ?? 0
}
