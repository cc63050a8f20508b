#pragma once

#include "ui/art/picture.h"

// Drawing the first screen would be a fifth of every launch, so an installed app keeps those pictures.
// app/web/page/pictures.js is the other end.
namespace numberyard::web {

void recallPictures();
void keepPictures(const QList<Picture>& pictures);

} // namespace numberyard::web
