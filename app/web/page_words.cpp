#include "app/web/page_words.h"

#include <QCoreApplication>

#include <array>

using namespace Qt::StringLiterals;

namespace numberyard::web {
namespace {

struct Storage {
    Q_DECLARE_TR_FUNCTIONS(Storage)
};

// What page/index.html says before the program runs. The packager puts their translations into it.
[[maybe_unused]] constexpr std::array loadingPage{
    QT_TRANSLATE_NOOP("Page", "The train is on its way."),
    QT_TRANSLATE_NOOP("Page", "This browser is too old for Numberyard. Update it, or try another."),
    QT_TRANSLATE_NOOP("Page", "Numberyard has stopped, or could not be loaded. Tap to try again."),
    QT_TRANSLATE_NOOP("Page", "Numberyard is open in another tab. Go back to that one, or close it."),
    QT_TRANSLATE_NOOP("Page", "The school's server cannot be reached just now. This page goes on trying.")};

// And the same for page/enter.html, a server's front page.
[[maybe_unused]] constexpr std::array enteringPage{
    QT_TRANSLATE_NOOP("Page", "Homework"),
    QT_TRANSLATE_NOOP("Page", "Type the code on your card"),
    QT_TRANSLATE_NOOP("Page", "Play"),
    QT_TRANSLATE_NOOP("Page", "I am a teacher"),
    QT_TRANSLATE_NOOP("Page", "Staff"),
    QT_TRANSLATE_NOOP("Page", "The school's short name"),
    QT_TRANSLATE_NOOP("Page", "User name"),
    QT_TRANSLATE_NOOP("Page", "Password"),
    QT_TRANSLATE_NOOP("Page", "A new password, of at least 10 characters"),
    QT_TRANSLATE_NOOP("Page", "The new password again"),
    QT_TRANSLATE_NOOP("Page", "Sign in"),
    QT_TRANSLATE_NOOP("Page", "Change my password"),
    QT_TRANSLATE_NOOP("Page", "I have a homework card"),
    QT_TRANSLATE_NOOP("Page", "Go on playing"),
    QT_TRANSLATE_NOOP("Page", "Forget my card on this device"),
    QT_TRANSLATE_NOOP("Page", "That card does not work. Check the code, or ask your teacher for a new card."),
    QT_TRANSLATE_NOOP(
        "Page", "That name and password do not match. Whoever runs the server can reset your password."),
    QT_TRANSLATE_NOOP("Page", "Now choose a password of your own."),
    QT_TRANSLATE_NOOP("Page", "The new password is too short."),
    QT_TRANSLATE_NOOP("Page", "The two new passwords are not the same."),
    QT_TRANSLATE_NOOP("Page", "Too many wrong tries. Minutes to wait: %1."),
    QT_TRANSLATE_NOOP("Page", "The school's server cannot be reached just now. Try again in a minute."),
    QT_TRANSLATE_NOOP("Page", "You have been signed out. Sign in again."),
    QT_TRANSLATE_NOOP("Page", "Passwords and homework cards work only at this server's https:// address."),
    QT_TRANSLATE_NOOP("Page", "This browser does not let the page store anything. Allow this site's data.")};

} // namespace

StorageNotice storageNoticeOf(const QString& state) {
    if (state == "refused"_L1)
        return {
            Storage::tr("Nothing is being saved: this browser does not let Numberyard store anything. Allow "
                        "this site's data, and open it again. The games still work."),
            true};
    if (state == "full"_L1)
        return {
            Storage::tr("Nothing is being saved: this browser's storage is full. Make some space before you "
                        "close this page. The games still work."),
            true};
    if (state == "plain"_L1)
        return {
            Storage::tr("This page came over plain HTTP, so it keeps no records and has no teacher's area. "
                        "The games still work."),
            true};
    if (state == "unsure"_L1)
        return {Storage::tr("This browser has not agreed to keep the records, and may clear them. Install "
                            "Numberyard from the browser's menu, and back up often.")};
    return {};
}

} // namespace numberyard::web
