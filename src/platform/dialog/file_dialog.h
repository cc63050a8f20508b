#pragma once

#include <QObject>
#include <QStringList>

#include <functional>
#include <memory>

namespace numberyard::desktop {

struct FileRequest {
    QString title;
    QString folder;
    // Empty to open a file.
    QString saveName;
    // With none, every file is listed.
    QStringList patterns;
};

// Shows the desktop's own dialog, until what is returned is destroyed. It is null if there is no such dialog.
// `done` is called later, with an empty path if the user cancels.
std::unique_ptr<QObject> openFileDialog(const FileRequest& request,
                                        const std::function<void(const QString&)>& done);

} // namespace numberyard::desktop
