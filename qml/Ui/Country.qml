pragma ComponentBehavior: Bound

import QtQuick

// One of the railway's landscapes, in parallax, with flat ground from the horizon down.
Item {
    id: root

    required property string name
    property int horizon: height / 2
    // The plants of the foreground grow below this.
    property int footing: horizon + 0.4 * (height - horizon)
    property bool planted: true
    // Pixels that the ground has passed.
    property real travel: 0
    // Pixels to one unit of the drawings.
    readonly property real zoom: 0.105 * Theme.unit
    readonly property int place: Math.max(0, ["meadow", "coast", "forest", "desert", "snow", "jungle", "moon"].indexOf(name))
    readonly property list<color> skies: ["#bfe6fb", "#a9e4f7", "#ffe9c2", "#ffd9a0", "#cfe3f7", "#c9f2df", "#353468"]
    readonly property list<color> grounds: ["#9bdc7c", "#f6dfa4", "#d9b562", "#f2bc72", "#f1f6fc", "#5fbf6a", "#b9b4d6"]

    function part(file: string): string {
        return name === "" ? "" : `countries/${name}/${file}`;
    }

    Rectangle {
        width: root.width
        height: root.horizon
        color: root.skies[root.place]
    }

    Art {
        name: root.part("sky")
        x: Math.round(0.78 * root.width)
        y: Math.max(Theme.chrome, Math.round(root.horizon - 600 * root.zoom))
        width: Math.round(170 * root.zoom)
        height: width
    }

    Art {
        name: root.part("far")
        tiled: true
        smooth: false
        scroll: Theme.onAPixel(0.15 * root.travel)
        y: root.horizon - height
        width: root.width
        height: Math.round(400 * root.zoom)
    }

    Art {
        name: root.part("mid")
        tiled: true
        smooth: false
        scroll: Theme.onAPixel(0.45 * root.travel)
        y: root.horizon - height
        width: root.width
        height: Math.round(240 * root.zoom)
    }

    Rectangle {
        y: root.horizon
        width: root.width
        height: root.height - y
        color: root.grounds[root.place]
    }

    Art {
        visible: root.planted
        name: root.planted ? root.part("near") : ""
        tiled: true
        smooth: false
        scroll: Theme.onAPixel(root.travel)
        y: root.footing
        width: root.width
        height: Math.round(200 * root.zoom)
    }
}
