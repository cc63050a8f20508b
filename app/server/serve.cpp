#include "app/server/commands.h"
#include "app/server/opening.h"
#include "base/assets.h"
#include "platform/process/termination.h"
#include "school/policy/policy.h"
#include "server/crowds.h"
#include "server/log.h"
#include "server/server.h"
#include "server/tls.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace numberyard::server {
namespace {

// Of this machine's policy, a browser takes the digits and the corrected translation.
sync::Pages pagesHere() {
    const Policy policy = Policy::find();
    if (!policy.complaint().isEmpty())
        logLine(policy.complaint());
    return {assets::pathOf(u"web"_s), policy.digits, policy.translationFile};
}

sync::Address placeToListen(const Arguments& arguments, const QString& option, bool secure) {
    std::optional<sync::Address> address =
        sync::Address::parse((secure ? u"https://"_s : QString()) + arguments.text(option));
    if (!address || address->secure != secure)
        throw BadInput(u"--%1 must be HOST:PORT, not \"%2\"."_s.arg(option, arguments.text(option)));
    return *address;
}

QList<QHostAddress> proxiesFor(const Arguments& arguments) {
    QList<QHostAddress> proxies;
    for (const QString& text : arguments.texts(u"proxy"_s)) {
        if (proxies.emplace_back(text.trimmed()).isNull())
            throw BadInput(u"--proxy must be an IP address, not \"%1\"."_s.arg(text));
    }
    return proxies;
}

QString siteFor(const Arguments& arguments) {
    const QString text = arguments.text(u"site"_s).trimmed();
    const std::optional<sync::Address> site =
        sync::Address::parse(text.endsWith(u'/') ? text.chopped(1) : text);
    if (arguments.has(u"site"_s) && (!site || !site->secure))
        throw BadInput(u"--site must be https://HOST or https://HOST:PORT, not \"%1\"."_s.arg(text));
    return site ? site->text() : QString();
}

Output serve(const Arguments& arguments) {
    sync::Address address = placeToListen(arguments, u"listen"_s, false);
    const bool https = arguments.has(u"https"_s);
    if (https != arguments.has(u"certificate"_s) || https != arguments.has(u"key"_s))
        throw BadInput(u"--https, --certificate and --key go together."_s);
    sync::Address secure = https ? placeToListen(arguments, u"https"_s, true) : sync::Address{};
    const QString certificate = arguments.text(u"certificate"_s);
    std::unique_ptr<QTcpServer> listener =
        https ? secureListener(certificate, arguments.text(u"key"_s)) : nullptr;
    Server::Setup setup{pagesHere(), siteFor(arguments), proxiesFor(arguments), makeRoomForSockets()};
    if (https && setup.site.isEmpty() && secure.port != 0)
        setup.site = siteOf(certificate, secure.port);

    const Storage storage = storageFor(arguments);
    Server server(storage, schoolsIn(storage, cli::Folder::MadeIfNeeded), setup);
    const std::unique_ptr<QLockFile> claim =
        storage.database().isEmpty() ? claimDataFolder(arguments) : nullptr;
    const auto listen = [&](sync::Address& where, const QString& option, std::unique_ptr<QTcpServer> tls) {
        if (const QString cause = server.listen(where, std::move(tls)); !cause.isEmpty())
            throw BadInput(u"It cannot listen on %1: %2."_s.arg(arguments.text(option), cause));
    };
    listen(address, u"listen"_s, nullptr);
    if (https)
        listen(secure, u"https"_s, std::move(listener));
    storage.onDirectory(
        [&](sync::Keyring& directory) { directory.put(sync::Hosting{false, address.text()}); });

    paceEventLoop(&server, [&server] { return server.connections(); });
    quitOnTermination();
    logLine(u"Listening on %1, port %2."_s.arg(address.host).arg(address.port) +
            (https ? u" HTTPS is on %1, port %2."_s.arg(secure.host).arg(secure.port) : QString()));
    QCoreApplication::exec();
    return {u"Stopped."_s, QJsonObject{{u"address"_s, address.text()}}};
}

} // namespace

cli::Command serveCommand() {
    const QString usual = u"127.0.0.1:%1"_s.arg(sync::Address::usualPort);
    return {
        u"serve"_s,
        {},
        u"Serve the schools' devices until it is stopped. This is what it does with no command"_s,
        {{u"listen"_s, u"Where to listen; 0.0.0.0 is everywhere"_s, u"HOST:PORT"_s, usual},
         {u"https"_s, u"Where to listen for browsers too, by HTTPS"_s, u"HOST:PORT"_s},
         {u"certificate"_s, u"Its certificate and the chain, in PEM"_s, u"FILE"_s},
         {u"key"_s, u"That certificate's key, in PEM"_s, u"FILE"_s},
         {u"proxy"_s, u"Believe this proxy's X-Forwarded-For and -Proto. Repeat it for several"_s, u"IP"_s},
         {u"site"_s, u"The address on homework cards; the certificate's, unless given"_s, u"https://HOST"_s}},
        serve};
}

} // namespace numberyard::server
