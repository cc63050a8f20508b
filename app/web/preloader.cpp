#include "app/web/preloader.h"

#include <QDirIterator>
#include <QQmlComponent>

using namespace Qt::StringLiterals;

namespace numberyard::web {

Preloader::Preloader(QQmlEngine& engine, const ShellModel& shell) : QObject(&engine), m_engine(engine) {
    QFileInfoList files;
    for (QDirIterator each(u":/qt/qml/Numberyard"_s, {u"*.qml"_s}, QDir::Files, QDirIterator::Subdirectories);
         each.hasNext();)
        files << each.nextFileInfo();
    // A type brings in all that it uses. Small ones use little, and a game's frame uses everything.
    std::ranges::sort(files, std::greater(), [](const QFileInfo& file) {
        const QString name = file.baseName();
        return std::tuple(name.endsWith("Game"_L1) || name.endsWith("Area"_L1), name.endsWith("Screen"_L1),
                          file.size());
    });
    for (const QFileInfo& file : std::as_const(files))
        m_files << "qrc"_L1 + file.filePath();
    const auto follow = [this, &shell] {
        shell.game() || shell.needsDisplay() || m_files.isEmpty() ? m_timer.stop() : m_timer.start(1);
    };
    connect(&shell, &ShellModel::screenChanged, this, follow);
    connect(&m_timer, &QTimer::timeout, this, &Preloader::loadNext);
    follow();
}

void Preloader::loadNext() {
    // The engine keeps a type for as long as a component holds it.
    new QQmlComponent(&m_engine, QUrl(m_files.takeLast()), this);
    if (m_files.isEmpty())
        m_timer.stop();
}

} // namespace numberyard::web
