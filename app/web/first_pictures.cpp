#include "app/web/first_pictures.h"

#include "platform/host/page/page.h"
#include "ui/art/packing.h"

#include <QFile>

namespace numberyard::web {
namespace {

QString picturesPath() {
    return page::call("picturesPath").toString();
}

} // namespace

void recallPictures() {
    if (QFile file(picturesPath()); file.open(QIODevice::ReadOnly))
        std::ranges::for_each(picturesIn(file.readAll()), Picture::recall);
}

void keepPictures(const QList<Picture>& pictures) {
    if (QFile file(picturesPath()); file.open(QIODevice::WriteOnly))
        file.write(packed(pictures));
}

} // namespace numberyard::web
