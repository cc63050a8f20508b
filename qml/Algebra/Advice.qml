import QtQuick
import Numberyard.Algebra.Model
import Numberyard.Ui

// What the pupil is being told.
Pane {
    id: root

    required property WorkModel work

    Label {
        objectName: "advice"
        anchors.fill: parent
        anchors.margins: Math.round(1.1 * Theme.unit)
        text: root.work.advice
        color: Phosphor.pale
        fitted: true

        Spoken {
            rank: Spoken.Advice
        }
    }
}
