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
    QT_TRANSLATE_NOOP("Page", "Numberyard is open in another tab. Go back to that one, or close it.")};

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
