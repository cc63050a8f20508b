#pragma once

#include <QHash>
#include <QString>

namespace numberyard::squad {

inline double volumeOf(const QString& sound) {
    using namespace Qt::StringLiterals;
    static const QHash<QString, double> volumes{
        {u"battle-start"_s, 0.7}, {u"turn-red"_s, 0.5}, {u"turn-blue"_s, 0.5}, {u"rock"_s, 0.8},
        {u"paper"_s, 0.8},        {u"scissors"_s, 0.8}, {u"jump"_s, 0.6},      {u"shuffle"_s, 0.7},
        {u"select"_s, 0.4},       {u"win"_s, 0.9},      {u"lose"_s, 0.9},      {u"theme"_s, 0.2}};
    return volumes.value(sound, 1);
}

} // namespace numberyard::squad
