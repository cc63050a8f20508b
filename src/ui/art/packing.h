#pragma once

#include "ui/art/picture.h"

namespace numberyard {

// Pictures as bytes, which only the very same program can read back.
QByteArray packed(const QList<Picture>& pictures);
// None if the bytes are cut short.
QList<Picture> picturesIn(const QByteArray& bytes);

} // namespace numberyard
