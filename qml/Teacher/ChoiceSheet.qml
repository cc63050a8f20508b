pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Room
import Numberyard.Teacher.Model
import Numberyard.Ui

// One of a list, or several.
Sheet {
    id: root

    required property DialogModel dialog
    readonly property bool several: dialog.kind === DialogModel.Several

    function leastCard(): size {
        switch (dialog.look) {
        case DialogModel.Faces:
            return Qt.size(11.5, 12);
        case DialogModel.Rounds:
            // A whole row, since a score and a date are long in any language.
            return Qt.size(80, 12);
        case DialogModel.Pair:
            return Qt.size(40, 30);
        default:
            return Qt.size(27, 9.5);
        }
    }

    objectName: "choiceSheet"
    open: dialog.kind === DialogModel.One || several
    title: dialog.title
    breadth: 110

    controls: Column {
        spacing: Theme.margin

        Pictures {
            x: Math.round((parent.width - width) / 2)
            visible: names !== ""
            names: root.open ? root.dialog.text : ""
            side: Math.round(14 * Theme.unit)
        }

        CardGrid {
            kind: "choice"
            cards: root.dialog.cards
            checkable: true
            aspect: root.dialog.look === DialogModel.Rounds ? 1.5 : 1
            least: root.leastCard()
            width: parent.width
            height: Math.min(Math.round(67 * Theme.unit), Math.ceil(cards.length / columnsIn(width)) * (Math.ceil(leastHeight) + spacing) - spacing)
            ActionGroup.name: root.title
            onChosen: key => root.dialog.answer(key)
        }

        Key {
            objectName: "closeSheet"
            width: parent.width
            height: Math.round(10 * Theme.unit)
            primary: root.several
            color: root.several ? Theme.leaf : Theme.sand
            icon: root.several ? "check" : "back"
            text: root.several ? qsTr("Done") : qsTr("Back")
            ActionGroup.name: text
            onTapped: root.dialog.cancel()
        }
    }
}
