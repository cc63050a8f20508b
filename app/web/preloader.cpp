#include "app/web/preloader.h"

#include "app/web/packed_views.h"

#include <QDirIterator>
#include <QQmlComponent>

using namespace Qt::StringLiterals;

namespace numberyard::web {

Preloader::Preloader(QQmlEngine& engine, const ShellModel& shell) : QObject(&engine), m_engine(engine) {
    for (QDirIterator each(u":/qt/qml/Numberyard"_s, {u"*.qml"_s}, QDir::Files, QDirIterator::Subdirectories);
         each.hasNext();)
        m_files << "qrc"_L1 + each.next();
    // A type brings in all that it uses, so those that use most go last.
    std::ranges::sort(m_files, std::greater(), [](const QString& file) {
        return std::tuple(file.endsWith("Game.qml"_L1) || file.endsWith("Area.qml"_L1),
                          file.endsWith("Screen.qml"_L1), !file.contains("/Ui/"_L1), -file.count(u'/'), file);
    });
    const auto follow = [this, &shell] {
        shell.game() || shell.needsDisplay() || m_files.isEmpty() ? m_timer.stop() : m_timer.start(1);
    };
    connect(&shell, &ShellModel::screenChanged, this, follow);
    connect(&m_timer, &QTimer::timeout, this, &Preloader::loadNext);
    follow();
}

void Preloader::loadNext() {
    constexpr int waitMs = 250;
    const bool waits = isStillToCome(QUrl(m_files.last()));
    m_timer.setInterval(waits ? waitMs : 1);
    if (waits)
        return;
    // The engine keeps a type for as long as a component holds it.
    new QQmlComponent(&m_engine, QUrl(m_files.takeLast()), this);
    if (m_files.isEmpty())
        m_timer.stop();
}

} // namespace numberyard::web
