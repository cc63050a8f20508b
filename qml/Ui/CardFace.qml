pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Art
import Numberyard.GameKit
import Numberyard.Loading

// A card's picture and words: stacked where it is tall, and side by side where it is wide.
Item {
    id: root

    required property listCard card
    // The picture's width to its height.
    property real aspect: 1
    // Under a picture, the words get a second line.
    property bool wordy: false
    readonly property bool pictured: card.picture !== ""
    // A card that is about two has a picture at each end.
    readonly property list<string> pictures: card.picture.split(" ")
    readonly property bool paired: pictures.length > 1
    readonly property bool symbolic: card.picture.startsWith("common/icons/")
    readonly property bool stacked: pictured && width < 2 * height
    readonly property real meterRoom: card.share < 0 ? 0 : Math.round(2.8 * Theme.unit)
    readonly property real line: Math.min(5.5 * Theme.unit, (stacked ? 0.3 : card.detail === "" ? 1 : 0.56) * (height - meterRoom))
    readonly property real detailLine: card.detail === "" ? 0 : 0.78 * line
    readonly property real wordsRoom: stacked && wordy ? 1.4 * line : line

    Art {
        id: picture

        readonly property real room: root.stacked ? root.height - root.wordsRoom - root.detailLine : root.height

        name: root.pictures[0]
        wash: root.symbolic ? Theme.ink : "transparent"
        x: Math.round(root.stacked ? (root.width - width) / 2 : Theme.sideways(0, width, root.width))
        y: Math.round((room - height) / 2)
        width: Math.round(height * root.aspect)
        height: Math.round(Math.min(room, root.width / root.aspect) * (root.symbolic ? 0.72 : 1))
    }

    Lazy {
        x: Theme.sideways(root.width - picture.width, picture.width, root.width)
        y: picture.y
        active: root.paired
        sourceComponent: Art {
            name: root.pictures[1] ?? ""
            width: picture.width
            height: picture.height
        }
    }

    Label {
        id: words

        readonly property real inset: root.pictured && !root.stacked ? picture.width + (root.paired ? 0 : Theme.gap) : 0

        x: Theme.sideways(inset, width, root.width)
        y: Math.round(root.stacked ? picture.room : (root.height - height - root.detailLine - root.meterRoom) / 2)
        width: root.width - (root.paired ? 2 : 1) * inset
        height: root.stacked || root.card.detail !== "" ? root.wordsRoom : root.height
        text: root.card.text
        size: Math.min(root.wordy ? Theme.small : Theme.body, 0.8 * root.line / Theme.unit)
        fitted: height > 1.2 * root.line
        fontSizeMode: fitted ? Text.Fit : Text.HorizontalFit
        elide: Text.ElideRight
        horizontalAlignment: inset > 0 && !root.paired ? Theme.leading : Text.AlignHCenter
        Accessible.ignored: true
    }

    Label {
        x: words.x
        y: words.y + words.height
        width: words.width
        height: root.detailLine
        text: root.card.detail
        size: Math.min(Theme.small, 0.82 * words.size)
        color: root.card.on ? Theme.ink : Theme.softInk
        fontSizeMode: Text.HorizontalFit
        elide: Text.ElideRight
        horizontalAlignment: words.horizontalAlignment
        Accessible.ignored: true
    }

    Lazy {
        x: Theme.sideways(words.inset, width, root.width)
        y: Math.round(words.y + words.height + root.detailLine + 0.5 * Theme.unit)
        width: words.width - Math.round(Theme.unit)
        active: root.meterRoom > 0
        sourceComponent: Meter {
            share: root.card.share
        }
    }
}
