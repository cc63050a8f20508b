#include "platform/host/page/page.h"

#include <QJsonDocument>
#include <QPointer>

#include <emscripten/bind.h>
#include <map>

namespace numberyard::page {
namespace {

auto& listeners() {
    static std::map<std::string, std::pair<QPointer<QObject>, Listener>> all;
    return all;
}

QJsonArray arrayIn(const std::string& json) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(json)).array();
}

void hear(const std::string& name, const std::string& arguments) {
    // A copy, since a listener may replace itself.
    if (const auto [owner, listener] = listeners()[name]; owner)
        listener(arrayIn(arguments));
}

} // namespace

EMSCRIPTEN_BINDINGS(page) {
    emscripten::function("hear", &hear);
}

QJsonValue call(const char* name, const QJsonArray& arguments) {
    const std::string json = QJsonDocument(arguments).toJson(QJsonDocument::Compact).toStdString();
    return arrayIn(emscripten::val::module_property("callPage")(std::string(name), json).as<std::string>())
        .at(0);
}

void listen(const char* name, QObject* owner, Listener listener) {
    listeners()[name] = {owner, std::move(listener)};
}

} // namespace numberyard::page
