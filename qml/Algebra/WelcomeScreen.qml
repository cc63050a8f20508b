pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Ui

// The title page. Any touch or key moves on.
Item {
    id: root

    required property bool moving
    property real pulse: 0.8

    readonly property real breadth: Math.min(width - 2 * Theme.margin, 124 * Theme.unit)

    signal done

    component Outlined: Title {
        width: Math.round(root.breadth)
        height: Math.round(1.2 * size)
        plain: true
    }

    objectName: "welcome"
    Keys.onPressed: event => {
        // Those three still lead to the corner keys, and home.
        event.accepted = ![Qt.Key_Tab, Qt.Key_Backtab, Qt.Key_Escape, Qt.Key_Back].includes(event.key);
        if (event.accepted)
            done();
    }
    onEnabledChanged: {
        if (enabled)
            forceActiveFocus();
    }
    Component.onCompleted: forceActiveFocus()

    SequentialAnimation on pulse {
        running: root.moving
        loops: Animation.Infinite

        NumberAnimation {
            to: 0.3
            duration: 650
            easing.type: Easing.InOutSine
        }

        NumberAnimation {
            to: 0.8
            duration: 650
            easing.type: Easing.InOutSine
        }
    }

    TapArea {
        objectName: "continue"
        anchors.fill: parent
        listed: Theme.oneSwitch
        Accessible.role: Accessible.Button
        Accessible.name: prompt.text
        Accessible.onPressAction: tap()
        onTouched: Feedback.keyTouched()
        onTapped: root.done()
    }

    Column {
        anchors.centerIn: parent
        anchors.verticalCenterOffset: -Math.round(2.5 * Theme.unit)
        width: Math.round(root.breadth)

        Title {
            width: parent.width
            text: qsTr("MATH MASTER")
            color: Phosphor.green
            size: (Theme.portrait ? 13 : 16) * Theme.unit
        }

        Title {
            width: parent.width
            text: qsTr("Algebra")
            color: Phosphor.gold
            size: 8.5 * Theme.unit
            glow: root.pulse
        }

        Art {
            anchors.horizontalCenter: parent.horizontalCenter
            name: "algebra/logo"
            smooth: false
            width: Math.round((Theme.portrait ? 56 : 34) * Theme.unit)
            height: width
        }

        Column {
            width: parent.width
            topPadding: Math.round((Theme.portrait ? 6 : 1.5) * Theme.unit)
            bottomPadding: topPadding

            Repeater {
                model: qsTr("“If it is not right, do not do it; if it is not true, do not say it.”").replace("; ", ";\n").split("\n").concat([qsTr("Marcus Aurelius")])

                Outlined {
                    required property string modelData

                    text: modelData
                    size: 3.2 * Theme.unit
                    color: Phosphor.gold
                    opacity: 0.65
                }
            }
        }

        Outlined {
            id: prompt

            objectName: "prompt"
            text: Theme.mouseInUse ? qsTr("Click to continue") : qsTr("Tap to continue")
            size: 4.6 * Theme.unit
            color: Phosphor.pale
        }
    }

    Outlined {
        anchors.horizontalCenter: parent.horizontalCenter
        y: root.height - height - Math.round(Theme.lowReach && Theme.portrait ? Theme.chrome : Theme.unit)
        text: qsTr("Created By Teacher Evan (Ewaldt Botha)")
        size: 2.5 * Theme.unit
        color: "white"
        opacity: 0.5
    }
}
