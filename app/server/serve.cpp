#include "app/cli/records.h"
#include "app/server/commands.h"
#include "base/assets.h"
#include "platform/process/termination.h"
#include "school/policy/policy.h"
#include "school/records_words.h"
#include "sync/hub/hub.h"

#include <QCoreApplication>
#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace numberyard::server {
namespace {

// Nothing that it is given names a child.
void logLine(const QString& line) {
    QTextStream(stderr) << "numberyard-server: " << line.simplified() << Qt::endl;
}

cli::Output serve(const cli::Arguments& arguments) {
    const std::optional<sync::Address> address = sync::Address::parse(arguments.text(u"listen"_s));
    if (!address)
        throw cli::BadInput(u"--listen must be HOST:PORT, not \"%1\"."_s.arg(arguments.text(u"listen"_s)));
    const Executors executors;
    Records records(Policy().dataFolderOr(arguments.text(u"data-dir"_s)), executors);
    School school(records);
    records.keepUp();
    executors.finish();
    if (!records.status().isSaving())
        throw cli::BadInput(refusalOf(Transfer::stoppedBy(records.status())));
    const auto tellTrouble = [&records] {
        if (const QString notice = noticeOf(records.status()); !notice.isEmpty())
            logLine(notice);
    };
    tellTrouble();
    QObject::connect(&records, &Records::statusChanged, &records, tellTrouble);

    sync::Hub hub(
        school, cli::onKeyring(records, executors, [](sync::Keyring& keyring) { return keyring.ownKeys(); }),
        false);
    hub.servePages(assets::pathOf(u"web"_s));
    if (const QString cause = hub.listen(*address); !cause.isEmpty())
        throw cli::BadInput(u"It cannot listen on %1: %2."_s.arg(arguments.text(u"listen"_s), cause));
    const QString listening = hub.address().text();
    cli::onKeyring(records, executors, [listening](sync::Keyring& keyring) {
        keyring.put(sync::Hosting{false, listening});
        return true;
    });
    quitOnTermination();
    logLine(u"Listening on %1, port %2."_s.arg(hub.address().host).arg(hub.address().port));
    QCoreApplication::exec();
    return {u"Stopped."_s, QJsonObject{{u"address"_s, listening}}};
}

} // namespace

cli::Command serveCommand() {
    const QString usual = u"127.0.0.1:%1"_s.arg(sync::Address::usualPort);
    return {u"serve"_s,
            {},
            u"Serve the school's devices until it is stopped. This is what it does with no command"_s,
            {{u"listen"_s, u"Where to listen; 0.0.0.0 is everywhere"_s, u"HOST:PORT"_s, usual},
             cli::dataDirOption()},
            serve};
}

} // namespace numberyard::server
