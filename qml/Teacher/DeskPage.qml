import QtQuick
import Numberyard.Art
import Numberyard.Input
import Numberyard.Ui

// A page of the desk: its title and its keys, on one line where they fit, and under them whatever is put inside it.
Item {
    id: root

    property string title
    property string detail
    // An Art name.
    property string picture
    // It has a key that goes back.
    property bool deep: false
    property alias tools: keys.data
    default property alias content: body.data
    readonly property alias body: body

    readonly property real lead: (deep ? back.width + Desk.gap : 0) + (picture !== "" ? portrait.width + Desk.gap : 0)
    readonly property bool oneLine: lead + Math.max(wholeHeading.length, Math.min(wholeNote.length, 24 * Desk.em)) + Desk.margin + keys.wanted < width

    signal wentBack

    Unwrapped {
        id: wholeHeading

        target: heading
    }

    Unwrapped {
        id: wholeNote

        target: note
    }

    DeskKey {
        id: back

        objectName: "pageBack"
        visible: root.deep
        x: Theme.sideways(0, width, root.width)
        icon: "back"
        name: qsTr("Back")
        ActionGroup.name: name
        onTapped: root.wentBack()
    }

    Art {
        id: portrait

        name: root.picture
        x: Theme.sideways(root.lead - width - Desk.gap, width, root.width)
        width: Desk.target
        height: width
    }

    Column {
        id: words

        x: Theme.sideways(root.lead, width, root.width)
        y: Math.max(0, Math.round((Desk.target - height) / 2))
        width: root.width - root.lead - (root.oneLine ? keys.wanted + Desk.margin : 0)

        DeskText {
            id: heading

            objectName: "pageTitle"
            width: words.width
            text: root.title
            size: 1.4
            font.bold: true
            Accessible.role: Accessible.Heading
        }

        DeskText {
            id: note

            objectName: "pageDetail"
            visible: text !== ""
            width: words.width
            text: root.detail
            size: 0.9
            color: Desk.soft
        }
    }

    KeyFlow {
        id: keys

        x: root.oneLine ? Theme.sideways(root.width - width, width, root.width) : 0
        y: root.oneLine ? 0 : Math.max(Desk.target, words.height)
        width: root.oneLine ? wanted + 1 : root.width
        ActionGroup.name: qsTr("Tools")
    }

    Item {
        id: body

        y: Math.max(Desk.target, words.height, keys.y + keys.height) + Math.round(0.45 * Desk.em)
        width: root.width
        height: root.height - y
        ActionGroup.name: root.title
    }
}
