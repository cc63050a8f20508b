pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Photon.Model
import Numberyard.Ui

// The tray or the coordinates, Fire, and the keys that every level has.
Column {
    id: root

    required property TrialModel play
    required property Bench bench

    readonly property bool squat: Theme.lowReach && !Theme.portrait
    readonly property bool upright: !Theme.lowReach && !Theme.portrait

    signal codeWanted

    width: tools.width
    spacing: Math.round((upright ? 2.5 : 1) * Theme.unit)

    Lazy {
        visible: active
        active: root.play.plotted
        sourceComponent: PlotPad {
            width: root.width
            least: root.play.least
            most: least + root.bench.columns - 1
            mirrorsLeft: root.play.tray[0]?.left ?? 0
            onPlotted: (across, up) => root.play.plot(across, up)
        }
    }

    Flow {
        id: tray

        readonly property int count: root.play.tray.length
        readonly property int across: root.upright ? (count > 4 ? 3 : 2) : 5
        readonly property int room: Theme.portrait && root.play.blind ? 0.76 * width : width

        visible: !root.play.plotted
        width: root.width
        spacing: Math.round(Theme.unit)
        ActionGroup.name: qsTr("Tray")

        Repeater {
            model: tray.count

            TrayKey {
                required property int index

                objectName: "stock-" + index
                width: Math.floor((tray.room + tray.spacing) / tray.across - tray.spacing)
                height: Math.round(Math.max(44, Math.min(width + Theme.lip, 14 * Theme.unit)))
                card: root.play.tray[Math.min(index, root.play.tray.length - 1)]
                checked: root.play.held === index && card.left > 0
                silent: true
                onTouched: root.play.hold(index)
                onCarriedTo: position => root.play.drop(index, root.bench.cellAt(mapToItem(root.bench, position)))
                onTapped: {
                    if (!checked)
                        root.play.hold(index);
                }
            }
        }

        MainKey {
            objectName: "fire"
            visible: root.play.blind
            width: Theme.portrait ? tray.width - tray.room - tray.spacing : tray.width
            height: Math.round((root.squat ? 9.5 : 12) * Theme.unit)
            icon: "bolt"
            text: qsTr("Fire")
            color: pointedAt ? Theme.sun : root.play.canFire ? Theme.leaf : Theme.sand
            pointedAt: root.play.hintsFire
            silent: true
            onTapped: root.play.fire()
        }
    }

    PlayKeys {
        id: tools

        columns: root.upright ? 2 : 5
        keySize: Qt.size(Math.round(Math.max(44, (root.squat ? 10.6 : Theme.portrait ? 17 : 14.5) * Theme.unit)), Math.round((root.upright ? 11 : 11.8) * Theme.unit))
        canUndo: root.play.canUndo
        canRedo: root.play.canRedo
        canClear: root.play.placed > 0
        hintsLeft: root.play.hintsLeft
        onUndoWanted: root.play.undo()
        onRedoWanted: root.play.redo()
        onClearWanted: root.play.clear()
        onHintWanted: root.play.hint()
        onCodeWanted: root.codeWanted()
    }
}
