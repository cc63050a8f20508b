pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Algebra.Model
import Numberyard.Ui

// The symbols as keys, for calm mode and for pupils without clocks.
Item {
    id: root

    required property RainModel rain

    KeyGrid {
        id: grid

        anchors.centerIn: parent
        width: Math.min(root.width - Theme.gap, Math.round(columns * 17 * Theme.unit))
        layoutDirection: Qt.LeftToRight
        columns: root.width > 1.8 * root.height ? 8 : 4
        spacing: Math.round(0.8 * Theme.unit)
        ActionGroup.name: qsTr("Symbols")

        Repeater {
            model: (grid.columns === 4 ? "123+456−789×X0=÷" : "1234567890X=+−×÷").split("")

            DarkKey {
                id: key

                required property string modelData

                objectName: "symbol-" + modelData
                name: modelData
                width: grid.cell
                height: Math.min(Math.round(1.3 * width), Math.floor(root.height * grid.columns / 16) - grid.spacing)
                silent: true
                edge: root.rain.frozen ? Phosphor.ice : Phosphor.past
                onTapped: {
                    const middle = mapToItem(root, width / 2, height / 2);
                    root.rain.choose(modelData, Qt.point(middle.x / root.width * root.rain.columns, middle.y / root.height * root.rain.rows));
                }

                Glyph {
                    anchors.centerIn: parent
                    symbol: key.modelData
                    width: Math.round(0.85 * Math.min(key.width, key.height))
                    light: root.rain.frozen ? Phosphor.ice : symbol === "X" ? Phosphor.gold : Phosphor.symbol
                }
            }
        }
    }
}
