#include "games/race/model/saved.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace numberyard::race {
namespace {

// Version 1 spelt each question out: its three numbers, its operation, and which number was blank.
QJsonValue withQuestionsNamed(const QJsonValue& json) {
    if (json.isArray()) {
        QJsonArray array = json.toArray();
        for (QJsonValueRef item : array)
            item = withQuestionsNamed(item);
        return array;
    }
    if (!json.isObject())
        return json;
    if (json["operation"_L1].isString()) {
        const auto text = [&json](QLatin1StringView part) {
            return json["blank"_L1] == part ? u"?"_s : QString::number(json[part].toInt());
        };
        const QString id = u"%1%2%3=%4"_s.arg(text("first"_L1), json["operation"_L1].toString(),
                                              text("second"_L1), text("result"_L1));
        return QJsonObject{{u"topic"_s, json["skill"_L1]}, {u"id"_s, id}};
    }
    QJsonObject object = json.toObject();
    for (QJsonValueRef item : object)
        item = withQuestionsNamed(item);
    return object;
}

} // namespace

Document upgraded(const Document& saved) {
    return saved.version == 1 ? Document{2, withQuestionsNamed(saved.body).toObject()} : saved;
}

} // namespace numberyard::race
