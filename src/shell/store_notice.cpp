#include "shell/store_notice.h"

#include <QCoreApplication>

namespace numberyard {

QString noticeFor(const StoreStatus& status) {
    using Trouble = StoreStatus::Trouble;
    switch (status.trouble) {
    case Trouble::None: break;
    case Trouble::Restored:
        return QCoreApplication::translate(
                   "Store", "The records were damaged, and have been rebuilt from the last backup "
                            "and all that could still be read. The damaged file is kept as %1")
            .arg(status.path);
    case Trouble::Unreadable:
        return QCoreApplication::translate(
                   "Store", "The records were damaged and there was no backup, so new ones have "
                            "been started. The damaged file is kept as %1")
            .arg(status.path);
    case Trouble::NewerFormat:
        return QCoreApplication::translate(
                   "Store", "Nothing is being saved: these records come from a newer Numberyard, "
                            "and have been left untouched. Update Numberyard to use %1")
            .arg(status.path);
    case Trouble::NotSaving:
        return QCoreApplication::translate("Store",
                                           "Nothing is being saved: the folder %1 cannot be written to (%2). "
                                           "The games still work.")
            .arg(status.path, status.cause);
    }
    return {};
}

} // namespace numberyard
