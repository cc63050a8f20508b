pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Shell.Model
import Numberyard.Ui

// Where a pupil finds their picture.
Item {
    id: root

    required property ShellModel shell
    readonly property SignInModel signIn: shell.signIn
    property bool choosingClass: false

    function back(): void {
        if (choosingClass)
            choosingClass = false;
        else
            shell.closePicker();
    }

    Backdrop {}

    Heading {
        id: heading

        // In portrait the corner keys have a row of their own.
        y: Theme.margin + (Theme.portrait && !Theme.lowReach ? Theme.chrome : 0)
        text: root.choosingClass ? qsTr("Which class?") : qsTr("Who is playing?")
    }

    CardGrid {
        id: grid

        kind: root.choosingClass ? "class" : "pupil"
        cards: root.choosingClass ? root.signIn.classes : root.signIn.pupils
        least: root.choosingClass ? Qt.size(26, 10) : Qt.size(10.5, 11)
        growth: root.choosingClass ? 1.4 : 2.6
        centred: true
        // A long name gets a second line.
        wordy: !root.choosingClass && root.signIn.pupils.some(card => card.text.length > 12)
        checkable: root.choosingClass
        x: Theme.margin
        y: Theme.lowReach ? Math.ceil(root.height / 2) : heading.y + heading.height + 2 * Theme.gap
        width: root.width - 2 * x
        height: bar.y - y - Theme.gap
        ActionGroup.name: qsTr("Pupils")
        onChosen: key => {
            if (root.choosingClass)
                root.signIn.chooseClass(key);
            else
                root.signIn.signIn(key);
            root.choosingClass = false;
            wantedPage = 0;
        }
    }

    Lazy {
        anchors.centerIn: parent
        active: grid.cards.length === 0 && !root.signIn.reading
        sourceComponent: Column {
            Schoolhouse {
                id: school

                height: Math.round(46 * Theme.unit)
            }

            Panel {
                width: school.width
                height: Math.round(18 * Theme.unit)

                Caption {
                    anchors.fill: parent
                    anchors.margins: Theme.margin
                    picture: "pupils/guest"
                    text: qsTr("Your picture will be here once your teacher has added your class.")
                    textSize: 4
                }
            }
        }
    }

    Row {
        id: bar

        x: Math.round((root.width - width) / 2)
        y: root.height - (Theme.portrait && Theme.lowReach ? 2 : 1) * Theme.chrome
        spacing: Theme.gap
        ActionGroup.name: guest.text

        Key {
            id: guest

            objectName: "asGuest"
            width: Math.round(32 * Theme.unit)
            picture: "pupils/guest"
            text: qsTr("Guest")
            primary: true
            onTapped: root.signIn.signIn()
        }

        Key {
            objectName: "otherClass"
            visible: root.signIn.classes.length > 1
            width: guest.width
            icon: "swap"
            text: root.signIn.className
            onTapped: {
                Feedback.screenChanged();
                root.choosingClass = !root.choosingClass;
                grid.wantedPage = 0;
            }
        }
    }
}
