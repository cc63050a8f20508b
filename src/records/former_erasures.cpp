#include "records/former_erasures.h"

#include <QSet>

using namespace Qt::StringLiterals;

namespace numberyard::former {

Reach reachOfErasures(const RegisterFacts& facts) {
    QMultiHash<QString, QJsonObject> erasures;
    for (const QJsonObject& erasure : facts.formerErasures) {
        for (const QString& id : textsIn(erasure["ids"_L1]))
            erasures.insert(id, erasure);
    }
    struct Suspect {
        QString id;
        // The list that it came in, and the device that erased.
        QString meeting;
        bool kept = false;
    };
    QList<Suspect> suspects;
    QSet<QString> seen;
    for (const auto& [id, entry] : facts.entries) {
        const QJsonValue former = entry.listing["former"_L1];
        const bool again = entry.listing[listedAgain].toBool();
        // With no school id, the former id was random, and so can only have been seen.
        const bool unique =
            !again && id.startsWith(pupilPrefix) && entry.listing[fields::schoolId].toString().isEmpty();
        for (const QJsonObject& erasure : erasures.values(former["id"_L1].toString())) {
            // A device's counter was past that of every row that it had.
            if (!unique && former["counter"_L1].toInteger() >= erasure["counter"_L1].toInteger())
                continue;
            const QStringList devices = textsIn(erasure["devices"_L1]);
            suspects << Suspect{id, entry.listing["list"_L1].toString() + devices.value(0),
                                entry.said(fields::kept).toBool()};
            // Whoever has seen one row of a list has seen them all.
            const qsizetype lister = devices.indexOf(former["device"_L1].toString());
            if (unique || lister == 0 || (lister > 0 && !again))
                seen << suspects.last().meeting;
        }
    }
    Reach reach;
    for (const Suspect& suspect : std::as_const(suspects)) {
        if (!suspect.kept && seen.contains(suspect.meeting))
            reach.certain << suspect.id;
        else if (!suspect.kept && suspect.id.startsWith(pupilPrefix))
            reach.doubtful << suspect.id;
    }
    reach.certain.removeDuplicates();
    return reach;
}

} // namespace numberyard::former
