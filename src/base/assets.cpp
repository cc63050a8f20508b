#include "base/assets.h"

#include <QCoreApplication>
#include <QDir>
#include <QResource>

#include <mutex>

using namespace Qt::StringLiterals;

namespace numberyard::assets {
namespace {

constexpr auto common = "common"_L1;

// Beside the program, or where Linux, macOS or Android installs them. The server's package has only the web
// app.
QDir findFolder() {
    const QString program = QCoreApplication::applicationDirPath();
    const QStringList places{
        program + u"/assets"_s, program + u"/../share/"_s + QCoreApplication::applicationName(),
        program + u"/../share/numberyard"_s, program + u"/../Resources"_s, u"assets:/"_s};
    const auto found = std::ranges::find_if(places, [](const QString& place) {
        return QFile::exists(QDir(place).filePath(common + u".rcc"_s)) ||
               QFile::exists(QDir(place).filePath(u"web.rcc"_s));
    });
    return found == places.end() ? places.first() : *found;
}

struct Shelf {
    std::mutex mutex;
    QDir folder = findFolder();
    QStringList opened;

    static Shelf& instance() {
        static Shelf shelf;
        return shelf;
    }

    bool open(const QString& pack) {
        if (!opened.contains(pack) && QResource::registerResource(folder.filePath(pack + u".rcc"_s)))
            opened << pack;
        return opened.contains(pack);
    }
};

} // namespace

QString pathOf(const QString& asset) {
    QString path = u":/assets/"_s + asset;
    Shelf& shelf = Shelf::instance();
    const std::scoped_lock lock(shelf.mutex);
    shelf.open(common);
    if (!QResource(path).isValid())
        shelf.open(asset.section(u'/', 0, 0));
    return path;
}

QStringList openPacks() {
    Shelf& shelf = Shelf::instance();
    const std::scoped_lock lock(shelf.mutex);
    return shelf.opened;
}

QString complaintAbout(const QStringList& packs) {
    Shelf& shelf = Shelf::instance();
    const std::scoped_lock lock(shelf.mutex);
    for (const QString& pack : packs) {
        if (!shelf.open(pack))
            return u"%1 is missing or damaged. Install Numberyard again."_s.arg(
                QDir::toNativeSeparators(shelf.folder.filePath(pack + u".rcc"_s)));
    }
    return {};
}

} // namespace numberyard::assets
