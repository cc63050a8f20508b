import QtQuick

// The key that a screen expects next: large, green, and pressed by Enter.
Key {
    primary: true
    height: Math.round(12 * Theme.unit)
    color: Theme.leaf
    textSize: Theme.heading
    icon: "play"
}
