#include "platform/dialog/file_dialog.h"

#include <QDir>
#include <QFileInfo>
#include <QGuiApplication>
#include <QUrl>

#include <private/qguiapplication_p.h>
#include <qpa/qplatformdialoghelper.h>
#include <qpa/qplatformtheme.h>

using namespace Qt::StringLiterals;

// It asks Qt's platform theme, as QtQuick.Dialogs does. That module cannot say whether there is a native
// dialog, and would bring Qt Quick Controls into every package for when there is none.
namespace numberyard::desktop {
namespace {

class ShownDialog : public QObject {
public:
    explicit ShownDialog(std::unique_ptr<QPlatformFileDialogHelper> helper) : m_helper(std::move(helper)) {}
    ~ShownDialog() override {
        m_helper->disconnect(this);
        m_helper->hide();
    }
    Q_DISABLE_COPY_MOVE(ShownDialog)

    [[nodiscard]] QPlatformFileDialogHelper* helper() const { return m_helper.get(); }

private:
    std::unique_ptr<QPlatformFileDialogHelper> m_helper;
};

QSharedPointer<QFileDialogOptions> optionsFor(const FileRequest& request) {
    const bool saving = !request.saveName.isEmpty();
    QSharedPointer<QFileDialogOptions> options = QFileDialogOptions::create();
    options->setWindowTitle(request.title);
    options->setAcceptMode(saving ? QFileDialogOptions::AcceptSave : QFileDialogOptions::AcceptOpen);
    options->setFileMode(saving ? QFileDialogOptions::AnyFile : QFileDialogOptions::ExistingFile);
    options->setInitialDirectory(QUrl::fromLocalFile(request.folder));
    options->setSupportedSchemes({u"file"_s});
    if (!request.patterns.isEmpty())
        options->setNameFilters({u"%1 (%1)"_s.arg(request.patterns.join(u' '))});
    if (saving) {
        options->setDefaultSuffix(request.saveName.section(u'.', -1));
        options->setInitiallySelectedFiles(
            {QUrl::fromLocalFile(QDir(request.folder).filePath(request.saveName))});
    }
    return options;
}

// GTK's dialog adds none. It has asked about replacing only the name that was typed, so no other file may be.
QString withSuffix(const QString& path, const FileRequest& request) {
    const QString whole = path + u'.' + request.saveName.section(u'.', -1);
    const bool bare = !request.saveName.isEmpty() && !path.isEmpty() && QFileInfo(path).suffix().isEmpty();
    return bare && !QFileInfo::exists(whole) ? whole : path;
}

} // namespace

std::unique_ptr<QObject> openFileDialog(const FileRequest& request,
                                        const std::function<void(const QString&)>& done) {
    const QPlatformTheme* theme = QGuiApplicationPrivate::platformTheme();
    if (!theme || !theme->usePlatformNativeDialog(QPlatformTheme::FileDialog))
        return nullptr;
    std::unique_ptr<QPlatformFileDialogHelper> made(qobject_cast<QPlatformFileDialogHelper*>(
        theme->createPlatformDialogHelper(QPlatformTheme::FileDialog)));
    if (!made)
        return nullptr;
    auto shown = std::make_unique<ShownDialog>(std::move(made));
    QPlatformFileDialogHelper* helper = shown->helper();
    helper->setOptions(optionsFor(request));
    QObject::connect(helper, &QPlatformDialogHelper::accept, shown.get(), [helper, request, done] {
        done(withSuffix(helper->selectedFiles().value(0).toLocalFile(), request));
    });
    QObject::connect(helper, &QPlatformDialogHelper::reject, shown.get(), [done] { done({}); });
    if (!helper->show(Qt::Dialog, Qt::WindowModal, QGuiApplication::focusWindow()))
        return nullptr;
    return shown;
}

} // namespace numberyard::desktop
