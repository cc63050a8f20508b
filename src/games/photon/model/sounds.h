#pragma once

#include "games/photon/rules/round.h"

#include <QString>

namespace numberyard::photon {

inline QString soundOf(Event event, std::size_t awake) {
    using namespace Qt::StringLiterals;
    switch (event) {
    case Event::Placed: return u"place"_s;
    case Event::Turned:
    case Event::Moved: return u"turn"_s;
    case Event::Removed: return u"lift"_s;
    case Event::Refused: return u"stuck"_s;
    case Event::Lit: return u"lit-%1"_s.arg(std::min<std::size_t>(5, awake));
    case Event::Darkened: return u"unlit"_s;
    case Event::Hinted: return u"hint"_s;
    case Event::Won: break;
    }
    return u"win"_s;
}

} // namespace numberyard::photon
