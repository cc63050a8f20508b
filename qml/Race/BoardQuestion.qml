pragma ComponentBehavior: Bound

import QtQuick
import Numberyard.Kit
import Numberyard.Kit.Model
import Numberyard.Ui

// A question for the whole class to see, and then how it is done.
Item {
    id: root

    required property kitQuestion question
    required property bool explaining

    anchors.fill: parent
    anchors.margins: Math.round(2.5 * Theme.unit)

    Asked {
        visible: !root.explaining
        anchors.fill: parent
        question: root.question
        formula.largest: 34 * Theme.unit
        formula.withLine: true
    }

    Lazy {
        active: root.explaining
        anchors.fill: parent
        sourceComponent: Explained {
            question: root.question
        }
    }
}
