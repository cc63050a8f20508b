pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Teacher.Model

// Choosing what to print, and for whom.
DeskPage {
    id: root

    required property PrintModel printing
    // By PrintModel.Kind.
    readonly property list<string> keys: ["worksheets", "parents", "cards", "certificates", "homework"]
    readonly property list<string> glyphs: ["worksheet", "report", "pupil", "trophy", "home"]
    readonly property list<string> hints: [qsTr("Each pupil gets a sheet with their name. The answers come last."), qsTr("One page for each pupil, to send home."), qsTr("Cards to cut out, each with a child's name, picture and any picture password."), qsTr("Each names the topics that the child learnt between these dates."), qsTr("Each card opens one child's own games at home, in a browser. Tap a child to withdraw theirs.")]

    title: qsTr("Print")
    tools: DeskKey {
        objectName: "savePdf"
        strong: true
        icon: "export"
        text: qsTr("Save as PDF")
        onTapped: root.printing.save()
    }

    KeyFlow {
        id: kinds

        width: root.width

        Repeater {
            model: root.printing.kindNames.length

            DeskKey {
                required property int index

                objectName: "print-" + root.keys[index]
                checkable: true
                checked: root.printing.kind === index
                icon: root.glyphs[index]
                text: root.printing.kindNames[index]
                onTapped: root.printing.kind = index
            }
        }
    }

    DeskTable {
        y: kinds.height + Math.round(0.3 * Desk.em)
        width: root.width
        height: Math.min(wanted, root.body.height - y)
        model: root.printing.table
        name: root.printing.kindNames[root.printing.kind]
        rowEms: 3
        hint: root.hints[root.printing.kind]
    }
}
