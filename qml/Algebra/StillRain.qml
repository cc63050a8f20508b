pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Algebra.Model
import Numberyard.Ui

// The symbols as keys, for calm mode and for pupils without clocks.
Item {
    id: root

    required property RainModel rain

    readonly property list<string> symbols: rain.symbols
    // The places in that list, as on a keypad.
    readonly property list<int> order: (grid.columns === 4 ? [1, 2, 3, 11, 4, 5, 6, 12, 7, 8, 9, 15, 10, 0, 13, 14] : [1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 10, 13, 11, 12, 15, 14]).concat([16, 17, 18, 19, 20])

    KeyGrid {
        id: grid

        anchors.centerIn: parent
        width: Math.min(root.width - Theme.gap, Math.round(columns * 17 * Theme.unit))
        layoutDirection: Qt.LeftToRight
        columns: root.width > 1.8 * root.height ? (root.symbols.length > 16 ? 7 : 8) : 4
        spacing: Math.round(0.8 * Theme.unit)
        ActionGroup.name: qsTr("Symbols")

        Repeater {
            model: root.symbols.length

            DarkKey {
                id: key

                required property int index
                readonly property string symbol: root.symbols[root.order[index]] ?? ""

                objectName: "symbol-" + symbol
                name: symbol
                width: grid.cell
                height: Math.min(Math.round(1.3 * width), Math.floor(root.height / Math.ceil(root.symbols.length / grid.columns)) - grid.spacing)
                silent: true
                pointedAt: symbol === root.rain.cued
                edge: root.rain.frozen ? Phosphor.ice : pointedAt ? Phosphor.gold : Phosphor.past
                onTapped: {
                    const middle = mapToItem(root, width / 2, height / 2);
                    root.rain.choose(symbol, Qt.point(middle.x / root.width * root.rain.columns, middle.y / root.height * root.rain.rows));
                }

                Glyph {
                    anchors.centerIn: parent
                    symbol: key.symbol
                    width: Math.round(0.85 * Math.min(key.width, key.height))
                    light: root.rain.frozen ? Phosphor.ice : Phosphor.lightOf(symbol)
                }
            }
        }
    }
}
