#pragma once

#include <QJsonArray>
#include <QObject>

#include <functional>

// All that passes between the program and the web page round it. app/web/page/bridge.js is the other end.
namespace numberyard::page {

// Calls the page's function of that name.
QJsonValue call(const char* name, const QJsonArray& arguments = {});

using Listener = std::function<void(const QJsonArray& arguments)>;
// Hears the page's news of that name while `owner` lasts, in place of any earlier listener.
void listen(const char* name, QObject* owner, Listener listener);

} // namespace numberyard::page
