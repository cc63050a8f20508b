#include "games/race/model/saved.h"

using namespace Qt::StringLiterals;

namespace numberyard::race {
namespace {

// Version 1 spelt each question out: its three numbers, its operation, and which number was blank.
QJsonObject namedQuestion(const QJsonValue& json) {
    const auto text = [&json](QLatin1StringView part) {
        return json["blank"_L1] == part ? u"?"_s : QString::number(json[part].toInt());
    };
    const QString id = u"%1%2%3=%4"_s.arg(text("first"_L1), json["operation"_L1].toString(),
                                          text("second"_L1), text("result"_L1));
    return {{u"topic"_s, json["skill"_L1]}, {u"id"_s, id}};
}

QJsonValue asCurrent(const QJsonValue& json) {
    if (json.isArray()) {
        QJsonArray array = json.toArray();
        for (QJsonValueRef item : array)
            item = asCurrent(item);
        return array;
    }
    if (!json.isObject())
        return json;
    if (json["operation"_L1].isString())
        return namedQuestion(json);
    QJsonObject object = json.toObject();
    for (QJsonValueRef item : object)
        item = asCurrent(item);
    // Before version 3, an answer was a whole number.
    if (json["given"_L1].isDouble())
        object["given"_L1] =
            json["outcome"_L1] == "timeUp"_L1 ? QString() : QString::number(json["given"_L1].toInt());
    return object;
}

} // namespace

Document upgraded(const Document& saved) {
    const bool earlier = saved.version >= 1 && saved.version < Saved::formatVersion;
    return earlier ? Document{Saved::formatVersion, asCurrent(saved.body).toObject()} : saved;
}

} // namespace numberyard::race
