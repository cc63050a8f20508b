import QtQuick

// Puts something behind the teacher's PIN. While there is no PIN, it is granted at once.
QtObject {
    id: root

    property string purpose: qsTr("This is for a teacher.")
    // A cover teacher's PIN will do too.
    property bool admitsCover: false

    signal granted(bool asCover)

    function ask(): void {
        Feedback.teacherWanted(root);
    }
}
