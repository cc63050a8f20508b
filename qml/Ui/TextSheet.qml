pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Loading

// A sheet for a line of text, which takes a real keyboard, pasting and input methods as well as its own keys.
Sheet {
    id: root

    property alias text: input.text
    property alias longest: input.maximumLength
    property string advice
    property string refusal

    signal edited

    function type(more: string): void {
        input.insert(input.length, more);
        edited();
    }

    function erase(): void {
        // A character outside the basic plane is two of the string's.
        const last = text.charCodeAt(text.length - 1);
        input.remove(input.length - (last >= 0xdc00 && last <= 0xdfff ? 2 : 1), input.length);
        edited();
    }

    function begin(start: string): void {
        text = start;
        input.forceActiveFocus();
    }

    info: Entry {
        text: FontCover.covered(input.text + input.preeditText)
        advice: root.advice
        refusal: root.refusal
    }

    TextInput {
        id: input

        width: 0
        height: 0
        opacity: 0
        enabled: root.open
        // Or a tablet's own keyboard would come up over this one.
        activeFocusOnPress: false
        Accessible.ignored: true
        onCursorPositionChanged: cursorPosition = length
        onTextEdited: root.edited()
    }
}
