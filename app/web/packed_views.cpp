#include "app/web/packed_views.h"

#include "app/games.h"
#include "base/assets.h"
#include "platform/host/page/page.h"

#include <QFile>
#include <QtQml/qqmlprivate.h>

#include <map>

using namespace Qt::StringLiterals;

namespace numberyard::web {
namespace {

constexpr auto modules = "/qt/qml/Numberyard/"_L1;

// Empty for a file that is in the program.
QString packOf(const QUrl& view) {
    static const QList<QUrl> folders = [] {
        QList<QUrl> all;
        for (const GameDescriptor& game : allGames())
            all << game.view.adjusted(QUrl::RemoveFilename);
        return all;
    }();
    const QUrl folder = view.adjusted(QUrl::RemoveFilename);
    const bool packed =
        std::ranges::count(folders, folder.path(), [](const QUrl& each) { return each.path(); }) > 0;
    return packed ? folder.path().mid(modules.size()).chopped(1).toLower() + "_views"_L1 : QString();
}

const QQmlPrivate::CachedQmlUnit* unitAt(const QUrl& view) {
    struct Held {
        QByteArray bytes;
        QQmlPrivate::CachedQmlUnit unit = {};
    };
    // The engine keeps pointers into them.
    static std::map<QString, Held> held;
    const QString pack = packOf(view);
    if (pack.isEmpty())
        return nullptr;
    Held& own = held[view.path()];
    if (own.bytes.isEmpty()) {
        QFile file(assets::pathOf(pack + u'/' + view.path().mid(modules.size()) + u'c'));
        own.bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        own.unit.qmlData = reinterpret_cast<const QV4::CompiledData::Unit*>(own.bytes.constData());
    }
    return own.bytes.isEmpty() ? nullptr : &own.unit;
}

} // namespace

// As the code that qmlcachegen writes does it.
void readViewsFromPacks() {
    QQmlPrivate::RegisterQmlUnitCacheHook hook{0, unitAt};
    QQmlPrivate::qmlregister(QQmlPrivate::QmlUnitCacheHookRegistration, &hook);
}

bool isStillToCome(const QUrl& view) {
    const QString pack = packOf(view);
    return !pack.isEmpty() && !page::call("hasPack", {pack}).toBool();
}

} // namespace numberyard::web
