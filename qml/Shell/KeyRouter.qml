import QtQuick
import Numberyard.GameKit
import Numberyard.Input
import Numberyard.Shell.Model

// Gives what is typed to the PIN pad, the password pad, the class game or the game, whichever is on top.
Navigator {
    id: root

    required property ShellModel shell
    // The window's own dialogs.
    required property bool pinOpen
    required property bool noticeOpen
    readonly property PasswordModel password: pinOpen || noticeOpen || !shell.password.open ? null : shell.password
    readonly property GameModel typist: pinOpen || noticeOpen || password || shell.follower.held ? null : shell.game
    readonly property SeatGame seat: pinOpen || noticeOpen ? null : shell.follower.seat

    onDigitTyped: digit => pinOpen ? shell.pin.type(digit) : password ? password.tap(digit - 1) : seat ? seat.typeDigit(digit) : typist?.typeDigit(digit)
    onTextTyped: text => seat ? seat.typeText(text) : typist?.typeText(text)
    onErasePressed: pinOpen ? shell.pin.erase() : password ? password.erase() : seat ? seat.eraseTyping() : typist?.eraseTyping()
    onSpacePressed: {
        if (!typist?.typeText(" "))
            press();
    }
    onEnterPressed: {
        if (!typist?.confirmTyping() && !seat?.confirmTyping())
            press();
    }
}
