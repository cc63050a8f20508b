#include "gamekit/descriptor.h"

#include "learning/topics.h"

using namespace Qt::StringLiterals;

namespace numberyard {

GameDescriptor GameDescriptor::completedBy(const Manifest& manifest) const {
    GameDescriptor game = *this;
    game.id = QString::fromLatin1(manifest.id);
    game.number = manifest.number;
    game.picture = game.id + u"/cards/home"_s;
    game.view = QUrl(u"qrc:/qt/qml/Numberyard/%1/%1Game.qml"_s.arg(QLatin1StringView(manifest.module)));
    game.topics = topicsOfGame(manifest.id);
    return game;
}

} // namespace numberyard
