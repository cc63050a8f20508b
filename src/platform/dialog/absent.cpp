#include "platform/dialog/file_dialog.h"

// Android and browsers have pickers of their own, which hand over files and not paths.
namespace numberyard::desktop {

std::unique_ptr<QObject> openFileDialog(const FileRequest& /*request*/,
                                        const std::function<void(const QString&)>& /*done*/) {
    return nullptr;
}

} // namespace numberyard::desktop
