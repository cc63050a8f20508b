import QtQuick
import Numberyard.Art

// A fighter in one pose, standing at 92.5 % of its height. Red faces right and Blue left.
Art {
    required property string side
    required property string pose

    name: side === "" || pose === "" ? "" : "squad/" + side + "/" + pose
    height: width
    // The shrug has a question mark, which must not be mirrored.
    mirrored: side === "blue" && pose !== "shrug"
}
