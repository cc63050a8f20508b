import QtQuick

// Puts something behind the teacher's PIN. While there is no PIN, it is granted at once.
QtObject {
    id: root

    property string purpose: qsTr("This is for a teacher.")

    signal granted

    function ask(): void {
        Feedback.teacherWanted(root);
    }
}
