#include "app/cli/samples.h"

#include <QJsonArray>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace numberyard::cli {

QList<QCommandLineOption> sampleOptions() {
    return {{u"count"_s, u"How many"_s, u"N"_s, u"10"_s},
            {u"seed"_s, u"The same seed gives the same questions"_s, u"N"_s, u"1"_s}};
}

Output samplesOf(const Arguments& arguments, const std::function<Sample(Random&)>& make) {
    const std::uint64_t count = arguments.whole(u"count"_s, 1, 100000);
    Random random(arguments.whole(u"seed"_s, 0, std::numeric_limits<std::uint64_t>::max()));
    QStringList lines;
    QJsonArray json;
    while (std::cmp_less(json.size(), count)) {
        const auto [text, answer, equation] = make(random);
        json << QJsonObject{{u"text"_s, text},
                            {u"answer"_s, answer},
                            {u"equation"_s, equation.isEmpty() ? QJsonValue() : equation}};
        lines << text.leftJustified(24) + u' ' + answer;
    }
    return {lines.join(u'\n'), json};
}

} // namespace numberyard::cli
