import QtQuick
import Numberyard.Shell.Model
import Numberyard.Ui

// A game's card: its world, for those who cannot read, over its name.
Key {
    id: root

    required property gameCard card

    // A hundredth of the card, which sets the size of everything on it.
    readonly property real share: width / 100

    objectName: "game-" + card.gameId
    name: card.name
    radius: Math.round(5 * share)

    Art {
        id: picture

        name: root.card.picture
        x: Math.round(2 * root.share)
        y: x
        width: root.width - 2 * x
        height: Math.round(width / 1.5)
    }

    Label {
        id: title

        x: Theme.sideways(Math.round(4 * root.share), width, root.width)
        y: picture.y + picture.height + Math.round(0.4 * root.share)
        width: Math.round(root.width - go.width - 9 * root.share)
        height: Math.round((tagline.visible ? 8 : 12.5) * root.share)
        text: root.card.name
        size: (tagline.visible ? 6 : 7.5) * root.share / Theme.unit
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Theme.leastPixelSize(1.5)
        Accessible.ignored: true
    }

    Label {
        id: tagline

        visible: size >= 2.4
        x: title.x
        y: title.y + title.height - Math.round(0.6 * root.share)
        width: title.width
        height: Math.round(5 * root.share)
        text: root.card.saved ? qsTr("Your game is waiting") : root.card.oldest === 0 ? qsTr("%1 · Ages %2 and up").arg(root.card.tagline).arg(root.card.youngest) : qsTr("%1 · Ages %2–%3").arg(root.card.tagline).arg(root.card.youngest).arg(root.card.oldest)
        size: 3.1 * root.share / Theme.unit
        color: Theme.softInk
        fontSizeMode: Text.HorizontalFit
    }

    Badge {
        id: go

        x: Theme.sideways(picture.x + picture.width - width - Math.round(2 * root.share), width, root.width)
        y: picture.y + picture.height - Math.round(0.4 * height)
        size: 17 * root.share / Theme.unit
        glyph: "play"
        color: root.card.saved ? Theme.sun : Theme.leaf
    }
}
