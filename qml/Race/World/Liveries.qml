pragma Singleton
import QtQuick

// The colours of the class's wagons and teams. A team also has a name, so colour alone never tells it.
QtObject {
    readonly property list<color> colours: ["#ff8f80", "#7cc8f8", "#ffd45c", "#8fdc7c", "#bc9cf8", "#ffb070"]
    readonly property list<string> names: [qsTr("Red team"), qsTr("Blue team"), qsTr("Yellow team"), qsTr("Green team"), qsTr("Purple team"), qsTr("Orange team")]
}
