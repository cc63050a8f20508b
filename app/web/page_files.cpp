#include "app/web/page_files.h"

#include "platform/host/page/page.h"
#include "teacher/teacher_model.h"

namespace numberyard::web {
namespace {

void serve(teacher::FilesModel& files) {
    page::listen("picked", &files, [&files](const QJsonArray& news) {
        if (const QString path = news[0].toString(); path.isEmpty())
            files.cancel();
        else
            files.take(QUrl::fromLocalFile(path));
    });
    QObject::connect(&files, &teacher::FilesModel::asked, &files, [](const QString& saveName) {
        page::call(saveName.isEmpty() ? "pickFile" : "nameDownload", {saveName});
    });
    QObject::connect(&files, &QObject::destroyed, [] { page::call("forgetFiles"); });
}

} // namespace

void handFilesToThePage(ShellModel& shell) {
    QObject::connect(&shell, &ShellModel::teacherChanged, &shell, [&shell] {
        if (auto* area = qobject_cast<teacher::TeacherModel*>(shell.teacher()))
            serve(*area->files());
    });
}

} // namespace numberyard::web
